// Draws the readings of `feel` over the covered card: the less sure, the more blurred.

import { svg } from "./dom.js";
import { boxOf } from "./picture.js";

export function drawFeeling(picture, { readings, sigma }) {
  const cover = picture.querySelector("[data-covered]");
  if (!cover) return;
  const mm = Number(cover.dataset.covered);
  const { x: left, y: top, width, height } = boxOf(cover);
  const [right, bottom, middle, notch] = [left + width, top + height, left + width / 2, 2 * mm];
  const [a, b, c, d] = readings.map((reading) => Math.max(reading, 0) * mm);
  const arc = (radius, x, y) => `A${radius} ${radius} 0 0 1 ${x} ${y}`;
  const outline = [
    `M${middle - notch} ${top}l${notch} ${notch}l${notch} ${-notch}`,
    `H${right - a}${arc(a, right, top + a)}`,
    `V${bottom - b}${arc(b, right - b, bottom)}`,
    `H${left + c}${arc(c, left, bottom - c)}`,
    `V${top + d}${arc(d, left + d, top)}Z`,
  ].join("");
  cover.parentNode.replaceChildren(
    svg("filter", { id: "unsure" }, svg("feGaussianBlur", { stdDeviation: sigma * mm })),
    svg("path", { class: "felt", d: outline, filter: "url(#unsure)" }),
  );
}

// Puts the API's pictures on the page.

import { svg } from "../base/dom.js";

const parse = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

/** Keeps a picture's pieces once for the whole page: for later pictures, and as icons. */
export function keepArtwork(text) {
  document.getElementById("artwork").replaceChildren(parse(text).querySelector("defs"));
}

export function picture(text, description) {
  const root = parse(text);
  root.querySelectorAll("defs, title").forEach((node) => node.remove());
  root.setAttribute("aria-label", description);
  return root;
}

export const piece = (name) =>
  svg(
    "svg",
    { class: "piece", viewBox: "-32 -32 64 64", "aria-hidden": true },
    svg("use", { href: `#nekonoko-${name}` }),
  );

/** Where a `rect` of a picture lies. */
export function boxOf(rect) {
  const read = (name) => Number(rect.getAttribute(name));
  const [x, y, width, height, rx] = ["x", "y", "width", "height", "rx"].map(read);
  return { x, y, width, height, rx };
}

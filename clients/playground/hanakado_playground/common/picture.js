// Puts the SVG pictures that the API draws on the page.

import { svg } from "../base/dom.js";

const parseSvg = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;

/** Copies a picture's <defs> into the page, where all later pictures and icons refer to them. */
export function installArtwork(svgText) {
  document.getElementById("artwork").replaceChildren(parseSvg(svgText).querySelector("defs"));
}

/** Builds an <svg> element from the API's text. `description` is for screen readers. */
export function pictureElement(svgText, description) {
  const picture = parseSvg(svgText);
  for (const element of picture.querySelectorAll("defs, title")) element.remove();
  picture.setAttribute("aria-label", description);
  return picture;
}

/** Crops a picture to the band from `top` to `bottom`, which is by default its lower edge. */
export function cropPicture(picture, top, bottom) {
  const [, , width, height] = picture.getAttribute("viewBox").split(" ").map(Number);
  const bandHeight = (bottom ?? height) - top;
  picture.setAttribute("viewBox", `0 ${top} ${width} ${bandHeight}`);
  // The first element is the picture's background.
  picture.firstElementChild.setAttribute("y", top);
  picture.firstElementChild.setAttribute("height", bandHeight);
}

/** Builds an icon of one of Nekonoko's pieces, such as "flower-red", from the installed artwork. */
export function pieceIcon(name) {
  const attributes = { class: "piece", viewBox: "-32 -32 64 64", "aria-hidden": true };
  return svg("svg", attributes, svg("use", { href: `#nekonoko-${name}` }));
}

/** Returns the place, size and corner radius of a <rect>, as attributes for another <rect>. */
export function rectBounds(rect) {
  const read = (name) => Number(rect.getAttribute(name));
  return {
    x: read("x"),
    y: read("y"),
    width: read("width"),
    height: read("height"),
    rx: read("rx"),
  };
}

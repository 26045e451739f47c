// Splits the API's picture of Four Corner Detective into the desk and the answer sheets.
//
// On a phone, the controls go between the two, so that the card and Answer are in view together.

import { t } from "../base/i18n.js";
import { cropPicture, pictureElement, rectBounds } from "../common/picture.js";

/** Builds the two parts of the picture from the API's `svgText`. */
export function deskAndSheets(svgText) {
  const desk = pictureElement(svgText, t.deskDescription);
  const sheets = pictureElement(svgText, t.sheetsDescription);
  const { y: margin, height } = rectBounds(desk.querySelector("[data-desk]"));
  const deskBottom = margin + height;

  cropPicture(desk, 0, deskBottom + margin / 2);
  cropPicture(sheets, deskBottom);
  for (const row of desk.querySelectorAll("[data-seat]")) row.remove();
  sheets.querySelector("[data-outline], [data-covered]")?.remove();
  desk.classList.add("desk");
  sheets.classList.add("sheets");
  return [desk, sheets];
}

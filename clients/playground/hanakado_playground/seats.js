// How seats are named and shown: as in the pictures, by kitten or by letter.

import { h } from "./dom.js";
import { t } from "./i18n.js";
import { piece } from "./picture.js";

const letter = (seat) => "ABCDE"[seat];

export const kittens = {
  name: (seat) => t.kittens[seat],
  icon: (seat) => piece(`kitten-${seat}`),
  heading: (seat) => nameplate(kittens, seat),
};

export const detectives = {
  name: (seat) => t.detective(letter(seat)),
  icon: (seat) => h("span", { class: `badge seat-${seat}`, "aria-hidden": true }, letter(seat)),
  // Five full names would not fit across a phone.
  heading: (seat) => [detectives.icon(seat), h("span", { class: "unseen" }, detectives.name(seat))],
};

export const nameplate = (seats, seat) =>
  h("span", { class: "nameplate" }, seats.icon(seat), seats.name(seat));

// Nekonoko's moves in words, from their `details`.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { piece } from "../common/picture.js";
import { cellName, kittens } from "./game.js";

const ARROWS = { cw: "↻", ccw: "↺", nw: "↖", ne: "↗", se: "↘", sw: "↙" };

export const percent = (share) => `${Math.round(100 * share)}%`;

/** What `move` does, with the piece that it gains. */
export function effectOf({ details: { flower, captured_from: rival, cause } }) {
  const effect = (icon, words) => h("span", { class: "effect" }, icon, words);
  if (flower) return effect(piece(`flower-${flower}`), t.pick(flower));
  if (rival !== null) return effect(kittens.icon(rival), t.capture(kittens.name(rival)));
  return cause
    ? effect(h("span", { class: "piece" }), t.setAside)
    : effect(piece("grass"), t.place);
}

/** The content of a move's row. `share` is the chance of winning after it, if that is known. */
export const moveInWords = (move, share) => [
  h("span", { class: `die ${move.die}` }, move.dice[move.die]),
  h(
    "span",
    { class: "path" },
    h("i", { "aria-hidden": true }, ARROWS[move.path]),
    t.paths[move.path],
  ),
  effectOf(move),
  move.target && h("span", { class: "unseen" }, cellName(move.target)),
  share !== undefined && h("b", {}, percent(share)),
];

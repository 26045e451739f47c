// Describes Nekonoko's moves with text and icons, using the `details` that the API gives them.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { pieceIcon } from "../common/picture.js";
import { cellName, seatLabels } from "./game.js";

const ARROW_BY_PATH = { cw: "↻", ccw: "↺", nw: "↖", ne: "↗", se: "↘", sw: "↙" };

/** Formats a win share from 0 to 1 as a whole percentage, such as "42%". */
export const formatPercent = (winShare) => `${Math.round(100 * winShare)}%`;

/** Builds the icon and text that say what a move does, such as picking a flower. */
export function moveEffect(move) {
  const { flower, captured_from: rival, cause: causeOfLoss } = move.details;
  const effect = (icon, text) => h("span", { class: "icon-text" }, icon, text);
  if (flower) return effect(pieceIcon(`flower-${flower}`), t.pickFlower(flower));
  if (rival !== null) return effect(seatLabels.icon(rival), t.capture(seatLabels.name(rival)));
  // A lost kitten has a blank icon, which keeps its text in line with that of the other moves.
  if (causeOfLoss) return effect(h("span", { class: "piece" }), t.loseKitten);
  return effect(pieceIcon("grass"), t.placeKitten);
}

/** Builds the content of a move's row: its die, path and effect, and its `winShare` if given. */
export function moveSummary(move, winShare) {
  const arrow = h("i", { "aria-hidden": true }, ARROW_BY_PATH[move.path]);
  return [
    h("span", { class: `die ${move.die}` }, move.dice[move.die]),
    h("span", { class: "path" }, arrow, t.paths[move.path]),
    moveEffect(move),
    move.target && h("span", { class: "visually-hidden" }, cellName(move.target)),
    winShare !== undefined && h("b", {}, formatPercent(winShare)),
  ];
}

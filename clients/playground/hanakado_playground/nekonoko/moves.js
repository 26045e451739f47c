// Shows Nekonoko's moves, as the engine's sentence with icons that are quicker to scan.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { sameJson } from "../base/values.js";
import { pieceIcon } from "../common/picture.js";
import { nekonoko, wastedKittenIcon } from "./game.js";

const ARROW_BY_PATH = { cw: "↻", ccw: "↺", nw: "↖", ne: "↗", se: "↘", sw: "↙" };

/** Formats a win share from 0 to 1 as a whole percentage, such as "42%". */
export const formatPercent = (winShare) => `${Math.round(100 * winShare)}%`;

function effectIcon({ details }) {
  const { flower, captured_from: rival, cause: causeOfLoss } = details;
  if (flower) return pieceIcon(`flower-${flower}`);
  if (rival !== null) return nekonoko.seatIcon(rival);
  return causeOfLoss ? wastedKittenIcon() : pieceIcon("grass");
}

/** Builds the content of a move's row: its icons, its sentence, and its `winShare` if given. */
export function moveSummary(move, winShare) {
  return [
    h(
      "span",
      { class: "move-icons", "aria-hidden": true },
      h("span", { class: `die ${move.die}` }, move.dice[move.die]),
      ARROW_BY_PATH[move.path],
      effectIcon(move),
    ),
    h("span", { class: "move-text" }, move.text),
    winShare !== undefined && h("b", {}, formatPercent(winShare)),
  ];
}

/**
 * Keeps only one of the moves that take the cat to the same space and the kitten to the same cell,
 * as those of a double do. It is `bestMove` if that is among them.
 */
export function withoutEquivalentMoves(moves, bestMove) {
  const bestFirst = bestMove ? [bestMove, ...moves] : moves;
  const keptFor = ({ cat, target }) =>
    bestFirst.find((other) => other.cat === cat && sameJson(other.target, target));
  const ids = new Set(moves.map((move) => keptFor(move).id));
  return [...ids].map((id) => moves.find((move) => move.id === id));
}

/** Lists the last move of each seat. */
export function recentMoves(moves, playerCount) {
  const item = (move) => h("li", {}, nekonoko.seatIcon(move.player), move.text);
  const items = moves.slice(-playerCount).map(item);
  return h("ol", { class: "recent", "aria-label": t.recentMoves }, items);
}

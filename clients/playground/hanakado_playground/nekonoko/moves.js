// Shows Nekonoko's moves, as the engine's sentence with icons that are quicker to scan.

import { h } from "../base/dom.js";
import { pieceIcon } from "../common/picture.js";
import { nekonoko } from "./game.js";

const ARROW_BY_PATH = { cw: "↻", ccw: "↺", nw: "↖", ne: "↗", se: "↘", sw: "↙" };

/** Formats a win share from 0 to 1 as a whole percentage, such as "42%". */
export const formatPercent = (winShare) => `${Math.round(100 * winShare)}%`;

function effectIcon({ details }) {
  const { flower, captured_from: rival, cause: causeOfLoss } = details;
  if (flower) return pieceIcon(`flower-${flower}`);
  if (rival !== null) return nekonoko.seatIcon(rival);
  return causeOfLoss ? h("span", { class: "piece" }, "×") : pieceIcon("grass");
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

// Defines Nekonoko for the page: how its seats and the lines of its scores are shown.

import { h, svg } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { range, sameJson } from "../base/values.js";
import { defineGameType } from "../common/catalog.js";
import { installArtwork, pieceIcon } from "../common/picture.js";
import { seatLabel } from "../common/widgets.js";

/** The functions that give a seat's name, its icon, and its heading in a table. */
export const seatLabels = {
  name: (seat) => t.kittenNames[seat],
  icon: (seat) => pieceIcon(`kitten-${seat}`),
  heading: (seat) => seatLabel(seatLabels, seat),
};

/** The game type of Nekonoko. `defineGameType` describes its members. */
export const nekonoko = defineGameType({
  id: "nekonoko",
  shortName: "nekonoko",
  rulesSchema: "NekonokoRules",
  seatLabels,
  describeScoreLine,
  // A state that has a `viewer` is a view, from which the secrets have already been removed.
  hasSecrets: (state) => state.rules?.hidden_holdings && !state.finished && !state.viewer,
  loadFacts,
});

async function loadFacts(schemas) {
  // Any new game shows the colours and the size of the field, and its picture has all the artwork.
  const sampleGame = { players: nekonoko.min_players, seed: 0, include: ["picture"] };
  const { state, picture } = await nekonoko.call("new", sampleGame);
  installArtwork(picture);
  return {
    colors: Object.keys(state.players[0].flowers),
    fieldSize: state.board.length,
    maxBoardPoints: schemas.NekonokoSheetPlayer.properties.board_points.maximum,
  };
}

/** Returns the name of a cell for the user, who counts rows and columns from 1. */
export const cellName = ([row, column]) => t.cell(row + 1, column + 1);

function describeScoreLine(line, seat) {
  const { part, color, count, cells } = line;
  if (!cells) {
    return h("span", { class: "icon-text" }, countedPieces(line), t.scoreLines[part](count, color));
  }
  // Points for the field have no cells if they were typed into the sheet.
  if (cells.length === 0) return h("span", {}, t.scoreLines.fromScoreCard);
  const text = t.scoreLines.board(cells.length);
  return h("span", { class: "icon-text" }, miniField(cells, seat), text);
}

/** Builds one icon for each flower or captured kitten that a line counts, if it counts those. */
function countedPieces({ part, color, count }) {
  if (!color && part !== "lost_kittens") return null;
  const pieceName = color ? `flower-${color}` : "basket";
  const icons = range(count).map(() => pieceIcon(pieceName));
  return h("span", {}, icons);
}

/** Draws the cells that score on a small field, because the big one may be scrolled out of view. */
function miniField(scoringCells, seat) {
  const { fieldSize } = nekonoko;
  const square = (row, column) =>
    svg("rect", {
      x: column + 0.06,
      y: row + 0.06,
      width: 0.88,
      height: 0.88,
      rx: 0.2,
      class: scoringCells.some((cell) => sameJson(cell, [row, column])) && "scoring",
    });
  return svg(
    "svg",
    {
      class: `mini-field seat-${seat}`,
      viewBox: `0 0 ${fieldSize} ${fieldSize}`,
      role: "img",
      "aria-label": scoringCells.map(cellName).join("; "),
    },
    range(fieldSize).map((row) => range(fieldSize).map((column) => square(row, column))),
  );
}

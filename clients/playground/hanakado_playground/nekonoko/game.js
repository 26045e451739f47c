// Defines Nekonoko for the page: how its seats and its scores are shown.

import { h, svg } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { range, sameJson } from "../base/values.js";
import { defineGameType } from "../common/catalog.js";
import { installArtwork, pieceIcon } from "../common/picture.js";

/** The game type of Nekonoko. `defineGameType` describes its members. */
export const nekonoko = defineGameType({
  id: "nekonoko",
  shortName: "nekonoko",
  schemaPrefix: "Nekonoko",
  defaultName: (seat) => t.kittenNames[seat],
  seatIcon: (seat) => pieceIcon(`kitten-${seat}`),
  illustrate,
  controlsHelp: () => t.controls.nekonoko,
  // A state that has a `viewer` is a view, from which the secrets have already been removed.
  hasSecrets: (state) => state.rules?.hidden_holdings && !state.finished && !state.viewer,
  loadFacts,
});

async function loadFacts(fieldsOf) {
  const { min_players: min, max_players: max } = nekonoko;
  const sampleGame = (players) =>
    nekonoko.call("new", { players, seed: 0, include: players === min ? ["picture"] : [] });
  const samples = await Promise.all(range(max - min + 1, min).map(sampleGame));
  // Any new game shows the colours and the size of the field, and its picture has all the artwork.
  const [{ state, picture }] = samples;
  const countAndHand = ({ state: { players } }) => [players.length, players[0].kittens];
  installArtwork(picture);
  return {
    colors: Object.keys(state.players[0].flowers),
    fieldSize: state.board.length,
    kittensEach: Object.fromEntries(samples.map(countAndHand)), // By the number of players.
    maxBoardPoints: fieldsOf("SheetPlayer").board_points.maximum,
  };
}

/** Returns the name of a cell for the user, who counts rows and columns from 1. */
export const cellName = ([row, column]) => t.cell(row + 1, column + 1);

/** Returns the name of a flower, such as "red flower". */
export const flowerName = (color) => t.flower(nekonoko.word(`color.${color}`));

/** Builds the sign for a kitten that is set aside. */
export const wastedKittenIcon = () => h("span", { class: "piece", "aria-hidden": true }, "×");

/** Builds a small field that shows which kittens score, if any of these lines has cells. */
function illustrate(lines, seat) {
  const cells = lines.flatMap((line) => line.cells ?? []);
  return cells.length > 0 && miniField(cells, seat);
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
      "aria-label": [...new Set(scoringCells.map(cellName))].join("; "),
    },
    range(fieldSize).map((row) => range(fieldSize).map((column) => square(row, column))),
  );
}

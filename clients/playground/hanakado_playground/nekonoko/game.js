// Nekonoko as the page presents it: its seats, and the lines of its score.

import { h, svg } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { range, same } from "../base/values.js";
import { defineGame } from "../common/catalog.js";
import { keepArtwork, piece } from "../common/picture.js";
import { nameplate } from "../common/widgets.js";

export const kittens = {
  name: (seat) => t.kittens[seat],
  icon: (seat) => piece(`kitten-${seat}`),
  heading: (seat) => nameplate(kittens, seat),
};

export const nekonoko = defineGame({
  id: "nekonoko",
  short: "nekonoko",
  schema: "NekonokoRules",
  seats: kittens,
  explain,
  hasSecrets: ({ rules, finished, viewer }) => rules?.hidden_holdings && !finished && !viewer,
  async learn(schemas) {
    const sample = { players: nekonoko.min_players, seed: 0, include: ["picture"] };
    const { state, picture } = await nekonoko.call("new", sample);
    keepArtwork(picture);
    return {
      colors: Object.keys(state.players[0].flowers),
      side: state.board.length,
      mostBoardPoints: schemas.NekonokoSheetPlayer.properties.board_points.maximum,
    };
  },
});

export const cellName = ([row, column]) => t.cell(row + 1, column + 1);

function explain({ part, color, count, cells }, seat) {
  if (cells) return cells.length > 0 ? scoredCells(cells, seat) : h("span", {}, t.lines.offTheCard);
  const icon = color ? `flower-${color}` : part === "lost_kittens" && "basket";
  const icons = icon && range(count).map(() => piece(icon));
  return h("span", { class: "effect" }, icons && h("span", {}, icons), t.lines[part](count, color));
}

/** A small field, since the real one may be out of sight. */
function scoredCells(cells, seat) {
  const { side } = nekonoko;
  const square = (row, column) =>
    svg("rect", {
      x: column + 0.06,
      y: row + 0.06,
      width: 0.88,
      height: 0.88,
      rx: 0.2,
      class: cells.some((cell) => same(cell, [row, column])) && "scores",
    });
  const map = svg(
    "svg",
    {
      class: `map seat-${seat}`,
      viewBox: `0 0 ${side} ${side}`,
      role: "img",
      "aria-label": cells.map(cellName).join("; "),
    },
    range(side).map((row) => range(side).map((column) => square(row, column))),
  );
  return h("span", { class: "effect" }, map, t.lines.board(cells.length));
}

// Shows Nekonoko's moves: in words, and as marks on the picture.

import { nekonoko } from "./catalog.js";
import { h, svg } from "./dom.js";
import { t } from "./i18n.js";
import { boxOf, piece } from "./picture.js";
import { kittens } from "./seats.js";
import { button } from "./widgets.js";

const ARROWS = { cw: "↻", ccw: "↺", nw: "↖", ne: "↗", se: "↘", sw: "↙" };

const colorOf = (letter) => nekonoko.colors.find((color) => color[0] === letter.toLowerCase());

const percent = (share) => `${Math.round(100 * share)}%`;

function cellInWords(holds) {
  if (holds === ".") return t.bare;
  return colorOf(holds) ? t.flower(colorOf(holds)) : kittens.name(holds);
}

/** For a reader who cannot see the picture. */
export const fieldInWords = ({ board }) =>
  board.map((cells, row) => t.fieldRow(row + 1, [...cells].map(cellInWords))).join(" ");

/** What `move` does on `board`, with the piece that it gains. */
export function effectOf({ effect, target }, board) {
  const holds = target && board[target[0]][target[1]];
  if (effect === "pick") return [piece(`flower-${colorOf(holds)}`), t.pick(colorOf(holds))];
  if (effect === "capture") return [kittens.icon(holds), t.capture(kittens.name(holds))];
  return effect === "place"
    ? [piece("grass"), t.place]
    : [h("span", { class: "piece" }), t.setAside];
}

/** `hint` is an answer of `suggest`, if one was asked for. */
export function moveList(moves, board, hint, play) {
  const item = (move, index) => {
    const value = hint?.ranked.find((entry) => entry.move.id === move.id).value;
    const content = [
      h("span", { class: `die ${move.die}` }, move.dice[move.die]),
      h(
        "span",
        { class: "path" },
        h("i", { "aria-hidden": true }, ARROWS[move.path]),
        t.paths[move.path],
      ),
      h("span", { class: "effect" }, effectOf(move, board)),
      move.target && h("span", { class: "unseen" }, t.cell(move.target[0] + 1, move.target[1] + 1)),
      hint && h("b", {}, percent(value)),
    ];
    return button(content, () => play(move), {
      class: hint?.move.id === move.id && "best",
      "data-move": move.id,
      "data-next": index === 0,
    });
  };
  return h("div", { class: "moves", role: "group", "aria-label": t.moves }, moves.map(item));
}

const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

const cellBox = (picture, target) => boxOf(picture.querySelector(`[data-cell="${target}"]`));

function lineToEdge(from, to) {
  const [[x, y], [endX, endY]] = [centreOf(from), centreOf(to)];
  const short = (start, end) => end - (Math.sign(end - start) * to.width) / 2;
  return `M${x} ${y}L${short(x, endX)} ${short(y, endY)}`;
}

export function markLastMove(picture, move) {
  const frame = move?.target && svg("rect", { ...cellBox(picture, move.target), class: "last" });
  picture.append(svg("g", {}, frame));
}

/** Each mark rings the cat's new space and the target, and joins the two. */
export function markMoves(picture, moves, hint, play) {
  const mark = (move) => {
    const space = boxOf(picture.querySelector(`[data-space="${move.cat}"]`));
    const cell = move.target && cellBox(picture, move.target);
    // A click on a cell cannot choose between two ways to reach it.
    const isShared = moves.some(
      ({ cat, target }) => cat !== move.cat && `${target}` === `${move.target}`,
    );
    const [x, y] = centreOf(space);
    return svg(
      "g",
      {
        class: move === best ? "mark best" : "mark",
        "data-move": move.id,
        onclick: () => play(move),
      },
      cell && svg("path", { class: "aim", d: lineToEdge(space, cell) }),
      cell && svg("rect", { ...cell, class: isShared ? "target shared" : "target" }),
      svg("rect", { ...space, class: "space" }),
      svg("use", { href: "#nekonoko-paw", transform: `translate(${x} ${y}) scale(0.5)` }),
    );
  };
  const best = moves.find(({ id }) => id === hint?.move.id);
  picture.append(...moves.toSorted((a, b) => (a === best) - (b === best)).map(mark));
}

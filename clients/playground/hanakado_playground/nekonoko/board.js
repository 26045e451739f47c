// The API's picture of a Nekonoko table, with moves marked on it.

import { prefersStillness, svg } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { same } from "../base/values.js";
import { boxOf, picture } from "../common/picture.js";
import { kittens, nekonoko } from "./game.js";
import { percent } from "./moves.js";

const STEP_MS = 110;

/**
 * `last` led here. `moves` are on offer, each with its entry of `shares` by id, and `best` stands
 * out. A tap calls `choose` with the different moves that it may mean.
 */
export function board(text, state, { last, moves = [], shares = {}, best, choose }) {
  const root = picture(text, fieldInWords(state));
  root.querySelector("[data-last-move]")?.remove(); // only a picture fresh from `apply` has it
  const lastTarget = last?.target && svg("rect", cellBox(root, last.target));
  root.append(svg("g", { class: "last" }, last && walk(root, last), lastTarget));

  const isBest = ({ id }) => id === best?.id;
  const bestFirst = moves.toSorted((a, b) => isBest(b) - isBest(a));
  const different = bestFirst.filter(
    (move) => move === bestFirst.find((m) => m.cat === move.cat && same(m.target, move.target)),
  );
  const tap = (key, move) =>
    choose && (() => choose(different.filter((other) => same(other[key], move[key]))));
  const layer = (draw) =>
    bestFirst.toReversed().map((move) => {
      const attributes = { class: isBest(move) ? "mark best" : "mark", "data-move": move.id };
      return svg("g", attributes, draw(move));
    });
  // All routes lie beneath all rings, so that no step covers another move's share.
  root.append(
    svg(
      "g",
      { class: "routes" },
      layer((move) => route(root, move)),
    ),
    svg(
      "g",
      { class: "rings" },
      layer((move) => rings(root, move, shares[move.id], tap)),
    ),
  );
  return root;
}

function route(root, move) {
  const line = move.target && aim(spaceBox(root, move.cat), cellBox(root, move.target));
  return [walk(root, move), line && svg("path", { d: line })];
}

/** Round the cat's new space and the target. */
function rings(root, move, share, tap) {
  const space = spaceBox(root, move.cat);
  const cell = move.target && cellBox(root, move.target);
  const [x, y] = centreOf(space);
  const pitch = cellBox(root, [0, 1]).x - cellBox(root, [0, 0]).x;
  const spot = (key, box) => {
    const [left, top] = centreOf(box).map((middle) => middle - pitch / 2);
    const place = { x: left, y: top, width: pitch, height: pitch };
    return (
      tap(key, move) && svg("rect", { ...place, class: `spot ${key}`, onclick: tap(key, move) })
    );
  };
  return [
    cell && svg("rect", { ...cell, class: "cell" }),
    svg("rect", { ...space, class: "space" }),
    share === undefined
      ? svg("use", { href: "#nekonoko-paw", transform: `translate(${x} ${y}) scale(0.5)` })
      : svg("text", { x, y: y + 7, class: percent(share).length > 3 && "long" }, percent(share)),
    spot("cat", space),
    cell && spot("target", cell),
  ];
}

/** The cat's steps on its way, numbered. */
function walk(root, { details: { via } }) {
  const step = (space, index) => {
    const [x, y] = centreOf(spaceBox(root, space));
    const dot = svg("circle", { cx: x, cy: y, r: 14 });
    return svg("g", { class: "step" }, dot, svg("text", { x, y: y + 6 }, index + 1));
  };
  return via.slice(0, -1).map(step);
}

export function animateWalk(from, { details: { via } }) {
  const root = document.querySelector(".stage > svg");
  if (!root || prefersStillness()) return;
  const at = (space) => {
    const [x, y] = centreOf(spaceBox(root, space));
    return { transform: `translate(${x}px, ${y}px)` };
  };
  root.querySelector("[data-cat]").animate([from, ...via].map(at), STEP_MS * (via.length + 1));
}

const spaceBox = (root, space) => boxOf(root.querySelector(`[data-space="${space}"]`));

const cellBox = (root, target) => boxOf(root.querySelector(`[data-cell="${target}"]`));

const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

function aim(from, to) {
  const [[x, y], [endX, endY]] = [centreOf(from), centreOf(to)];
  const short = (start, end) => end - (Math.sign(end - start) * to.width) / 2;
  return `M${x} ${y}L${short(x, endX)} ${short(y, endY)}`;
}

/** For a reader who cannot see the picture. */
const fieldInWords = (state) =>
  state.board.map((cells, row) => t.fieldRow(row + 1, [...cells].map(cellInWords))).join(" ");

function cellInWords(holds) {
  const color = nekonoko.colors.find((name) => name[0] === holds.toLowerCase());
  return color ? t.flower(color) : holds === "." ? t.bare : kittens.name(holds);
}

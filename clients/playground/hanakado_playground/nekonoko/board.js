// Draws moves on top of the API's picture of a Nekonoko game.
//
// The cat walks on the spaces of the ring. Kittens and flowers are in the cells of the field,
// which is the game's name for the 5 by 5 board.

import { prefersReducedMotion, svg } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { sameJson } from "../base/values.js";
import { pictureElement, rectBounds } from "../common/picture.js";
import { flowerName, nekonoko } from "./game.js";
import { formatPercent } from "./moves.js";

const CAT_STEP_MS = 110;

/**
 * Builds the picture of a state from the API's `svgText`. `labels` is the result of `seatLabels`.
 * All of these additions are optional:
 *   lastMove   The move that led to this state.
 *   moves      The moves to mark on the picture.
 *   winShares  The win share to show on each of those moves, by the move's id.
 *   bestMove   The move to highlight.
 *   onChoose   Makes the marks tappable. It is called with the moves that a tap can mean.
 */
export function boardPicture(svgText, state, labels, additions) {
  const { lastMove, moves = [], winShares = {}, bestMove, onChoose } = additions;
  const picture = pictureElement(svgText, describeField(state, labels));
  // Only a picture from `apply` marks the last move, so the page always draws its own mark.
  picture.querySelector("[data-last-move]")?.remove();
  picture.append(lastMoveMark(picture, lastMove));

  const isBest = (move) => move.id === bestMove?.id;
  const bestFirst = [...moves.filter(isBest), ...moves.filter((move) => !isBest(move))];

  /** Builds the tap targets on a move's space for the cat, and on its cell if it has one. */
  function tapTargets(move) {
    const choose = (field) =>
      onChoose(bestFirst.filter((other) => sameJson(other[field], move[field])));
    const catTarget = tapTarget(picture, "cat", spaceBounds(picture, move.cat), choose);
    if (!move.target) return [catTarget, null];
    return [catTarget, tapTarget(picture, "target", cellBounds(picture, move.target), choose)];
  }

  function layer(className, drawMove) {
    // SVG draws later elements on top, so the best move comes last.
    const marks = bestFirst.toReversed().map((move) => {
      const attributes = { class: isBest(move) ? "mark best" : "mark", "data-move": move.id };
      return svg("g", attributes, drawMove(move));
    });
    return svg("g", { class: className }, marks);
  }

  // All routes are below all outlines, so that no route covers another move's win share.
  picture.append(
    layer("routes", (move) => route(picture, move)),
    layer("outlines", (move) => [
      outlines(picture, move, winShares[move.id]),
      onChoose && tapTargets(move),
    ]),
  );
  return picture;
}

function lastMoveMark(picture, move) {
  const steps = move && numberedSteps(picture, move);
  const outline = move?.target && svg("rect", cellBounds(picture, move.target));
  return svg("g", { class: "last-move" }, steps, outline);
}

/** Draws the cat's steps, and a dotted line from where it stops to the kitten's cell. */
function route(picture, move) {
  const steps = numberedSteps(picture, move);
  if (!move.target) return [steps, null];
  const line = lineToEdge(spaceBounds(picture, move.cat), cellBounds(picture, move.target));
  return [steps, svg("path", { d: line })];
}

/** Draws a numbered dot on each space that the cat passes, but not on the one where it stops. */
function numberedSteps(picture, move) {
  return move.details.via.slice(0, -1).map((space, index) => {
    const [x, y] = centerOf(spaceBounds(picture, space));
    const dot = svg("circle", { cx: x, cy: y, r: 14 });
    return svg("g", { class: "step" }, dot, svg("text", { x, y: y + 6 }, index + 1));
  });
}

/** Outlines the kitten's cell and the cat's new space, which shows the win share or a paw print. */
function outlines(picture, move, winShare) {
  const space = spaceBounds(picture, move.cat);
  return [
    move.target && svg("rect", { ...cellBounds(picture, move.target), class: "cell" }),
    svg("rect", { ...space, class: "space" }),
    spaceLabel(space, winShare),
  ];
}

function spaceLabel(space, winShare) {
  const [x, y] = centerOf(space);
  if (winShare === undefined) {
    return svg("use", { href: "#nekonoko-paw", transform: `translate(${x} ${y}) scale(0.5)` });
  }
  const text = formatPercent(winShare);
  return svg("text", { x, y: y + 7, class: text.length > 3 && "long" }, text);
}

/**
 * Builds an invisible square over `bounds` that calls `choose(field)`. It also covers the gaps
 * between cells, so that it is big enough for a finger. `field` is the move's "cat" or "target".
 */
function tapTarget(picture, field, bounds, choose) {
  const size = cellBounds(picture, [0, 1]).x - cellBounds(picture, [0, 0]).x;
  const [centerX, centerY] = centerOf(bounds);
  return svg("rect", {
    x: centerX - size / 2,
    y: centerY - size / 2,
    width: size,
    height: size,
    class: `tap-target ${field}`,
    onclick: () => choose(field),
  });
}

/** Animates the cat in the picture on the page, from `startSpace` along the path of `move`. */
export function animateCatWalk(startSpace, move) {
  const picture = document.querySelector(".picture-area > svg");
  if (!picture || prefersReducedMotion()) return;
  const keyframes = [startSpace, ...move.details.via].map((space) => {
    const [x, y] = centerOf(spaceBounds(picture, space));
    return { transform: `translate(${x}px, ${y}px)` };
  });
  picture.querySelector("[data-cat]").animate(keyframes, CAT_STEP_MS * keyframes.length);
}

function spaceBounds(picture, space) {
  return rectBounds(picture.querySelector(`[data-space="${space}"]`));
}

function cellBounds(picture, [row, column]) {
  return rectBounds(picture.querySelector(`[data-cell="${row},${column}"]`));
}

const centerOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** Returns SVG path data for a line from the centre of one square to the near edge of another. */
function lineToEdge(from, to) {
  const [startX, startY] = centerOf(from);
  const [centerX, centerY] = centerOf(to);
  const halfSize = to.width / 2;
  const endX = centerX - Math.sign(centerX - startX) * halfSize;
  const endY = centerY - Math.sign(centerY - startY) * halfSize;
  return `M${startX} ${startY}L${endX} ${endY}`;
}

/** Describes the field row by row, for screen readers. */
function describeField(state, labels) {
  const describeRow = (cells) => [...cells].map((character) => describeCell(character, labels));
  return state.board.map((cells, row) => t.fieldRow(row + 1, describeRow(cells))).join(" ");
}

/** Describes a cell from its character: a dot, a colour's first letter, or a kitten's seat. */
function describeCell(character, labels) {
  if (character === ".") return t.emptyCell;
  const color = nekonoko.colors.find((name) => name[0] === character.toLowerCase());
  return color ? flowerName(color) : labels.name(Number(character));
}

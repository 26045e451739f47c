// Shows the server's review of a game: a chart of the win shares, the costliest moves, and luck.

import { actionStatus } from "../base/actions.js";
import { h, svg } from "../base/dom.js";
import { ignoreSecondTap } from "../base/double-tap.js";
import { focusTopOfScreen } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { range } from "../base/values.js";
import { seatLabels } from "../common/seats.js";
import { button, dataTable, note, panel } from "../common/widgets.js";
import { nekonoko } from "./game.js";
import { formatPercent } from "./moves.js";

// The chart's size, and the edges of the area that has the lines, in SVG units.
const CHART = { width: 340, height: 170 };
const PLOT = { left: 40, right: 332, top: 10, bottom: 148 };

const USUAL_LIST_LENGTH = 3;

/**
 * Builds the panels of a linked game's review, or a waiting message until it has one. `shownTurn`
 * is the index of the move that the picture shows, and `goToTurn(turn)` shows another.
 */
export function reviewPanels(linked, shownTurn, goToTurn) {
  const { log, moves, states, playersAtPly, review } = linked;
  const waitingText = actionStatus.failure ? t.notReviewed : t.reviewing;
  if (!review) return panel(t.winChances, note(waitingText));
  if (review.turns.length === 0) return null; // Someone resigned before the first move.
  const costlyMoves = chooseCostlyMoves(review, moves, playersAtPly);
  const labels = labelsOfMovers(moves, playersAtPly, review.players.length);
  const [first, last] = [states[0], states[review.turns.length]];
  const limits = [
    first.ply > 0 && t.reviewsOnlyAPart(first.ply + 1),
    log.resigned && t.reviewEndsAtResignation,
  ].filter(Boolean);
  const chart = winShareChart(review, costlyMoves, shownTurn, goToTurn);
  return [
    limits.length > 0 && h("p", { class: "warning", role: "note" }, limits.join(" ")),
    panel(t.winChances, chart, legend(review, labels), note(t.chartNote, t.tieNote)),
    panel(t.costliestMoves, costlyMoveList(costlyMoves, shownTurn, goToTurn)),
    panel(t.luckAndSkill, luckTable(review, labels, first, last), note(t.luckNote)),
  ];
}

/** Names each seat after whoever made all its moves. If several did, it has its default name. */
function labelsOfMovers(moves, playersAtPly, playerCount) {
  const names = range(playerCount).map((seat) => {
    const ownMoves = moves.filter(({ player }) => player === seat);
    const movers = new Set(ownMoves.map(({ ply }) => playersAtPly(ply).names[seat] ?? ""));
    return movers.size === 1 ? [...movers][0] : "";
  });
  return seatLabels(nekonoko, playerCount, names);
}

/**
 * Returns the turns to list, with those of the people first. Each seat's worst mistake is among
 * them, so that a rival's cannot crowd it out. A person who made no mistake gets their costliest
 * move.
 */
function chooseCostlyMoves(review, moves, playersAtPly) {
  const isByPerson = ({ move }) => playersAtPly(move.ply).people.includes(move.player);
  const worstFirst = review.turns
    .map((reviewed, turn) => ({ ...reviewed, turn, move: moves[turn] }))
    .filter((each) => each.is_mistake || (isByPerson(each) && each.loss > 0))
    .sort((one, other) => other.is_mistake - one.is_mistake || other.loss - one.loss);
  const isWorstOfItsSeat = (each) =>
    each === worstFirst.find(({ move }) => move.player === each.move.player);
  const worstOfSeats = worstFirst.filter(isWorstOfItsSeat);
  const others = worstFirst.filter((each) => each.is_mistake && !isWorstOfItsSeat(each));
  const room = Math.max(USUAL_LIST_LENGTH - worstOfSeats.length, 0);
  const chosen = [...worstOfSeats, ...others.slice(0, room)];
  return chosen.sort((one, other) => isByPerson(other) - isByPerson(one) || other.loss - one.loss);
}

/**
 * Draws a line for each seat, with a point for the start and two for each turn: roll, then move.
 */
function winShareChart({ start, turns }, costlyMoves, shownTurn, goToTurn) {
  const seats = [...start.keys()];
  const winSharesByPoint = [start, ...turns.flatMap((turn) => [turn.after_roll, turn.after_move])];
  const pointSpacing = (PLOT.right - PLOT.left) / (winSharesByPoint.length - 1);
  const plotHeight = PLOT.bottom - PLOT.top;
  const xOf = (point) => PLOT.left + pointSpacing * point;
  const yOf = (winShare) => PLOT.bottom - winShare * plotHeight;

  /** Builds a turn's tappable column. The first turn of each round has its number below it. */
  function turnColumn({ move }, turn) {
    const column = svg("rect", {
      class: turn === shownTurn && "shown-turn",
      x: xOf(2 * turn),
      y: PLOT.top,
      width: 2 * pointSpacing,
      height: plotHeight,
      onclick: () => goToTurn(turn),
    });
    const startsRound = turn % seats.length === 0;
    const labelAttributes = { x: xOf(2 * turn + 1), y: CHART.height - 6, "text-anchor": "middle" };
    return [column, startsRound && svg("text", labelAttributes, move.ply + 1)];
  }

  function gridLine(winShare) {
    const y = yOf(winShare);
    return [
      svg("path", { class: "grid-line", d: `M${PLOT.left} ${y}H${PLOT.right}` }),
      svg("text", { x: PLOT.left - 5, y: y + 4, "text-anchor": "end" }, formatPercent(winShare)),
    ];
  }

  function seatLine(seat) {
    const points = winSharesByPoint.map(
      (winShares, point) => `${xOf(point)},${yOf(winShares[seat])}`,
    );
    return svg("polyline", { class: `line seat-${seat}`, points: points.join(" ") });
  }

  function costlyMoveDot({ turn, move }) {
    const cx = xOf(2 * turn + 2);
    const cy = yOf(turns[turn].after_move[move.player]);
    return svg("circle", { class: `seat-${move.player}`, cx, cy, r: 4.5 });
  }

  const viewBox = `0 0 ${CHART.width} ${CHART.height}`;
  return svg(
    "svg",
    { class: "chart", viewBox, role: "img", "aria-label": t.winChances },
    turns.map(turnColumn),
    [0, 0.5, 1].map(gridLine),
    seats.map(seatLine),
    costlyMoves.map(costlyMoveDot),
  );
}

function legend({ start }, labels) {
  const items = start.map((_, seat) => {
    const line = svg("path", { class: `line seat-${seat}`, d: "M0 4H26" });
    const sample = svg("svg", { viewBox: "0 0 26 8", "aria-hidden": true }, line);
    return h("li", {}, sample, labels.label(seat));
  });
  return h("ul", { class: "legend" }, items);
}

function costlyMoveList(costlyMoves, shownTurn, goToTurn) {
  if (costlyMoves.length === 0) return note(t.noCostlyMoves);
  function showTurn(turn) {
    ignoreSecondTap(); // The page scrolls, so a second tap would hit something else.
    goToTurn(turn);
    focusTopOfScreen();
  }
  const buttons = costlyMoves.map(({ turn, loss, margin, move, is_mistake: isMistake }) => {
    const text = t.turnNumber(move.ply + 1, move.text);
    const content = [
      h("span", { class: "move-text" }, text, !isMistake && t.noClearMistake),
      h(
        "span",
        { class: "loss" },
        h("b", {}, formatSignedPercent(-loss)),
        margin > 0 && ` ±${formatPercent(Math.max(margin, 0.01))}`,
      ),
    ];
    return button(content, () => showTurn(turn), { "aria-current": turn === shownTurn && "step" });
  });
  return h("div", { class: "costly" }, buttons);
}

function formatSignedPercent(change) {
  const percent = Math.round(100 * change);
  if (percent > 0) return `+${percent}%`;
  if (percent < 0) return `−${-percent}%`;
  return "0%";
}

/** Shows how each seat's win share was changed by the dice, its own moves and its rivals' moves. */
function luckTable(review, labels, firstState, lastState) {
  const headings = review.players.map((_, seat) => labels.label(seat));
  const columns = review.players.map((_, seat) => luckColumn(review, seat));
  const titles = [momentOf(firstState), ...t.luckRows, momentOf(lastState)];
  const rows = titles.map((title, row) => [title, ...columns.map((column) => column[row])]);
  return dataTable("luck-table", headings, rows);
}

function momentOf({ ply, finished }) {
  if (finished) return t.atTheEnd;
  return ply === 0 ? t.atTheStart : t.beforeTurn(ply + 1);
}

function luckColumn({ start, turns, players }, seat) {
  const roundToPercent = (winShare) => Math.round(100 * winShare) / 100;
  const atStart = roundToPercent(start[seat]);
  const fromDice = roundToPercent(players[seat].luck);
  const fromOwnMoves = roundToPercent(-players[seat].loss);
  const atEnd = roundToPercent(turns.at(-1).after_move[seat]);
  // This is calculated from the rounded numbers, so that the column adds up exactly as it is shown.
  const fromRivals = atEnd - atStart - fromDice - fromOwnMoves;
  const changes = [fromDice, fromOwnMoves, fromRivals].map(formatSignedPercent);
  return [formatPercent(atStart), ...changes, formatPercent(atEnd)];
}

// Shows an answer of `review`: the win shares, the costliest moves, and luck against skill.

import { h, svg } from "../base/dom.js";
import { goToTable } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { ignoreSecondTap } from "../base/taps.js";
import { button, grid, nameplate, note, panel } from "../common/widgets.js";
import { kittens } from "./game.js";
import { effectOf, percent } from "./moves.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 170, 40, 332, 10, 148];
const COSTLIEST = 3;
const NOTICEABLE = 0.02; // less is within the search's own error

/** `turn` is the one on the board, and `goTo(turn)` puts another there. */
export function reviewPanels(review, moves, turn, goTo) {
  if (!review) return panel(t.winChances, note(t.reviewing));
  const costliest = review.turns
    .map(({ loss }, index) => ({ loss, index, move: moves[index] }))
    .filter(({ loss }) => loss >= NOTICEABLE)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, COSTLIEST);
  return [
    panel(t.winChances, chart(review, costliest, turn, goTo), legend(review), note(t.chartNote)),
    panel(t.costliestMoves, costlyMoves(costliest, turn, goTo)),
    panel(t.luckAndSkill, ledger(review), note(t.ledgerNote)),
  ];
}

/** Within a turn, the roll moves the lines first, and then the move does. */
function chart({ start, turns }, costliest, turn, goTo) {
  const shares = [start, ...turns.flatMap((each) => [each.after_roll, each.after_move])];
  const pitch = (RIGHT - LEFT) / (shares.length - 1);
  const x = (moment) => LEFT + pitch * moment;
  const y = (share) => BOTTOM - share * (BOTTOM - TOP);
  const level = (share) => [
    svg("path", { class: "level", d: `M${LEFT} ${y(share)}H${RIGHT}` }),
    svg("text", { x: LEFT - 5, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
  ];
  const column = ({ move }, index) => [
    svg("rect", {
      class: index === turn ? "now" : false,
      ...{ x: x(2 * index), y: TOP, width: 2 * pitch, height: BOTTOM - TOP },
      onclick: () => goTo(index),
    }),
    index % start.length === 0 &&
      svg("text", { x: x(2 * index + 1), y: HEIGHT - 6, "text-anchor": "middle" }, move.ply + 1),
  ];
  const line = (_, seat) =>
    svg("polyline", {
      class: `line seat-${seat}`,
      points: shares.map((all, moment) => [x(moment), y(all[seat])]).join(" "),
    });
  const dot = ({ index, move: { player } }) => {
    const place = { cx: x(2 * index + 2), cy: y(turns[index].after_move[player]) };
    return svg("circle", { class: `seat-${player}`, ...place, r: 4.5 });
  };
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t.winChances },
    [turns.map(column), [0, 0.5, 1].map(level), start.map(line), costliest.map(dot)],
  );
}

function legend({ start }) {
  const sample = (seat) =>
    svg(
      "svg",
      { viewBox: "0 0 26 8", "aria-hidden": true },
      svg("path", { class: `line seat-${seat}`, d: "M0 4H26" }),
    );
  const key = (_, seat) => h("li", {}, sample(seat), nameplate(kittens, seat));
  return h("ul", { class: "legend" }, start.map(key));
}

function costlyMoves(costliest, turn, goTo) {
  const show = (index) => {
    ignoreSecondTap();
    goTo(index);
    goToTable();
  };
  const row = ({ index, loss, move }) =>
    button(
      [
        h("span", { class: "path" }, t.turnNumber(move.ply + 1, kittens.name(move.player))),
        effectOf(move),
        h("b", {}, signed(-loss)),
      ],
      () => show(index),
      { "aria-current": index === turn && "step" },
    );
  return costliest.length > 0 ? h("div", { class: "costly" }, costliest.map(row)) : note(t.noSlips);
}

function signed(share) {
  const points = Math.round(100 * share);
  return `${points < 0 ? "−" : points > 0 ? "+" : ""}${Math.abs(points)}%`;
}

/** The rivals' part is what is left, so each column adds up as it is shown. */
function ledger({ start, turns, players }) {
  const rounded = (share) => Math.round(100 * share) / 100;
  const columns = players.map(({ luck, loss }, seat) => {
    const shares = [start[seat], luck, -loss, turns.at(-1).after_move[seat]];
    const [first, dice, own, last] = shares.map(rounded);
    return [percent(first), ...[dice, own, last - first - dice - own].map(signed), percent(last)];
  });
  return grid(
    "ledger",
    players.map((_, seat) => kittens.heading(seat)),
    t.ledger.map((heading, row) => [heading, ...columns.map((column) => column[row])]),
  );
}

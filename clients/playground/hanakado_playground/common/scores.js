// Shows a score. Each of its numbers opens the lines that it is made of.

import { edit } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { same } from "../base/values.js";
import { optionName, sourceTag } from "./rules-form.js";
import { optionsFor } from "./rules.js";
import { button, grid, nameplate, note } from "./widgets.js";

const TOTAL = "total";

let opened = null; // the number that was tapped

export const outcome = ({ seats }, { winners }) => t.wins(winners.map(seats.name));

const partName = (part, { finished }) =>
  (!finished && t.provisionalParts[part]) || (t.parts[part] ?? part);

export function scoreTable(game, score) {
  const { players, winners } = score;
  const number = (part, seat) => {
    const cell = { screen: location.hash, part, seat };
    const points = players[seat].parts[part] ?? players[seat].total;
    return button(points, () => edit(() => (opened = same(opened, cell) ? null : cell)), {
      class: part === TOTAL && winners.includes(seat) && "won",
      "aria-expanded": same(opened, cell),
      "aria-controls": "why",
    });
  };
  const row = (part) => [partName(part, score), ...players.map((_, seat) => number(part, seat))];
  const isOpen = opened?.screen === location.hash && opened.seat < players.length;
  return [
    grid(
      "score",
      players.map((_, seat) => game.seats.heading(seat)),
      [...Object.keys(players[0].parts), TOTAL].map(row),
    ),
    h("div", { id: "why", "aria-live": "polite" }, isOpen ? why(game, score) : note(t.tapAScore)),
    assumptions(game, score),
  ];
}

function why(game, score) {
  const { part, seat } = opened;
  const lines = score.players[seat].details.filter((line) => [line.part, TOTAL].includes(part));
  const item = (line) =>
    h("li", {}, game.explain(line, seat, score), h("b", {}, `+${line.points}`));
  return h(
    "div",
    { class: "why" },
    h("p", {}, nameplate(game.seats, seat), partName(part, score)),
    lines.length > 0 ? h("ul", {}, lines.map(item)) : note(t.noPoints),
  );
}

function assumptions(game, { assumed, players, rules, winners }) {
  const names = optionsFor(game, players.length, rules)
    .filter(({ name, isChecked }) => assumed.includes(name) && !isChecked)
    .map(({ name }) => optionName(name));
  return [
    names.length > 0 && note(sourceTag("assumed"), " ", t.restsOn(names)),
    winners.length > 1 && note(sourceTag("assumed"), " ", t.sharedWin),
  ];
}

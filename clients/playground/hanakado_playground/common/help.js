// How to play, with the points and rules of the game on the table.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { openDialog } from "./dialog.js";
import { optionName, sourceTag } from "./rules-form.js";
import { optionsFor } from "./rules.js";
import { button, grid, note } from "./widgets.js";

export const helpButton = (game, state) =>
  button(t.howToPlay, () => openDialog("howToPlay", () => help(game, state)));

const help = (game, { players, rules }) => [
  t.help[game.short].map((line) => h("p", {}, line)),
  h("h3", {}, t.inForce),
  h("ul", { class: "in-force" }, optionsFor(game, players.length, rules).map(inForce)),
  note(t.otherAssumptions[game.short]),
];

function inForce({ name, standing, isTable, choices, values, boxes }) {
  const table = () =>
    grid(
      "points",
      boxes.map((box) => box + 1),
      [[t.units[name] ?? t.points, ...boxes.map((box) => values[box])]],
    );
  const value = choices ? (t.choices[values[0]] ?? values[0]) : values[0];
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, optionName(name), !isTable && `${t.colon}${value}`), sourceTag(standing)),
    !choices && note(t.descriptions[name]),
    isTable && table(),
  );
}

// Shows the "How to play" dialog, with the points and rules of the current game.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { openDialog } from "./dialog.js";
import { optionName, sourceTag } from "./rules-form.js";
import { relevantOptions } from "./rules.js";
import { button, dataTable, note } from "./widgets.js";

/** Builds the button that opens the help for a game, with the rules that `state` has. */
export function helpButton(gameType, state) {
  return button(t.howToPlay, () => openDialog("howToPlay", () => helpContent(gameType, state)));
}

function helpContent(gameType, state) {
  const options = relevantOptions(gameType, state.players.length, state.rules);
  return [
    t.help[gameType.shortName].map((paragraph) => h("p", {}, paragraph)),
    h("h3", {}, t.rulesInThisGame),
    h("ul", { class: "rule-list" }, options.map(ruleItem)),
    note(t.otherAssumptions[gameType.shortName]),
  ];
}

function ruleItem(option) {
  const { name, tag, isList, choices, values } = option;
  const value = choices ? (t.choices[values[0]] ?? values[0]) : values[0];
  return h(
    "li",
    {},
    h("p", {}, h("b", {}, optionName(name), !isList && `${t.colon}${value}`), sourceTag(tag)),
    !choices && note(t.descriptions[name]),
    isList && valuesTable(option),
  );
}

function valuesTable({ name, values, usedIndexes }) {
  const headings = usedIndexes.map((index) => index + 1);
  const row = [t.units[name] ?? t.points, ...usedIndexes.map((index) => values[index])];
  return dataTable("points", headings, [row]);
}

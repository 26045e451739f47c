// The form for a game's rule options. `setup.rules` holds only those that were changed, so
// that the server can tell which assumed defaults went into a score.

import { h } from "./dom.js";
import { t } from "./i18n.js";
import { button, foldout, note, numberInput, select } from "./widgets.js";

const goesByPlayers = (option) => option.default.constructor === Object;

export const optionName = (name) => t.options[name] ?? name;

export const sourceTag = (source) => h("span", { class: `tag ${source}` }, t.sources[source]);

export function setPlayers(game, setup, players) {
  setup.players = players;
  for (const [name, option] of Object.entries(game.rules)) {
    if (goesByPlayers(option)) delete setup.rules[name];
  }
}

/** `commit` is `act` or `edit`. */
export function ruleOptions(game, setup, commit) {
  const enabled = Object.keys(setup.rules).length > 0;
  return foldout(
    "rules",
    t.ruleOptions,
    note(t.sourcesNote),
    Object.entries(game.rules).map(([name, option]) => optionRow(name, option, setup, commit)),
    button(t.restoreDefaults, () => commit(() => (setup.rules = {})), { enabled }),
  );
}

function optionRow(name, option, setup, commit) {
  const standard = goesByPlayers(option) ? option.default[setup.players] : option.default;
  const changed = name in setup.rules;
  const set = (value) =>
    commit(() => {
      setup.rules[name] = value;
      if (JSON.stringify(value) === JSON.stringify(standard)) delete setup.rules[name];
    });
  return h(
    "div",
    { class: "option", "data-option": name },
    h("h3", {}, optionName(name), sourceTag(changed ? "changed" : option.source)),
    note(t.descriptions[name] ?? option.description),
    control(optionName(name), option, changed ? setup.rules[name] : standard, set),
  );
}

function control(label, option, value, set) {
  const choices = typeof value === "boolean" ? [true, false] : option.choices;
  if (choices) {
    const labelled = choices.map((choice) => [choice, t.choices[choice] ?? choice]);
    return select(labelled, value, set, { "aria-label": label });
  }
  if (!Array.isArray(value)) return numberInput(value, set, { "aria-label": label });
  const entry = (points, index) =>
    h(
      "label",
      {},
      index + 1,
      numberInput(points, (entered) => set(value.with(index, entered)), {
        "aria-label": `${label} ${index + 1}`,
      }),
    );
  return h("div", { class: "entries" }, value.map(entry));
}

// The controls that every screen uses.

import { act } from "./actions.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";

export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

/** Unlike `disabled`, `aria-disabled` lets a button keep the keyboard's focus. */
export const button = (content, onclick, { enabled = true, ...attributes } = {}) =>
  h(
    "button",
    {
      type: "button",
      "aria-disabled": !enabled,
      onclick: () => enabled && onclick(),
      ...attributes,
    },
    content,
  );

export const panel = (title, ...content) =>
  h("section", { class: "panel" }, h("h2", {}, title), content);

export const foldout = (id, title, ...content) =>
  h("details", { id, class: "panel" }, h("summary", {}, title), content);

export const note = (...content) => h("p", { class: "note" }, content);

export const statusLine = (...content) => h("p", { class: "status", role: "status" }, content);

export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** `choices` are pairs of a value and its label. */
export const select = (choices, chosen, choose, attributes = {}) =>
  h(
    "select",
    { onchange: ({ target }) => choose(choices[target.selectedIndex][0]), ...attributes },
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** Radio buttons that look like one switch. */
export const segments = (name, legend, choices, chosen, choose) =>
  h(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": legend },
    choices.map(([value, label]) =>
      h(
        "label",
        {},
        h("input", {
          type: "radio",
          name,
          checked: value === chosen,
          onchange: () => choose(value),
        }),
        label,
      ),
    ),
  );

/** An empty box gives null. The server judges the range. */
export const numberInput = (value, change, attributes = {}) =>
  h("input", {
    type: "number",
    inputmode: "numeric",
    min: 0,
    value,
    oninput: ({ target }) => change(target.value === "" ? null : Number(target.value)),
    ...attributes,
  });

export function playerCount(game, chosen, choose) {
  const counts = range(game.max_players - game.min_players + 1, game.min_players);
  const choices = counts.map((count) => [count, count]);
  return h(
    "div",
    { class: "field" },
    h("span", {}, t.players),
    segments("players", t.players, choices, chosen, choose),
  );
}

/** On a phone the new table is far above this button. */
export const startButton = (start) =>
  button(t.start, () => act(() => start().then(() => scrollTo(0, 0))), { class: "primary" });

/** The server's own words, which are English. `locate` shows the place that a pointer means. */
export function refusal(error, locate = (pointer) => h("code", {}, pointer)) {
  const cause = ({ pointer, detail }) => h("p", {}, locate(pointer), " ", detail);
  const causes = error.errors?.length ? error.errors.map(cause) : h("p", {}, error.message);
  return h("div", { class: "refusal", lang: "en" }, causes);
}

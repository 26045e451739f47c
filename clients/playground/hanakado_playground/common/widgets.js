// The controls that every screen uses.

import { progress } from "../base/actions.js";
import { h } from "../base/dom.js";
import { harbour } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { range } from "../base/values.js";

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

export const buttons = (...content) => h("div", { class: "buttons" }, content);

/** For a record. `go(way)` takes the step, and `labels` say what of. */
export function historyButtons(record, go, labels = t.history) {
  const step = (way, attributes) => {
    const enabled = record.behind(way) !== null && !progress.changing;
    return button(labels[way], () => go(way), { enabled, ...attributes });
  };
  return [
    step("undo"),
    step("redo"),
    record.behind("recover") && step("recover", { class: "quiet" }),
  ];
}

export const panel = (title, ...content) =>
  h("section", { class: "panel" }, h("h2", {}, title), content);

export const foldout = (attributes, title, ...content) =>
  h("details", { class: "panel", ...attributes }, h("summary", {}, title), content);

export const note = (...content) => h("p", { class: "note" }, content);

export const statusLine = (...content) =>
  h("p", { class: "status", role: "status", ...harbour }, content);

export const nameplate = (seats, seat) =>
  h("span", { class: "nameplate" }, seats.icon(seat), seats.name(seat));

export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/** Keeps its room while it is empty, so that a message moves nothing. */
export const faultLine = (id, message) => h("p", { id, class: "fault" }, message);

/** Marks a control as wrong, and ties it to the `faultLine` that says why. */
export const markedBy = (id, isWrong) =>
  isWrong ? { class: "faulty", "aria-invalid": true, "aria-describedby": id } : {};

/** `choices` are pairs of a value and its label. */
export function select(choices, chosen, choose, attributes = {}) {
  const node = h(
    "select",
    { onchange: ({ target }) => choose(choices[target.selectedIndex][0]), ...attributes },
    choices.map(([value, label]) => h("option", { value: String(value) }, label)),
  );
  node.value = chosen;
  return node;
}

/** Radio buttons that look like one switch. */
export function segments(name, legend, choices, chosen, choose, attributes = {}) {
  const radio = (value) =>
    h("input", { type: "radio", name, checked: value === chosen, onchange: () => choose(value) });
  return h(
    "div",
    { role: "radiogroup", "aria-label": legend, ...attributes },
    choices.map(([value, label]) => h("label", {}, radio(value), label)),
  );
}

export const checkbox = (label, checked, set) =>
  h(
    "label",
    { class: "check" },
    h("input", { type: "checkbox", checked, onchange: ({ target }) => set(target.checked) }),
    label,
  );

/** Calls `change(text, gesture)`. Typing on is one gesture, and whatever erases is a new step. */
export const numberBox = (id, value, change, attributes = {}) =>
  h("input", {
    id,
    value,
    inputmode: "numeric",
    autocomplete: "off",
    oninput: ({ target }) => change(target.value, target.value.startsWith(value) && id),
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

/** `rows` are lists: a heading, and then the cells. */
export function grid(name, headings, rows) {
  const line = ([heading, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, heading),
      cells.map((cell) => h("td", {}, cell)),
    );
  const columns = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "table",
    { class: name },
    h("thead", {}, h("tr", {}, h("td"), columns)),
    h("tbody", {}, rows.map(line)),
  );
}

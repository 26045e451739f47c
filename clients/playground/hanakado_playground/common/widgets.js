// Builds the buttons, inputs, panels and tables that every screen uses.

import { actionStatus } from "../base/actions.js";
import { h } from "../base/dom.js";
import { FOCUS_FALLBACK } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { range } from "../base/values.js";

/**
 * Builds a button that calls `onPress()` while it is `enabled`. A button that is not enabled gets
 * `aria-disabled`, because the `disabled` attribute would take the keyboard focus away from it.
 */
export function button(content, onPress, { enabled = true, ...attributes } = {}) {
  function onclick() {
    if (enabled) onPress();
  }
  return h(
    "button",
    { type: "button", "aria-disabled": !enabled, onclick, ...attributes },
    content,
  );
}

/** Builds a row of buttons, which wraps on a narrow screen. */
export const buttonRow = (...content) => h("div", { class: "buttons" }, content);

/**
 * Returns a record's three history buttons, which call `restore` with "undo", "redo" or "recover".
 * The third is null while there is nothing to recover.
 */
export function historyButtons(record, restore, labels = t.history) {
  function historyButton(command, attributes) {
    const enabled = record.valueAfter(command) !== null && !actionStatus.changing;
    return button(labels[command], () => restore(command), { enabled, ...attributes });
  }
  return [
    historyButton("undo"),
    historyButton("redo"),
    record.valueAfter("recover") && historyButton("recover", { class: "text-button" }),
  ];
}

/** Builds the warning that Undo has gone back to an earlier game or sheet, or returns false. */
export const earlierOneNote = (record, text) =>
  record.isAtEarlierOne && h("p", { class: "warning", role: "status" }, text);

/** Builds a panel with a title. */
export const panel = (title, ...content) =>
  h("section", { class: "panel" }, h("h2", {}, title), content);

/** Builds a panel that the user can open and close. `attributes.open` sets only how it starts. */
export const collapsiblePanel = (attributes, title, ...content) =>
  h("details", { class: "panel", ...attributes }, h("summary", {}, title), content);

/** Builds a paragraph of small explanatory text. */
export const note = (...content) => h("p", { class: "note" }, content);

/** Builds a screen's main message, which screen readers announce when it changes. */
export const statusLine = (...content) =>
  h("p", { class: "status", role: "status", ...FOCUS_FALLBACK }, content);

/** Builds a row with a label on the left and a control on the right. */
export const formField = (label, control) =>
  h("label", { class: "form-field" }, h("span", {}, label), control);

/** Builds the line for an error message. It keeps its height while empty, so that nothing moves. */
export const errorLine = (id, message) => h("p", { id, class: "error-line" }, message);

/** Returns the attributes that mark an invalid control and tie it to its `errorLine`, or none. */
export function invalidAttributes(errorLineId, isInvalid) {
  if (!isInvalid) return {};
  return { class: "invalid", "aria-invalid": true, "aria-describedby": errorLineId };
}

/** Returns a choice for `select` for each level of a game type's bots. */
export const levelChoices = ({ levels }) => levels.map((level) => [level, t.levels[level - 1]]);

/** Builds a <select> that calls `onChoose(value)`. Each choice is a pair of a value and a label. */
export function select(choices, chosen, onChoose, attributes = {}) {
  function onchange({ target }) {
    // The element's own value is always a string, but a choice may be a number or a boolean.
    const [value] = choices[target.selectedIndex];
    onChoose(value);
  }
  const options = choices.map(([value, label]) => h("option", { value: String(value) }, label));
  const element = h("select", { onchange, ...attributes }, options);
  element.value = chosen;
  return element;
}

/**
 * Builds radio buttons that call `onChoose(value)`. Each choice is a pair of a value and a label.
 */
export function radioGroup(name, groupLabel, choices, chosen, onChoose, attributes = {}) {
  function radioButton([value, label]) {
    const onchange = () => onChoose(value);
    const input = h("input", { type: "radio", name, checked: value === chosen, onchange });
    return h("label", {}, input, label);
  }
  const groupAttributes = { role: "radiogroup", "aria-label": groupLabel, ...attributes };
  return h("div", groupAttributes, choices.map(radioButton));
}

/** Builds a labelled checkbox that calls `onChange(isChecked)`. */
export function checkbox(label, checked, onChange) {
  const onchange = ({ target }) => onChange(target.checked);
  const input = h("input", { type: "checkbox", checked, onchange });
  return h("label", { class: "checkbox" }, input, label);
}

/**
 * Builds a text input, which calls `onInput(text, undoGroup)`. Characters that are added at the end
 * share an undo group. Any other edit has none, so Undo can bring back what it erased.
 */
export function textInput(id, value, onInput, attributes = {}) {
  function oninput({ target, isComposing }) {
    // A Japanese keyboard rewrites the end of the text while a word is being composed.
    const onlyAppends = isComposing || target.value.startsWith(value);
    onInput(target.value, onlyAppends ? id : undefined);
  }
  return h("input", { id, value, autocomplete: "off", oninput, ...attributes });
}

/** Builds a `textInput` for digits. */
export const numberInput = (id, value, onInput, attributes = {}) =>
  textInput(id, value, onInput, { inputmode: "numeric", ...attributes });

/** Builds the radio buttons for the number of players, which call `onChoose(count)`. */
export function playerCountField(gameType, chosen, onChoose) {
  const { min_players: min, max_players: max } = gameType;
  const choices = range(max - min + 1, min).map((count) => [count, count]);
  return h(
    "div",
    { class: "form-field" },
    h("span", {}, t.players),
    radioGroup("players", t.players, choices, chosen, onChoose),
  );
}

/** Builds a <table>. Each of the `rows` is an array of the row's heading and then its cells. */
export function dataTable(className, columnHeadings, rows) {
  function tableRow([heading, ...cells]) {
    const dataCells = cells.map((cell) => h("td", {}, cell));
    return h("tr", {}, h("th", { scope: "row" }, heading), dataCells);
  }
  const headingCells = columnHeadings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "table",
    { class: className },
    h("thead", {}, h("tr", {}, h("td"), headingCells)),
    h("tbody", {}, rows.map(tableRow)),
  );
}

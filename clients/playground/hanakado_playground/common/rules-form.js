// Builds the form in which the user sets a game's rules.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { isChanged, resetOption } from "./rules.js";
import {
  button,
  buttonRow,
  checkbox,
  collapsiblePanel,
  errorLine,
  historyButtons,
  invalidAttributes,
  note,
  numberInput,
  select,
} from "./widgets.js";

/** Builds the small label that says where a rule's value comes from. `tag` is an option's tag. */
export function sourceTag(gameType, tag) {
  return h("span", { class: `tag ${tag}` }, t.tags[tag] ?? gameType.word(`source.${tag}`));
}

/** Returns the message that says what is wrong with an option, or null if the option is valid. */
export function optionErrorMessage({ label, isValid, choices, max }) {
  if (isValid) return null;
  return choices ? t.chooseOne(label) : t.enterNumber(label, max);
}

/**
 * Builds the form for the `options` that `relevantOptions` returned. Each change goes through
 * `run`, which must also bring the screen up to date.
 */
export function rulesForm(gameType, options, run) {
  const record = gameType.rulesRecord;
  const { spare } = record.current;
  const changeRules = (mutate, undoGroup) => run(() => record.change(mutate, undoGroup));
  const restore = (command) => run(() => record.restore(command));
  function restoreDefaults() {
    changeRules((rules) => options.forEach((option) => resetOption(rules, option)));
  }
  const rows = options.map((option) => optionRow(gameType, option, changeRules));
  return [
    spare && spareRulesPanel(changeRules),
    collapsiblePanel(
      { id: "rules", open: options.some((option) => !option.isValid) },
      t.ruleOptions,
      note(t.sourcesNote),
      h("div", { class: "stack" }, rows),
      buttonRow(
        button(t.restoreDefaults, restoreDefaults, { enabled: options.some(isChanged) }),
        historyButtons(record, restore, t.ruleHistory),
      ),
    ),
  ];
}

/** Offers the second set of rules that was left over when storage format 1 was converted. */
function spareRulesPanel(changeRules) {
  function swapSets(rules) {
    [rules.values, rules.spare] = [rules.spare, rules.values];
  }
  function discardSpareSet(rules) {
    rules.spare = null;
  }
  return h(
    "div",
    { class: "panel stack" },
    note(t.twoSets),
    buttonRow(
      button(t.switchSets, () => changeRules(swapSets)),
      button(t.keepThisSet, () => changeRules(discardSpareSet)),
    ),
  );
}

function optionRow(gameType, option, changeRules) {
  const { name, label, storageKey, values, usedIndexes, isConfirmed } = option;
  function setConfirmed(isChecked) {
    // The user confirms only the values that the form shows.
    const shownValues = values.map((value, index) => (usedIndexes.includes(index) ? value : null));
    changeRules((rules) => (rules.checked[storageKey] = isChecked ? shownValues : []));
  }
  const controls = usedIndexes.map((index) => valueControl(gameType, option, index, changeRules));
  return h(
    "div",
    { id: `option-${name}`, class: "option", role: "group", "aria-label": label },
    h("p", {}, h("b", {}, label), sourceTag(gameType, option.tag)),
    note(gameType.describe(option)),
    h("div", { class: "entries" }, controls),
    errorLine(`${name}-error`, optionErrorMessage(option)),
    checkbox(t.checkedAgainstBox, isConfirmed, setConfirmed),
  );
}

/** Builds the <select> or the number input for one of an option's values. */
function valueControl(gameType, option, index, changeRules) {
  const { name, label, storageKey, isList, choices, entries, values } = option;
  function setEntry(entry, undoGroup) {
    const stored = isList ? entries.with(index, entry) : entry;
    changeRules((rules) => (rules.values[storageKey] = stored), undoGroup);
  }
  const attributes = {
    "aria-label": isList ? `${label} ${index + 1}` : label,
    ...invalidAttributes(`${name}-error`, values[index] === null),
  };
  if (choices) {
    const labelled = choices.map((choice) => [choice, gameType.word(`option.${name}.${choice}`)]);
    return select(labelled, values[index], setEntry, attributes);
  }
  const input = numberInput(`${name}-${index}`, entries[index], setEntry, attributes);
  return h("label", {}, isList && index + 1, input);
}

// Builds the form in which the user sets a game's rules.

import { updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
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

/** Returns an option's name in the page's language, or its API name if it has no translation. */
export const optionName = (name) => t.options[name] ?? name;

/** Builds the small label that says where a rule's value comes from, such as "assumed". */
export const sourceTag = (source) => h("span", { class: `tag ${source}` }, t.sources[source]);

/** Returns the message that says what is wrong with an option, or null if the option is valid. */
export function optionErrorMessage({ name, isValid, choices, max }) {
  if (isValid) return null;
  return choices ? t.chooseOne(optionName(name)) : t.enterNumber(optionName(name), max);
}

/**
 * Builds the form for the `options` that `relevantOptions` returned. Each change goes through
 * `run`. Pass `runAction` there if the screen must fetch a new score when the rules change.
 */
export function rulesForm(gameType, options, run = updateLocally) {
  const record = gameType.rulesRecord;
  const { values, spare } = record.current;
  const changeRules = (mutate, undoGroup) => run(() => record.change(mutate, undoGroup));
  const restore = (command) => run(() => record.restore(command));
  const restoreDefaults = () => changeRules((rules) => (rules.values = {}));
  const rows = options.map((option) => optionRow(option, changeRules));
  return [
    spare && spareRulesPanel(changeRules),
    collapsiblePanel(
      { id: "rules", open: options.some((option) => !option.isValid) },
      t.ruleOptions,
      note(t.sourcesNote),
      h("div", { class: "stack" }, rows),
      buttonRow(
        button(t.restoreDefaults, restoreDefaults, { enabled: Object.keys(values).length > 0 }),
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

function optionRow(option, changeRules) {
  const { name, storageKey, values, usedIndexes, isConfirmed } = option;
  function setConfirmed(isChecked) {
    // The user confirms only the values that the form shows.
    const shownValues = values.map((value, index) => (usedIndexes.includes(index) ? value : null));
    changeRules((rules) => (rules.checked[storageKey] = isChecked ? shownValues : []));
  }
  const controls = usedIndexes.map((index) => valueControl(option, index, changeRules));
  return h(
    "div",
    { id: `option-${name}`, class: "option", role: "group", "aria-label": optionName(name) },
    h("p", {}, h("b", {}, optionName(name)), sourceTag(option.tag)),
    note(t.descriptions[name] ?? option.description, !isConfirmed && t.caveats[name]),
    h("div", { class: "entries" }, controls),
    errorLine(`${name}-error`, optionErrorMessage(option)),
    checkbox(t.checkedAgainstBox, isConfirmed, setConfirmed),
  );
}

/** Builds the <select> or the number input for one of an option's values. */
function valueControl({ name, storageKey, isList, choices, entries, values }, index, changeRules) {
  function setEntry(entry, undoGroup) {
    const stored = isList ? entries.with(index, entry) : entry;
    changeRules((rules) => (rules.values[storageKey] = stored), undoGroup);
  }
  const attributes = {
    "aria-label": isList ? `${optionName(name)} ${index + 1}` : optionName(name),
    ...invalidAttributes(`${name}-error`, values[index] === null),
  };
  if (choices) {
    const labelledChoices = choices.map((choice) => [choice, t.choices[choice] ?? choice]);
    return select(labelledChoices, values[index], setEntry, attributes);
  }
  const input = numberInput(`${name}-${index}`, entries[index], setEntry, attributes);
  return h("label", {}, isList && index + 1, input);
}

// The form for the owner's rules.

import { edit } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { button, buttons, checkbox, faultLine, foldout, historyButtons } from "./widgets.js";
import { markedBy, note, numberBox, select } from "./widgets.js";

export const optionName = (name) => t.options[name] ?? name;

export const sourceTag = (source) => h("span", { class: `tag ${source}` }, t.sources[source]);

/** What is wrong with an option, if anything. */
export function ruleFault({ name, isSound, choices, most }) {
  return (
    !isSound && (choices ? t.chooseOne(optionName(name)) : t.notPoints(optionName(name), most))
  );
}

/** `commit` is `act` where a score depends on the rules, and otherwise `edit`. */
export function rulesForm({ ownersRules: record }, options, commit = edit) {
  const change = (mutate, gesture) => commit(() => record.change(mutate, gesture));
  const { values, spare } = record.now;
  return [
    spare && spareSet(change),
    foldout(
      { id: "rules", open: !options.every(({ isSound }) => isSound) && "" },
      t.ruleOptions,
      note(t.sourcesNote),
      h(
        "div",
        { class: "stack" },
        options.map((option) => optionRow(option, change)),
      ),
      buttons(
        button(t.restoreDefaults, () => change((rules) => (rules.values = {})), {
          enabled: Object.keys(values).length > 0,
        }),
        historyButtons(record, (way) => commit(() => record.go(way)), t.ruleHistory),
      ),
    ),
  ];
}

function spareSet(change) {
  const swap = (rules) => ([rules.values, rules.spare] = [rules.spare, rules.values]);
  return h(
    "div",
    { class: "panel stack" },
    note(t.twoSets),
    buttons(
      button(t.switchSets, () => change(swap)),
      button(t.keepThisSet, () => change((rules) => (rules.spare = null))),
    ),
  );
}

function optionRow(option, change) {
  const { name, key, values, boxes, isChecked } = option;
  const seen = values.map((value, box) => (boxes.includes(box) ? value : null));
  const check = (isOn) => change(({ checked }) => (checked[key] = isOn ? seen : []));
  return h(
    "div",
    { id: `option-${name}`, class: "option", role: "group", "aria-label": optionName(name) },
    h("p", {}, h("b", {}, optionName(name)), sourceTag(option.standing)),
    note(t.descriptions[name] ?? option.description, !isChecked && t.caveats[name]),
    h(
      "div",
      { class: "entries" },
      boxes.map((box) => control(option, box, change)),
    ),
    faultLine(`${name}-fault`, ruleFault(option)),
    checkbox(t.checkedAgainstBox, isChecked, check),
  );
}

function control({ name, key, isTable, choices, typed, values }, box, change) {
  const set = (entry, gesture) =>
    change((rules) => (rules.values[key] = isTable ? typed.with(box, entry) : entry), gesture);
  const attributes = {
    "aria-label": isTable ? `${optionName(name)} ${box + 1}` : optionName(name),
    ...markedBy(`${name}-fault`, values[box] === null),
  };
  if (choices) {
    const labelled = choices.map((choice) => [choice, t.choices[choice] ?? choice]);
    return select(labelled, values[box], set, attributes);
  }
  const input = numberBox(`${name}-${box}`, typed[box], set, attributes);
  return h("label", {}, isTable && box + 1, input);
}

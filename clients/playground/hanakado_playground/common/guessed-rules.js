// Says which guessed rules a score depends on, and lets an owner of the game settle them.

import { runAction, runGuardedAction, updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { sameJson } from "../base/values.js";
import { sourceTag } from "./rules-form.js";
import { asList, isSharedWinConfirmed, relevantOptions } from "./rules.js";
import { button, buttonRow, checkbox, collapsiblePanel, note } from "./widgets.js";

// The option's `name` and `value` that were adopted last, and the stored `rules` just after that.
let lastAdoption = null;

/** Builds the notes on a score's guessed rules. On a sheet, the user can adopt another reading. */
export function guessedRules(gameType, score, labels, isSheet) {
  // While a game is played, who would be ahead under other rules is only a distraction.
  const showsAlternatives = isSheet || score.finished;
  const verdictClass = score.depends_on.length > 0 ? "verdict warning" : "verdict";
  return [
    score.finished ? h("p", { class: verdictClass }, score.text) : guessedList(gameType, score),
    isSheet && adoptionNote(gameType),
    showsAlternatives && alternativesPanel(gameType, score, labels, isSheet),
    score.winners.length > 1 && sharedWinNote(gameType),
  ];
}

function guessedList({ word }, { assumed }) {
  if (assumed.length === 0) return null;
  const names = assumed.map((name) => word(`option.${name}`));
  return h("p", { class: "note guessed" }, t.listAfter(word("score.assumed"), names));
}

const alternativesOf = (score, name) => score.alternatives.filter(({ option }) => option === name);

/** Returns an option's value as the user reads it. Only a choice has a word. */
function valueText(gameType, name, value) {
  if (gameType.rules[name].choices) return gameType.word(`option.${name}.${value}`);
  return asList(value).join(", ");
}

function alternativesPanel(gameType, score, labels, canAdopt) {
  const isDecisive = ({ name }) => score.depends_on.includes(name);
  const options = relevantOptions(gameType, score.players.length, score.rules)
    .filter(({ name }) => alternativesOf(score, name).length > 0)
    .sort((one, other) => isDecisive(other) - isDecisive(one));
  if (options.length === 0) return null;
  const asScored = { ...score, totals: score.players.map(({ total }) => total), isInForce: true };
  function optionReadings(option) {
    const readings = [asScored, ...alternativesOf(score, option.name)];
    const items = readings.map((each) => readingItem(gameType, labels, option, each, canAdopt));
    const tag = isDecisive(option) && h("span", { class: "tag assumed" }, t.decidesTheWinner);
    return [h("h3", {}, option.label, " ", tag), h("ul", { class: "readings" }, items)];
  }
  return collapsiblePanel(
    { id: "alternatives" },
    t.otherReadings,
    canAdopt && note(t.adoptNote),
    options.map(optionReadings),
  );
}

/** Builds the totals under one value of an option, with the button that adopts that value. */
function readingItem(gameType, labels, option, { rules, totals, winners, isInForce }, canAdopt) {
  const value = rules[option.name];
  const label = valueText(gameType, option.name, value);
  function seatTotal(total, seat) {
    const points = h("b", { class: winners.includes(seat) && "won" }, total);
    return h("span", { class: "seat-total" }, labels.label(seat), points);
  }
  async function adopt() {
    // Another option's readings take the place of this one's, under the user's finger.
    await runGuardedAction(() => adoptReading(gameType, option, value));
    document.getElementById("take-back")?.scrollIntoView({ block: "center" });
  }
  return h(
    "li",
    { "aria-current": isInForce },
    h(
      "div",
      {},
      h("p", {}, isInForce ? t.asScoredHere(label) : label),
      h("p", { class: "totals" }, totals.map(seatTotal)),
    ),
    canAdopt && button(t.adopt, adopt, { "aria-label": t.adoptReading(option.label, label) }),
  );
}

function adoptReading({ rulesRecord }, { name, storageKey }, value) {
  rulesRecord.change((rules) => {
    rules.values[storageKey] = value;
    rules.checked[storageKey] = asList(value);
  });
  lastAdoption = { name, value, rules: rulesRecord.current };
}

/** An adopted option has no alternatives any more, so this offers the way back to them. */
function adoptionNote(gameType) {
  const { rulesRecord, word } = gameType;
  if (!sameJson(lastAdoption?.rules, rulesRecord.current)) return null;
  const { name, value } = lastAdoption;
  const text = t.adopted(word(`option.${name}`), valueText(gameType, name, value));
  const takeBack = () => runAction(() => rulesRecord.restore("undo"));
  return buttonRow(note(text), button(t.takeBack, takeBack, { id: "take-back" }));
}

function sharedWinNote(gameType) {
  const { rulesRecord } = gameType;
  const rule = gameType.word("rule.shared_win");
  const isConfirmed = isSharedWinConfirmed(gameType);
  function setConfirmed(isChecked) {
    updateLocally(() => rulesRecord.change((rules) => (rules.checked.shared_win = [isChecked])));
  }
  return h(
    "div",
    { id: "shared-win", role: "group", "aria-label": rule },
    note(sourceTag(gameType, isConfirmed ? "checked" : "assumed"), rule),
    checkbox(t.checkedAgainstBox, isConfirmed, setConfirmed),
  );
}

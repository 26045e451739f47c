// Says which guessed rules a score depends on, and lets an owner of the game settle them.
//
// The server does not know what the user has checked against their box. So the page leaves out what
// the server says about an option that the user has confirmed.

import { runAction, updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { sameJson } from "../base/values.js";
import { sourceTag } from "./rules-form.js";
import { relevantOptions } from "./rules.js";
import { button, buttonRow, checkbox, collapsiblePanel, note } from "./widgets.js";

// The option's `name` and `value` that were adopted last, and the stored `rules` just after that.
let lastAdoption = null;

/** Builds the notes on a score's guessed rules. On a sheet, the user can adopt another reading. */
export function guessedRules(gameType, score, labels, isSheet) {
  const guessed = relevantOptions(gameType, score.players.length, score.rules).filter(
    (option) => score.assumed.includes(option.name) && !option.isConfirmed,
  );
  // While a game is played, who would be ahead under other rules is only a distraction.
  const showsResult = isSheet || score.finished;
  const withAlternatives = guessed.filter(({ name }) => alternativesOf(score, name).length > 0);

  // The score's sentence calls some options guesses, and the user may have confirmed one of them.
  const inSentence = optionsInSentence(score);
  const isGuessed = (name) => guessed.some((option) => option.name === name);
  const showsSentence = showsResult && inSentence.every(isGuessed);
  const needsList = guessed.some(({ name }) => !showsSentence || !inSentence.includes(name));
  return [
    showsSentence && h("p", { class: "verdict" }, score.text),
    needsList && guessedList(gameType, guessed),
    showsResult && alternativesPanel(gameType, score, labels, withAlternatives, isSheet),
    isSheet && adoptionNote(gameType),
    score.winners.length > 1 && sharedWinNote(gameType),
  ];
}

const alternativesOf = (score, name) => score.alternatives.filter(({ option }) => option === name);

function optionsInSentence({ alternatives, assumed }) {
  return alternatives.length > 0 ? alternatives.map(({ option }) => option) : assumed;
}

function guessedList(gameType, guessed) {
  const names = guessed.map(({ label }) => label);
  return h("p", { class: "note guessed" }, t.listAfter(gameType.word("score.assumed"), names));
}

function alternativesPanel(gameType, score, labels, options, canAdopt) {
  if (options.length === 0) return null;
  const asScored = { ...score, totals: score.players.map(({ total }) => total), isInForce: true };
  function optionReadings(option) {
    const readings = [asScored, ...alternativesOf(score, option.name)];
    const items = readings.map((each) => readingItem(gameType, labels, option, each, canAdopt));
    return [h("h3", {}, option.label), h("ul", { class: "readings" }, items)];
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
  const label = gameType.word(`option.${option.name}.${value}`);
  function seatTotal(total, seat) {
    const name = h("span", { class: "visually-hidden" }, labels.name(seat));
    const points = h("b", { class: winners.includes(seat) && "won" }, total);
    return h("span", { class: "seat-label" }, gameType.seatIcon(seat), name, points);
  }
  const adopt = () => runAction(() => adoptReading(gameType, option, value));
  return h(
    "li",
    { "aria-current": isInForce },
    h(
      "div",
      {},
      h("p", {}, isInForce ? t.asScoredHere(label) : label),
      h("p", { class: "totals" }, totals.map(seatTotal)),
    ),
    canAdopt && button(t.adopt, adopt, { "aria-label": t.adoptReading(label) }),
  );
}

function adoptReading({ rulesRecord }, { name, storageKey }, value) {
  rulesRecord.change((rules) => {
    rules.values[storageKey] = value;
    rules.checked[storageKey] = [value];
  });
  lastAdoption = { name, value, rules: rulesRecord.current };
}

/** An adopted option has no alternatives any more, so this offers the way back to them. */
function adoptionNote({ rulesRecord, word }) {
  if (!sameJson(lastAdoption?.rules, rulesRecord.current)) return null;
  const { name, value } = lastAdoption;
  const text = t.adopted(word(`option.${name}`), word(`option.${name}.${value}`));
  const takeBack = () => runAction(() => rulesRecord.restore("undo"));
  return buttonRow(note(text), button(t.takeBack, takeBack));
}

function sharedWinNote(gameType) {
  const { rulesRecord } = gameType;
  const isConfirmed = rulesRecord.current.checked.shared_win?.[0] === true;
  function setConfirmed(isChecked) {
    updateLocally(() => rulesRecord.change((rules) => (rules.checked.shared_win = [isChecked])));
  }
  return h(
    "div",
    { id: "shared-win", role: "group", "aria-label": t.sharedWin },
    note(sourceTag(gameType, isConfirmed ? "checked" : "assumed"), t.sharedWin),
    checkbox(t.checkedAgainstBox, isConfirmed, setConfirmed),
  );
}

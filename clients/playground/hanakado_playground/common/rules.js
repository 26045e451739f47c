// Stores and reads the user's rules. Each game has one set, which its Play screen and sheet share.

import { isObject, mapOf, nullable } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { parseWholeNumber, range, sameJson } from "../base/values.js";

/**
 * Creates the record of one game's rules. It has these stored fields:
 *   values   What the user entered for each option, which may be invalid.
 *   checked  The values that the user has confirmed against their own copy of the game. The key
 *            "shared_win" is not an option. It confirms that equal totals share the win.
 *   spare    A second set of `values` that was left over from storage format 1, or null.
 */
export function createRulesRecord(shortName) {
  return new Record(
    `${shortName}-rules`,
    { values: isObject, checked: mapOf(Array.isArray), spare: nullable(isObject) },
    { values: {}, checked: {}, spare: null },
  );
}

/** Returns whether the user has changed or checked any of a game's rules. */
export function hasOwnRules({ rulesRecord }) {
  const { values, checked } = rulesRecord.current;
  return Object.keys({ ...values, ...checked }).length > 0;
}

/** This rule is not an option, so the server cannot be told that the user has confirmed it. */
export const isSharedWinConfirmed = ({ rulesRecord }) =>
  rulesRecord.current.checked.shared_win?.[0] === true;

/** Returns the `confirmed` of a request. It takes the same arguments as `relevantOptions`. */
export function confirmedOptions(gameType, playerCount, stateRules) {
  const options = relevantOptions(gameType, playerCount, stateRules);
  return options.filter(({ isConfirmed }) => isConfirmed).map(({ name }) => name);
}

/**
 * Returns the options that can affect a game with `playerCount` players. Their values come from
 * `stateRules` if that is given, and otherwise from the user's rules.
 *
 * Every option is treated as a list, so an option with a single value is a list of one. Each has
 * the fields that the catalog gives it, and these:
 *   name         Its name in the API.
 *   label        Its name for the user.
 *   storageKey   Its key in the record of rules.
 *   isList       Whether the API takes a list for it.
 *   defaults     Its default values.
 *   entries      What was entered for each value.
 *   values       The parsed entries, with null for an invalid one.
 *   usedIndexes  The indexes of the values that can affect the game.
 *   isValid      Whether all of those values are valid.
 *   isConfirmed  Whether the user has confirmed all of those values.
 *   tag          The source of the default, or else "changed" or "checked".
 */
export function relevantOptions(gameType, playerCount, stateRules) {
  const names = Object.keys(gameType.rules);
  const options = names.map((name) => readOption(gameType, name, playerCount, stateRules));

  // Whether a value is used can depend on the number of players, or on another option.
  const settings = { players: playerCount };
  for (const option of options) settings[option.name] = option.values[0];

  const { checked } = gameType.rulesRecord.current;
  for (const option of options) {
    const usedIndexes = findUsedIndexes(option, settings);
    const usedValues = (values) => inServersOrder(option, usedIndexes.map((i) => values[i]));
    const hasValues = (values = []) => sameJson(usedValues(values), usedValues(option.values));
    option.usedIndexes = usedIndexes;
    option.isValid = usedIndexes.every((index) => option.values[index] !== null);
    option.isConfirmed = option.isValid && hasValues(checked[option.storageKey]);
    if (option.isConfirmed) option.tag = "checked";
    else if (hasValues(option.defaults)) option.tag = option.source;
    else option.tag = "changed";
  }
  return options.filter((option) => option.usedIndexes.length > 0);
}

const inServersOrder = ({ isSorted }, values) =>
  isSorted ? values.toSorted((one, other) => other - one) : values;

/** Returns an option's value as a list, which is how `checked` stores it. */
export const asList = (value) => (Array.isArray(value) ? value : [value]);

function readOption(gameType, name, playerCount, stateRules) {
  const option = gameType.rules[name];
  // Some options have a separate default, and a separate stored value, for each number of players.
  const dependsOnPlayerCount = isObject(option.default);
  const storageKey = dependsOnPlayerCount ? `${name}/${playerCount}` : name;
  const defaultValue = dependsOnPlayerCount ? option.default[playerCount] : option.default;
  const usersValue = gameType.rulesRecord.current.values[storageKey];

  const defaults = asList(defaultValue);
  const given = asList(stateRules?.[name] ?? usersValue ?? defaultValue);
  const entries = defaults.map((_, index) => given[index] ?? "");
  const values = entries.map((entry) => parseEntry(option, entry));
  const isList = Array.isArray(defaultValue);
  const label = gameType.word(`option.${name}`);
  return { ...option, name, label, storageKey, isList, defaults, entries, values };
}

function parseEntry({ choices, max }, entry) {
  if (choices) return choices.includes(entry) ? entry : null;
  return parseWholeNumber(entry, max);
}

function findUsedIndexes(option, settings) {
  const metConditions = option.unusedWhen.filter((condition) =>
    condition.values.includes(settings[condition.setting]),
  );
  // A condition lists the unused entries, counted from 1. An empty list means the whole option.
  const isUnused = (index) =>
    metConditions.some(({ entries }) => entries.length === 0 || entries.includes(index + 1));
  return range(option.values.length).filter((index) => !isUnused(index));
}

/**
 * Converts the result of `relevantOptions` to the `rules` of a request, or returns null if an
 * option is invalid. The default is sent in place of each unused value.
 */
export function rulesForRequest(options) {
  if (options.some((option) => !option.isValid)) return null;
  const rules = {};
  for (const option of options) {
    const { name, isList, defaults, values, usedIndexes } = option;
    const sent = defaults.map((defaultValue, index) =>
      usedIndexes.includes(index) ? values[index] : defaultValue,
    );
    rules[name] = isList ? inServersOrder(option, sent) : sent[0];
  }
  return rules;
}

/** Returns whether any of the values that the form shows for an option differs from its default. */
export function isChanged({ usedIndexes, values, defaults }) {
  return usedIndexes.some((index) => values[index] !== defaults[index]);
}

/** Resets the values that the form shows for an option in the stored `rules`, and no others. */
export function resetOption(rules, { storageKey, usedIndexes, entries, defaults }) {
  const reset = entries.map((entry, i) => (usedIndexes.includes(i) ? defaults[i] : entry));
  if (sameJson(reset, defaults)) delete rules.values[storageKey];
  else rules.values[storageKey] = reset;
}

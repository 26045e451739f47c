// The owner's rules: one set for each game, which Play and the sheet share.

import { mapOf, object, orNull } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { range, wholeNumber } from "../base/values.js";

/** `values` are as typed, and `checked` has what the owner has seen in the box. */
export const ownersRules = (game) =>
  new Record(
    `${game}-rules`,
    { values: object, checked: mapOf(Array.isArray), spare: orNull(object) },
    { values: {}, checked: {}, spare: null },
  );

/**
 * The options that matter to so many players, as the owner set them or as a state has them
 * `inForce`. Each is a row of boxes, a single one unless it is a table:
 *   typed, values   by box; a value is null where what was typed will not do
 *   boxes           the indexes of those that matter
 */
export function optionsFor(game, players, inForce) {
  const all = Object.keys(game.rules).map((name) => readOption(game, name, players, inForce));
  const settings = { players, ...Object.fromEntries(all.map((o) => [o.name, o.values[0]])) };
  const { checked } = game.ownersRules.now;
  for (const option of all) {
    const cases = option.idle.filter(({ setting, values }) => values.includes(settings[setting]));
    const isIdle = (box) => cases.some(({ entries }) => !entries[0] || entries.includes(box + 1));
    const isAll = (list) => option.boxes.every((box) => option.values[box] === list?.[box]);
    option.boxes = range(option.values.length).filter((box) => !isIdle(box));
    option.isSound = option.boxes.every((box) => option.values[box] !== null);
    option.isChecked = option.isSound && isAll(checked[option.key]);
    option.standing = isAll(option.standard) ? option.source : "changed";
    if (option.isChecked) option.standing = "checked";
  }
  return all.filter(({ boxes }) => boxes.length > 0);
}

function readOption(game, name, players, inForce) {
  const option = game.rules[name];
  const goesByPlayers = object(option.default);
  const key = goesByPlayers ? `${name}/${players}` : name;
  const standard = goesByPlayers ? option.default[players] : option.default;
  const given = [inForce?.[name] ?? game.ownersRules.now.values[key] ?? standard].flat();
  const typed = [standard].flat().map((_, box) => given[box] ?? "");
  const valueOf = (entry) =>
    option.choices
      ? (option.choices.find((choice) => choice === entry) ?? null)
      : wholeNumber(entry, option.most);
  const isTable = Array.isArray(standard);
  const values = typed.map(valueOf);
  return { ...option, name, key, isTable, standard: [standard].flat(), typed, values };
}

/** As a request's `rules`, or null while a box will not do. Idle boxes send their default. */
export function asRequest(options) {
  if (!options.every(({ isSound }) => isSound)) return null;
  const entry = ({ name, isTable, standard, values, boxes }) => {
    const sent = standard.map((value, box) => (boxes.includes(box) ? values[box] : value));
    return [name, isTable ? sent : sent[0]];
  };
  return Object.fromEntries(options.map(entry));
}

// Stores what both games' score sheets have in common, which is their players and their id.

import { runAction } from "../base/actions.js";
import { t } from "../base/i18n.js";
import { isNumber, isString } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { randomSeed, range, sameJson } from "../base/values.js";
import { nameInput, seatLabels } from "./seats.js";
import { collapsiblePanel, formField, playerCountField } from "./widgets.js";

// The same people often play both games, so a new sheet gets the names that were typed last.
const lastNames = new Record("names", { names: [isString] }, { names: [] });
const blankFieldsByRecord = new Map();

/**
 * Creates the record of a game's sheet. Besides the game's own fields, it has the players' typed
 * `names`, and an `id` that changes each time that the sheet is cleared. The `settings` and
 * the `blankFields` are its first value, and clearing the sheet resets only the `blankFields`.
 */
export function createSheetRecord(gameType, shape, settings, blankFields) {
  const record = new Record(
    `${gameType.shortName}-sheet`,
    { ...shape, id: isNumber, names: [isString] },
    { ...settings, ...blankFields, id: 0, names: [] },
    (sheet) => sheet.id,
  );
  blankFieldsByRecord.set(record, blankFields);
  return record;
}

const isBlank = (record, sheet) =>
  sameJson(sheet, { ...sheet, ...blankFieldsByRecord.get(record) });

/** Makes the sheet in `record` a new sheet without entries. */
export function clearSheet(record) {
  const { names } = lastNames.current;
  record.change((sheet) => {
    if (isBlank(record, sheet)) return;
    Object.assign(sheet, blankFieldsByRecord.get(record), { id: randomSeed() });
    if (names.length > 0) sheet.names = names;
  });
}

/** Gives typed names to their own sheet, and to the other game's unless that has entries. */
function storeNames(ownRecord, names, undoGroup) {
  lastNames.amend((stored) => (stored.names = names));
  for (const record of blankFieldsByRecord.keys()) {
    record.change((sheet) => {
      if (record === ownRecord || isBlank(record, sheet)) sheet.names = names;
    }, undoGroup);
  }
}

/** Returns the `seatLabels` of the sheet in `record`. */
export function labelsOfSheet(gameType, { current }) {
  return seatLabels(gameType, current.players, current.names);
}

/** Builds the controls for the number of players on a sheet, and for their names. */
export function playersForm(gameType, record) {
  const { players, names } = record.current;
  const setPlayers = (count) => runAction(() => record.change((sheet) => (sheet.players = count)));
  const setNames = (typed, undoGroup) => runAction(() => storeNames(record, typed, undoGroup));
  const nameFields = range(players).map((seat) =>
    formField(gameType.seatIcon(seat), nameInput(gameType, names, seat, setNames)),
  );
  return [
    playerCountField(gameType, players, setPlayers),
    collapsiblePanel({ id: "names" }, t.names, nameFields),
  ];
}

// Stores what both games' score sheets have in common, which is their players and their id.

import { runAction } from "../base/actions.js";
import { t } from "../base/i18n.js";
import { isNumber, isString } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { randomSeed, range, sameJson } from "../base/values.js";
import { nameInput, seatLabels } from "./seats.js";
import { collapsiblePanel, formField, playerCountField } from "./widgets.js";

/**
 * Creates the record of a game's sheet. Besides the game's own fields, it has the players' typed
 * `names`, and an `id` that changes each time that the sheet is cleared.
 */
export function createSheetRecord(gameType, shape, initialValue) {
  return new Record(
    `${gameType.shortName}-sheet`,
    { ...shape, id: isNumber, names: [isString] },
    { ...initialValue, id: 0, names: [] },
    (sheet) => sheet.id,
  );
}

/** Resets the `blankFields` of the sheet in `record` to their blank values, as a new sheet. */
export function clearSheet(record, blankFields) {
  record.change((sheet) => {
    const isBlank = sameJson(sheet, { ...sheet, ...blankFields });
    if (!isBlank) Object.assign(sheet, blankFields, { id: randomSeed() });
  });
}

/** Returns the `seatLabels` of the sheet in `record`. */
export function labelsOfSheet(gameType, { current }) {
  return seatLabels(gameType, current.players, current.names);
}

/** Builds the controls for the number of players on a sheet, and for their names. */
export function playersForm(gameType, record) {
  const { players, names } = record.current;
  function setFields(fields, undoGroup) {
    runAction(() => record.change((sheet) => Object.assign(sheet, fields), undoGroup));
  }
  const setNames = (typedNames, undoGroup) => setFields({ names: typedNames }, undoGroup);
  const nameFields = range(players).map((seat) =>
    formField(gameType.seatIcon(seat), nameInput(gameType, names, seat, setNames)),
  );
  return [
    playerCountField(gameType, players, (count) => setFields({ players: count })),
    collapsiblePanel({ id: "names" }, t.names, nameFields),
  ];
}

// Stores what both games' score sheets have in common, which is their players and their id.

import { runAction } from "../base/actions.js";
import { t } from "../base/i18n.js";
import { isNumber, isString } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { randomSeed, range, sameJson } from "../base/values.js";
import { nameInput, seatLabels } from "./seats.js";
import { collapsiblePanel, formField, playerCountField } from "./widgets.js";

const allSheets = [];

/**
 * The record of a game's sheet. Besides the game's own fields, it has the players' typed `names`,
 * and an `id` that changes each time that the sheet is cleared.
 */
export class SheetRecord extends Record {
  #gameType;
  #blankFields;

  /** The `settings` and the `blankFields` are its first value. `clear` resets only the latter. */
  constructor(gameType, shape, settings, blankFields) {
    super(
      `${gameType.shortName}-sheet`,
      { ...shape, id: isNumber, names: [isString] },
      { ...settings, ...blankFields, id: 0, names: [] },
      (sheet) => sheet.id,
    );
    this.#gameType = gameType;
    this.#blankFields = blankFields;
    allSheets.push(this);
  }

  /**
   * The typed names. The same people often play both games, so a sheet that has neither names nor
   * entries shows those of the other game's sheet. They become its own with its first entry.
   */
  get names() {
    const { names } = this.current;
    if (names.length > 0 || !this.#isBlank(this.current)) return names;
    return allSheets.find((other) => other.current.names.length > 0)?.current.names ?? [];
  }

  /** The `seatLabels` of the sheet. */
  get labels() {
    return seatLabels(this.#gameType, this.current.players, this.names);
  }

  change(mutate, undoGroup) {
    super.change((sheet) => {
      const { names } = this;
      mutate(sheet);
      if (sheet.names.length === 0 && !this.#isBlank(sheet)) sheet.names = names;
    }, undoGroup);
  }

  /** Starts a new sheet without entries, for the same players. */
  clear() {
    this.change((sheet) => {
      if (!this.#isBlank(sheet)) Object.assign(sheet, this.#blankFields, { id: randomSeed() });
    });
  }

  #isBlank(sheet) {
    return sameJson(sheet, { ...sheet, ...this.#blankFields });
  }
}

/** Builds the controls for a sheet's players. `changeEntries(mutate)` changes their number. */
export function playersForm(gameType, record, changeEntries) {
  const { players } = record.current;
  const setPlayers = (count) => changeEntries((sheet) => (sheet.players = count));
  function setNames(typed, undoGroup) {
    runAction(() => record.change((sheet) => (sheet.names = typed), undoGroup));
  }
  const nameFields = range(players).map((seat) =>
    formField(gameType.seatIcon(seat), nameInput(gameType, record.names, seat, setNames)),
  );
  return [
    playerCountField(gameType, players, setPlayers),
    collapsiblePanel({ id: "names" }, t.names, nameFields),
  ];
}

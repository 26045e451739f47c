// Converts the records of storage format 3 to format 4.
//
// In format 3, the page ran Detective's race itself, and its bots had no levels. Nekonoko's sheet
// had no flowers on its field, and a record did not list its latest writes.

const LEVEL_OF_OLD_BOTS = 3;

/** Returns the stored fields of one record in format 4. It may throw if they are damaged. */
export function convertFormat3({ now, past, future, dropped }, recordName) {
  const convert = (value) => valueFromFormat3(value, recordName);
  return {
    format: 4,
    now: convert(now),
    past: past.map(convert),
    future: future.map(convert),
    dropped: dropped.map((entry) => ({ ...entry, value: convert(entry.value) })),
    revision: 0,
    writes: [],
  };
}

/** Returns one value of a record in format 4. */
export function valueFromFormat3(value, recordName) {
  return CONVERTERS[recordName]?.(value) ?? value;
}

const CONVERTERS = {
  "nekonoko-sheet": (sheet) => ({ ...sheet, flowersLeft: {} }),
  "detective-setup": (setup) => ({ ...setup, level: LEVEL_OF_OLD_BOTS }),
  // A game without a `record` is handed to the referee when it is first shown.
  "detective-game": ({ game, draft }) => ({
    game: game && { id: game.secret, level: LEVEL_OF_OLD_BOTS, state: game.state, record: null },
    draft: draft && { id: draft.secret, round: draft.round, digits: draft.digits },
  }),
};

// Converts the records of storage format 4 to the current format.
//
// In format 4, every Nekonoko sheet with entries was scored as a complete table, and none counted
// the kittens that were set aside. All the moves of a game counted as those of its current players.

/** Returns the stored fields of one record in format 5. It may throw if they are damaged. */
export function convertFormat4(stored, recordName) {
  const convert = CONVERTERS[recordName] ?? ((value) => value);
  return {
    ...stored,
    format: 5,
    now: convert(stored.now),
    past: stored.past.map(convert),
    future: stored.future.map(convert),
    dropped: stored.dropped.map((entry) => ({ ...entry, value: convert(entry.value) })),
  };
}

const CONVERTERS = {
  "nekonoko-game": ({ game }) => ({ game: game && { ...game, formerPlayers: [] } }),
  "nekonoko-sheet": (sheet) => ({
    ...sheet,
    holdings: sheet.holdings.map((held) => ({ ...held, setAside: 0 })),
    countsSetAside: false,
    isComplete: sheet.holdings.length > 0 || Object.keys(sheet.owners).length > 0,
  }),
};

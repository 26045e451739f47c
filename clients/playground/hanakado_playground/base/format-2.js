// Converts the records of storage format 2 to format 3.
//
// Format 2 had no names for players, no ids for sheets, and only two kinds of bot.

const SEAT_BY_OLD_KIND = { human: "human", gentle: 2, strong: 5 };

/**
 * Returns the stored fields of one record in format 3. It may throw if they are damaged. `identify`
 * returns the id of the game or sheet that a value in format 3 belongs to.
 */
export function convertFormat2({ now, past, future, dropped }, recordName, identify) {
  const convert = CONVERTERS[recordName] ?? ((value) => value);
  return {
    format: 3,
    now: convert(now),
    past: past.map(convert),
    future: future.map(convert),
    dropped: dropped.map(convert).map((value) => ({ value, offeredIn: identify(value) })),
  };
}

const CONVERTERS = {
  "nekonoko-setup": withSeatsAndNames,
  "nekonoko-game": ({ game }) => ({ game: game && withSeatsAndNames(game) }),
  "nekonoko-sheet": withIdAndNames,
  "detective-sheet": withIdAndNames,
};

function withSeatsAndNames(value) {
  return { ...value, seats: value.seats.map((kind) => SEAT_BY_OLD_KIND[kind]), names: [] };
}

function withIdAndNames(sheet) {
  return { ...sheet, id: 0, names: [] };
}

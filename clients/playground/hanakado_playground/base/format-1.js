// Converts storage format 1 to the records of format 2.
//
// Format 1 kept every screen under one key, and the Play screen and the sheet had separate rules.

import { sameJson } from "./values.js";

/** The `localStorage` key that holds all the data of format 1. */
export const FORMAT_1_KEY = "hanakado";

const OPTIONS_THAT_SHEETS_IGNORE = ["bare_cell", "corner_jump", "hidden_holdings"];

/**
 * Returns the history of one record as a list of values, oldest first. The list is empty if format
 * 1 has nothing for that record. Throws if `text` is not in format 1.
 */
export function historyFromFormat1(text, recordName) {
  const stored = JSON.parse(text);
  if (stored.format !== 1) throw new TypeError("not format 1");
  const converted = CONVERTERS[recordName]?.(stored) ?? [];
  return Array.isArray(converted) ? converted : [converted];
}

// Each converter returns the record's value, a list of its values, or nothing.
const CONVERTERS = {
  settings: ({ settings }) => settings,

  "nekonoko-setup": ({ nekonoko: play }) => play && { players: play.players, seats: play.seats },
  "nekonoko-game": ({ nekonoko: play }) => play?.game && nekonokoGameHistory(play.game),
  "nekonoko-sheet": ({ "nekonoko-sheet": sheet }) => sheet && nekonokoSheet(sheet),
  "nekonoko-rules": ({ nekonoko: play, "nekonoko-sheet": sheet }) =>
    mergeRules(play, sheet, sheet && hasNekonokoEntries(sheet)),

  "detective-setup": ({ detective: play }) => play && { players: play.players },
  "detective-game": ({ detective: play }) => play?.game && detectiveGame(play.game),
  "detective-sheet": ({ "detective-sheet": sheet }) =>
    sheet && { players: sheet.players, byCount: sheet.byCount, rounds: sheet.rounds },
  "detective-rules": ({ detective: play, "detective-sheet": sheet }) =>
    mergeRules(play, sheet, sheet && hasDetectiveEntries(sheet)),
};

/** Returns the game at each turn of a human, which is where Undo stops, and then as it is now. */
function nekonokoGameHistory({ seats, seed, state: lastState, turns }) {
  const states = [...turns.map((turn) => turn.before), lastState];
  const moves = turns.map(({ move }) => ({ id: move.id, dice: move.dice }));
  const history = [];
  for (const [ply, state] of states.entries()) {
    if (state === lastState || seats[state.to_move[0]] === "human") {
      history.push({ game: { seats, seed, start: states[0], moves: moves.slice(0, ply), state } });
    }
  }
  return history;
}

function nekonokoSheet({ players, byPoints, owners, holdings }) {
  // Format 1 stored points as numbers, and counted a blank input as 0. Now they are stored as
  // typed.
  function pointsAsText(points) {
    if (byPoints) return String(points ?? 0);
    return points ? String(points) : "";
  }
  const converted = holdings.map((held) => ({ ...held, points: pointsAsText(held.points) }));
  return { players, byPoints, owners, holdings: converted };
}

function detectiveGame({ state, secret, race: { digits, ...race } }) {
  // Format 1 broke ties by seat. These tie-breakers give the same order.
  const lots = state.players.map((_, seat) => seat / 10);
  const draft = { secret, round: state.round, digits };
  return { game: { state, secret, race: { lots, ...race } }, draft };
}

function hasNekonokoEntries({ owners, holdings }) {
  const holdsAnything = ({ captured, points, flowers }) =>
    [captured, points, ...Object.values(flowers)].some(Boolean);
  return Object.keys(owners).length > 0 || holdings.some(holdsAnything);
}

const hasDetectiveEntries = ({ rounds }) =>
  rounds.flat().some(({ card, guess, correct }) => card || guess || correct !== null);

/**
 * Merges the rules of the Play screen and of the sheet, so that the sheet keeps its score. If any
 * of the Play screen's rules are lost that way, all of them are kept as the `spare` set.
 */
function mergeRules(play, sheet, sheetHasEntries) {
  const playRules = ruleEntries(play);
  const sheetRules = ruleEntries(sheet);
  const keepsSheetScore = ([key]) =>
    !sheetHasEntries ||
    OPTIONS_THAT_SHEETS_IGNORE.includes(key) ||
    (key.startsWith("piles") && key !== `piles/${sheet.players}`);
  const values = Object.fromEntries([...playRules.filter(keepsSheetScore), ...sheetRules]);
  const keepsAllPlayRules = playRules.every(([key, value]) => sameJson(values[key], value));
  return { values, checked: {}, spare: keepsAllPlayRules ? null : Object.fromEntries(playRules) };
}

/**
 * Returns a screen's rules as pairs of key and value, in format 2. The key of `piles`
 * ends in the number of players, which is the number of piles.
 */
function ruleEntries(screen) {
  return Object.entries(screen?.rules ?? {}).map(([name, value]) => {
    const key = name === "piles" ? `piles/${value.length}` : name;
    return [key, value ?? ""];
  });
}

// Reads format 1, in which one key held every screen, and Play and the sheet each had their rules.

import { same } from "./values.js";

export const FORMAT_1_KEY = "hanakado";

const PLAY_ONLY = ["bare_cell", "corner_jump", "hidden_holdings"];

/** The steps of the record `name`, oldest first, if any. Throws if `text` is not format 1. */
export function fromFormat1(text, name) {
  const all = JSON.parse(text);
  if (all.format !== 1) throw new TypeError("not format 1");
  return [READERS[name](all) ?? []].flat();
}

const READERS = {
  settings: ({ settings }) => settings,

  "nekonoko-setup": ({ nekonoko: play }) => play && { players: play.players, seats: play.seats },
  "nekonoko-game": ({ nekonoko: play }) => play?.game && nekonokoSteps(play.game),
  "nekonoko-sheet": ({ "nekonoko-sheet": sheet }) => sheet && nekonokoSheet(sheet),
  "nekonoko-rules": ({ nekonoko: play, "nekonoko-sheet": sheet }) =>
    oneSetOfRules(play, sheet, sheet && hasNekonokoEntries(sheet)),

  "detective-setup": ({ detective: play }) => play && { players: play.players },
  "detective-game": ({ detective: play }) => play?.game && detectiveGame(play.game),
  "detective-sheet": ({ "detective-sheet": sheet }) =>
    sheet && { players: sheet.players, byCount: sheet.byCount, rounds: sheet.rounds },
  "detective-rules": ({ detective: play, "detective-sheet": sheet }) =>
    oneSetOfRules(play, sheet, sheet && hasDetectiveEntries(sheet)),
};

/** Undo went back to each turn of a person's. */
function nekonokoSteps({ seats, seed, state: last, turns }) {
  const states = [...turns.map(({ before }) => before), last];
  const moves = turns.map(({ move: { id, dice } }) => ({ id, dice }));
  return states
    .map((state, ply) => ({
      game: { seats, seed, start: states[0], moves: moves.slice(0, ply), state },
    }))
    .filter(({ game: { state } }) => state === last || seats[state.to_move[0]] === "human");
}

function nekonokoSheet({ players, byPoints, owners, holdings }) {
  // Points began at 0, and a blank box counted as 0.
  const typed = (points) => String(byPoints ? (points ?? 0) : points || "");
  const held = holdings.map((seat) => ({ ...seat, points: typed(seat.points) }));
  return { players, byPoints, owners, holdings: held };
}

function detectiveGame({ state, secret, race: { digits, ...race } }) {
  const lots = state.players.map((_, seat) => seat / 10); // ties went by seat
  const draft = { secret, round: state.round, digits };
  return { game: { state, secret, race: { lots, ...race } }, draft };
}

const hasNekonokoEntries = ({ owners, holdings }) =>
  Object.keys(owners).length > 0 ||
  holdings.some((held) =>
    [held.captured, held.points, ...Object.values(held.flowers)].some(Boolean),
  );

const hasDetectiveEntries = ({ rounds }) =>
  rounds.flat().some(({ card, guess, correct }) => card || guess || correct !== null);

/** A sheet keeps its score. If that leaves out some of Play's rules, they become the spare set. */
function oneSetOfRules(play, sheet, sheetHasEntries) {
  const keyed = ([name, value]) => [name === "piles" ? `piles/${value.length}` : name, value ?? ""];
  const [ofPlay, ofSheet] = [play, sheet].map((part) =>
    Object.entries(part?.rules ?? {}).map(keyed),
  );
  const changesNoSheet = ([key]) =>
    !sheetHasEntries ||
    PLAY_ONLY.includes(key) ||
    (key.startsWith("piles") && key !== `piles/${sheet.players}`);
  const values = Object.fromEntries([...ofPlay.filter(changesNoSheet), ...ofSheet]);
  const keepsAll = ofPlay.every(([key, value]) => same(values[key], value));
  return { values, checked: {}, spare: keepsAll ? null : Object.fromEntries(ofPlay) };
}

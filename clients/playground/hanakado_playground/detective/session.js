// Stores the current game of Four Corner Detective, and makes the calls that advance it.
//
// The page is the host, so it keeps the cards and the secret seed. It also decides the order of
// answering, as the arena does: whoever uses fewer touches answers first, and ties are broken at
// random. Unlike a bot, a person can read the picture, and so may answer without any touch.

import { integerBetween, isNumber, isObject, isString, nullable } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { randomSeed } from "../base/values.js";
import { GameSession, pauseForBot } from "../common/session.js";
import { detective, scoreFields } from "./game.js";

/** The person always has this seat, and bots have all the others. */
export const HUMAN_SEAT = 0;

const MAX_BOT_TOUCHES = 5;

/** The choices in the "New game" panel. */
export const setupRecord = new Record(
  "detective-setup",
  { players: integerBetween(1, 5) },
  { players: 3 },
);

// A game's `race` holds the data that decides the order of answering in one round.
const RACE_SHAPE = {
  botTouches: [isNumber], // How often each seat's bot touches its card before it answers.
  lots: [isNumber], // A random number below 1 for each seat, which breaks ties.
  touches: isNumber, // How often the person has touched their card.
  feeling: nullable({ readings: [isNumber], sigma: isNumber }), // The person's last `feel` result.
};

const RECORD_SHAPE = {
  game: nullable({ state: isObject, secret: isNumber, race: RACE_SHAPE }),
  // The `draft` has the digits that the person has chosen so far. It is outside `game`, so that
  // choosing a digit does not discard a bot's move.
  draft: nullable({ secret: isNumber, round: isNumber, digits: [isString] }),
};

const secretOfGame = ({ game }) => game?.secret ?? null;

/** The game on the Play screen. Its snapshots have a `state`, a `picture` and a `score`. */
export const session = new GameSession(
  new Record("detective-game", RECORD_SHAPE, { game: null, draft: null }, secretOfGame),
  fetchDisplayData,
);

async function fetchDisplayData({ state, race }, known) {
  // While the card may be seen, the picture shows its true outline instead of the felt one.
  const readings = state.may_look || state.finished ? undefined : race.feeling?.readings;
  const [picture, score] = await Promise.all([
    detective.call("render", { state, player: HUMAN_SEAT, readings }),
    known?.score ?? detective.call("score", { state, ...scoreFields(state) }),
  ]);
  return { state, picture, score };
}

/** Returns the game to store for a `state`, with a new secret seed and a new race. */
export function createGame(state) {
  return { state, secret: randomSeed(), race: createRace(state) };
}

function createRace({ players }) {
  return {
    botTouches: players.map(() => 1 + Math.floor(Math.random() * MAX_BOT_TOUCHES)),
    lots: players.map(() => Math.random()),
    touches: 0,
    feeling: null,
  };
}

/**
 * Returns the seat that answers next if the person touches no more, or undefined after the game.
 */
export function nextToAnswer({ state, race }) {
  function answerTime(seat) {
    const touches = seat === HUMAN_SEAT ? race.touches : race.botTouches[seat];
    return touches + race.lots[seat];
  }
  return state.to_move.toSorted((one, other) => answerTime(one) - answerTime(other))[0];
}

function fetchFeeling({ state, secret }, seat, touches) {
  return detective.call("feel", { state, player: seat, touches, seed: secret });
}

/** Lets the person touch their card once more, and stores what they feel. */
export async function touchCard({ game, score }) {
  const touches = game.race.touches + 1;
  const feeling = await fetchFeeling(game, HUMAN_SEAT, touches);
  const nextGame = { ...game, race: { ...game.race, touches, feeling } };
  await session.advance(game, nextGame, { known: { score }, isUndoStep: false });
}

/** Applies an answer to `game`, and stores the result. Set `isUndoStep` for the person's answer. */
export async function submitAnswer(game, move, { isUndoStep }) {
  const request = { state: game.state, move, ...scoreFields(game.state, ["score"]) };
  const { state, score } = await detective.call("apply", request);
  const race = state.round === game.state.round ? game.race : createRace(state);
  await session.advance(game, { ...game, state, race }, { known: { score }, isUndoStep });
}

/** Lets a bot answer if it is the next to do so. Returns whether one did. */
export async function playBotMove() {
  if (!session.isUpToDate) return false;
  const { game } = session;
  const seat = nextToAnswer(game);
  if (seat === undefined || seat === HUMAN_SEAT) return false;
  const feeling = await fetchFeeling(game, seat, game.race.botTouches[seat]);
  const request = { state: game.state, player: seat, ...feeling, seed: game.secret };
  const [{ move }] = await Promise.all([detective.call("suggest", request), pauseForBot()]);
  await submitAnswer(game, move, { isUndoStep: false });
  return true;
}

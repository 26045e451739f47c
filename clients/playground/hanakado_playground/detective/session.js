// Stores the current game of Four Corner Detective, and passes the person's actions to the referee.
//
// The page is the referee's host. It keeps the record, and Undo returns to an earlier one.

import { fetchForCurrentInputs } from "../base/actions.js";
import { integerBetween, isNumber, isObject, isString, nullable } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { randomSeed } from "../base/values.js";
import { DEFAULT_LEVEL } from "../common/seats.js";
import { GameSession } from "../common/session.js";
import { detective, fetchScore, wordingOfState } from "./game.js";

/** The person always has this seat, and bots have all the others. */
export const HUMAN_SEAT = 0;

/** The choices in the "New game" panel. */
export const setupRecord = new Record(
  "detective-setup",
  { players: integerBetween(1, 5), level: isNumber },
  { players: 3, level: DEFAULT_LEVEL },
);

const RECORD_SHAPE = {
  game: nullable({
    id: isNumber,
    level: isNumber, // The level of all the bots.
    state: isObject, // The full state before the answers that only the referee knows.
    record: nullable(isObject), // The referee's record, or null until it has been given `state`.
  }),
  // The `draft` has the digits that the person has chosen so far. It is outside `game`, so that
  // choosing a digit does not discard a touch that is on its way.
  draft: nullable({ id: isNumber, round: isNumber, digits: [isString] }),
};

/**
 * The game on the Play screen. Its snapshots have the referee's `message` for the person, a
 * `picture` and a `score`. The message has a score too, but a record fixes its language and its
 * confirmed rules. Just after an answer, `wasBeatenByLot` says whether a lot put a bot before it.
 */
export const session = new GameSession(
  new Record("detective-game", RECORD_SHAPE, { game: null, draft: null }, idOfGame),
  { fetchDisplayData, wordingOf: ({ state }) => wordingOfState(state) },
);

function idOfGame({ game }) {
  return game?.id ?? null;
}

/** Returns the game to store for a full `state` and a set-up. */
export function createGame(state, { level }) {
  return { id: randomSeed(), level, state, record: null };
}

function callReferee(operation, request) {
  return detective.call(`referee/${operation}`, { ...request, include: ["picture"] });
}

async function fetchDisplayData(game, wording) {
  const { level, state, record } = game;
  const seats = state.players.map((_, seat) => (seat === HUMAN_SEAT ? {} : { level }));
  const ruling = await (record
    ? callReferee("show", { record })
    : callReferee("start", { seats, state }));
  return snapshotOf(ruling, game, wording);
}

async function snapshotOf({ record, seats }, game, wording, knownScore) {
  const message = seats[HUMAN_SEAT];
  // The view that follows a round hides only the cards, and they never change.
  const hasMovedOn = message.state.ply !== game.state.ply;
  const { players } = game.state;
  const state = hasMovedOn ? { ...message.state, players, viewer: null } : game.state;
  const score = knownScore ?? (await fetchScore(message.state, wording));
  const picture = await pictureOf(message);
  return { game: { ...game, state, record }, wording, message, picture, score };
}

/** Returns the seats that are known to have answered in the open round, in that order. */
export function seatsThatAnswered({ state, events }) {
  const thisRound = events.slice(events.findLastIndex(({ kind }) => kind === "round") + 1);
  // A game that began in mid-round has its first answers in the state, and not as events.
  const inState = (state.answers[state.round - 1] ?? []).map(({ player }) => player);
  return [...new Set([...inState, ...thisRound.map(({ seat }) => seat)])];
}

/** A message's view lacks the open round's answers, so its own picture leaves their piles free. */
async function pictureOf(message) {
  const { state, feeling, picture } = message;
  const seats = seatsThatAnswered(message);
  if (!feeling || seats.length === 0) return picture;
  const { rules, players, viewer, round } = state;
  const hiddenAnswers = seats.map((player) => ({ player, guess: null }));
  const answers = [...state.answers.slice(0, round - 1), hiddenAnswers];
  const view = { rules, players, viewer, answers };
  return detective.call("render", { state: view, player: HUMAN_SEAT, readings: feeling.readings });
}

function act({ game, message }, action) {
  const request = { seat: HUMAN_SEAT, action: { ticket: message.ticket, ...action } };
  return callReferee("act", { record: game.record, ...request });
}

/** Lets the person touch their card once more, and stores the result. */
export async function touchCard(snapshot) {
  const { game, wording, score } = snapshot;
  const ruling = await act(snapshot, { touch: true });
  session.advance(game, await snapshotOf(ruling, game, wording, score), { isUndoStep: false });
}

/** Gives the answer whose digits are on the screen, and stores the result. */
export async function submitAnswer(snapshot) {
  const { game, wording } = snapshot;
  async function fetchSnapshot(digits) {
    if (!digits.every(Boolean)) return null; // Another tab has gone on to another round.
    return snapshotOf(await act(snapshot, { move: { guess: digits.join("") } }), game, wording);
  }
  const next = await fetchForCurrentInputs(() => chosenDigits(game), fetchSnapshot);
  if (!next) return;
  // A bot that was first without having been announced took as many touches as the person.
  const place = next.score.rounds.at(-1).findIndex(({ player }) => player === HUMAN_SEAT);
  const wasBeatenByLot = place > seatsThatAnswered(snapshot.message).length;
  session.advance(game, { ...next, wasBeatenByLot }, { isUndoStep: true });
}

/** Returns the digit that was chosen for each corner in this round, or "" where none was. */
export function chosenDigits({ id, state }) {
  const { draft } = session.record.current;
  const isForThisRound = draft?.id === id && draft.round === state.round;
  return isForThisRound ? draft.digits : Array(detective.cornerCount).fill("");
}

/** Stores the digit for one corner in the round that `game` has reached. */
export function chooseDigit(game, corner, digit) {
  session.record.amend((stored) => {
    const digits = chosenDigits(game).with(corner, digit);
    stored.draft = { id: game.id, round: game.state.round, digits };
  });
}

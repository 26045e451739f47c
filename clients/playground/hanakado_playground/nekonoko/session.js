// Stores the current game of Nekonoko, and makes the calls that advance it.

import { sleep } from "../base/api.js";
import { prefersReducedMotion } from "../base/dom.js";
import { integerBetween, isNumber, isObject, nullable } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { INCLUDE_FOR_A_SCORE } from "../common/scores.js";
import { DEFAULT_LEVEL, seatLabels } from "../common/seats.js";
import { GameSession } from "../common/session.js";
import { animateCatWalk } from "./board.js";
import { nekonoko } from "./game.js";
import { HUMAN, isBot, labelsOfGame, PLAYERS_SHAPE, playersAt, SEATING_SHAPE } from "./seating.js";

const BOT_PAUSE_MS = 800;

/** The choices in the "New game" panel. */
export const setupRecord = new Record(
  "nekonoko-setup",
  { players: integerBetween(2, 4), ...SEATING_SHAPE },
  { players: 2, seats: [HUMAN, DEFAULT_LEVEL, DEFAULT_LEVEL, DEFAULT_LEVEL], names: [] },
);

const GAME_SHAPE = {
  ...SEATING_SHAPE,
  seed: isNumber, // The whole game has one seed, so that Undo does not change the dice.
  start: isObject, // The first state.
  moves: [isObject], // The moves since then, as `loggedMove` returns them.
  state: isObject, // The current state.
  formerPlayers: [PLAYERS_SHAPE], // Those of each move that was made before "Play on from here".
};

const seedOfGame = ({ game }) => game?.seed ?? null;

/**
 * The game on the Play screen. Its snapshots have the fields that `fetchDisplay` returns, and
 * `playedMoves`, which is the game's moves with their details and sentences.
 */
export const session = new GameSession(
  new Record("nekonoko-game", { game: nullable(GAME_SHAPE) }, { game: null }, seedOfGame),
  { fetchDisplayData, wordingOf: (game) => labelsOfGame(game).wording(game.state.rules) },
);

async function fetchDisplayData(game, wording) {
  const [display, replay] = await Promise.all([
    fetchDisplay({ state: game.state }, wording),
    fetchReplay({ state: game.start, moves: game.moves }, (ply) => playersAt(game, ply)),
  ]);
  return { ...display, playedMoves: replay.moves };
}

/**
 * Replays a log, and returns its `moves` with their details and sentences, and any `extras`. Each
 * sentence has the names of its own turn, which `playersAtPly(ply)` returns.
 */
export async function fetchReplay(log, playersAtPly, extras = []) {
  const { players, rules, ply: firstPly } = log.state;
  const replayByNames = new Map();
  function replayFor(turn) {
    const { names } = playersAtPly(firstPly + turn);
    const wording = seatLabels(nekonoko, players.length, names).wording(rules);
    const key = JSON.stringify(wording.names);
    if (!replayByNames.has(key)) {
      const include = ["details", "text", ...extras];
      replayByNames.set(key, nekonoko.call("replay", { ...log, include, ...wording }));
    }
    return replayByNames.get(key);
  }
  const replays = await Promise.all(log.moves.map((_, turn) => replayFor(turn)));
  return { ...replays[0], moves: replays.map(({ moves }, turn) => moves[turn]) };
}

/** Returns the fields of a request whose response must be enough to show the state. */
function fieldsForDisplay(state, wording) {
  const include = ["legal_moves", "score", "picture", ...INCLUDE_FOR_A_SCORE];
  // A picture for each seat makes the response large, so only a game with secrets asks for them.
  if (state.rules?.hidden_holdings) include.push("seats");
  return { include, ...wording };
}

/**
 * Fetches the `state`, `legal_moves`, `score` and `picture` that show the end of a log.
 * If holdings are hidden, it also fetches `seats`, which has each seat's own picture.
 */
export function fetchDisplay(log, wording) {
  return nekonoko.call("replay", { moves: [], ...log, ...fieldsForDisplay(log.state, wording) });
}

/** Returns only the fields of a move that are needed to replay it. */
export const loggedMove = ({ id, dice }) => ({ id, dice });

/** Returns the log for a link to a game: its moves, and the roll for the next if it has one. */
export function logOfGame({ start, moves, state }) {
  if (moves.length === 0) return { state };
  return { state: start, moves: moves.map(loggedMove), dice: state.dice };
}

const kindOfSeatToMove = ({ seats, state }) => seats[state.to_move[0]];

/** Returns whether a bot is to move in a stored game. */
export const isBotsTurn = (game) => isBot(kindOfSeatToMove(game));

/**
 * Applies a move to a snapshot's game, and stores the result. Set `isUndoStep` for a human's move.
 */
export async function playMove({ game, wording, playedMoves }, move, { isUndoStep }) {
  const { state, seed } = game;
  const fields = fieldsForDisplay(state, wording);
  const result = await nekonoko.call("apply", { state, move: { id: move.id }, seed, ...fields });
  const nextGame = {
    ...game,
    moves: [...game.moves, loggedMove(result.move)],
    state: result.state,
  };
  const moves = [...playedMoves, result.move];
  session.advance(game, { ...result, game: nextGame, wording, playedMoves: moves }, { isUndoStep });
  animateCatWalk(state.cat, result.move);
}

/** Waits long enough for a person to follow a bot's move, unless the user prefers less motion. */
async function pauseForBot() {
  if (!prefersReducedMotion()) await sleep(BOT_PAUSE_MS);
}

/** Lets a bot move if it is a bot's turn. Returns whether one did. */
export async function playBotMove() {
  const { snapshot } = session;
  if (!session.isUpToDate || !isBotsTurn(snapshot.game)) return false;
  const { state, seed } = snapshot.game;
  const level = kindOfSeatToMove(snapshot.game);
  const suggestion = nekonoko.call("suggest", { state, level, seed });
  const [{ move }] = await Promise.all([suggestion, pauseForBot()]);
  await playMove(snapshot, move, { isUndoStep: false });
  return true;
}

// Stores the current game of Nekonoko, and makes the calls that advance it.

import { integerBetween, isNumber, isObject, nullable } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { GameSession, pauseForBot } from "../common/session.js";
import { animateCatWalk } from "./board.js";
import { nekonoko } from "./game.js";

const SIMULATIONS_BY_BOT = { gentle: 20, strong: 20_000 };

const isBotKind = (kind) => Object.hasOwn(SIMULATIONS_BY_BOT, kind);
const isSeatKind = (kind) => kind === "human" || isBotKind(kind);

/** The choices in the "New game" panel. */
export const setupRecord = new Record(
  "nekonoko-setup",
  { players: integerBetween(2, 4), seats: [isSeatKind] },
  { players: 2, seats: ["human", "strong", "strong", "strong"] },
);

const GAME_SHAPE = {
  seats: [isSeatKind],
  seed: isNumber, // The whole game has one seed, so that Undo does not change the dice.
  start: isObject, // The first state.
  moves: [isObject], // The moves since then, as `loggedMove` returns them.
  state: isObject, // The current state.
};

/**
 * The game on the Play screen. Its snapshots have the fields that `fetchStateDisplay` returns, and
 * `playedMoves`, which is the game's moves with their details.
 */
export const session = new GameSession(
  new Record("nekonoko-game", { game: nullable(GAME_SHAPE) }, { game: null }),
  fetchDisplayData,
);

async function fetchDisplayData({ start, moves, state }, known) {
  if (known) return known;
  const [display, replay] = await Promise.all([
    fetchStateDisplay(state),
    nekonoko.call("replay", { state: start, moves, include: ["details"] }),
  ]);
  return { ...display, playedMoves: replay.moves };
}

/** Returns the `include` of a request whose response must be enough to show the state. */
function includeForDisplay(state) {
  const include = ["legal_moves", "score", "picture", "details"];
  // A picture for each seat makes the response large, so only a game with secrets asks for them.
  if (state.rules?.hidden_holdings) include.push("seats");
  return include;
}

/**
 * Fetches the `state`, `legal_moves`, `score` and `picture` that show a state. If holdings are
 * hidden, it also fetches `seats`, which has each seat's own picture.
 */
export function fetchStateDisplay(state) {
  // A replay of no moves gets all of these in one call.
  return nekonoko.call("replay", { state, moves: [], include: includeForDisplay(state) });
}

/** Returns only the fields of a move that are needed to replay it. */
export const loggedMove = ({ id, dice }) => ({ id, dice });

const kindOfSeatToMove = ({ seats, state }) => seats[state.to_move[0]];

/** Returns whether a bot is to move in a stored game. */
export const isBotsTurn = (game) => isBotKind(kindOfSeatToMove(game));

/**
 * Applies a move to a snapshot's game, and stores the result. Set `isUndoStep` for a human's move.
 */
export async function playMove({ game, playedMoves }, move, { isUndoStep }) {
  const { state, seed } = game;
  const request = { state, move: { id: move.id }, seed, include: includeForDisplay(state) };
  const result = await nekonoko.call("apply", request);
  const nextGame = {
    ...game,
    moves: [...game.moves, loggedMove(result.move)],
    state: result.state,
  };
  const known = { ...result, playedMoves: [...playedMoves, result.move] };
  await session.advance(game, nextGame, { known, isUndoStep });
  animateCatWalk(state.cat, result.move);
}

/** Lets a bot move if it is a bot's turn. Returns whether one did. */
export async function playBotMove() {
  const { snapshot } = session;
  if (!session.isUpToDate || !isBotsTurn(snapshot.game)) return false;
  const { state, seed } = snapshot.game;
  const simulations = SIMULATIONS_BY_BOT[kindOfSeatToMove(snapshot.game)];
  const suggestion = nekonoko.call("suggest", { state, simulations, seed });
  const [{ move }] = await Promise.all([suggestion, pauseForBot()]);
  await playMove(snapshot, move, { isUndoStep: false });
  return true;
}

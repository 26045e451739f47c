// The stored game of Nekonoko, and the calls that move it on.

import { between, number, object, orNull } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { botPause, Table } from "../common/table.js";
import { animateWalk } from "./board.js";
import { nekonoko } from "./game.js";

const SIMULATIONS = { gentle: 20, strong: 20_000 };

const seatKind = (kind) => kind === "human" || Object.hasOwn(SIMULATIONS, kind);

export const setup = new Record(
  "nekonoko-setup",
  { players: between(2, 4), seats: [seatKind] },
  { players: 2, seats: ["human", "strong", "strong", "strong"] },
);

// With one seed for the whole game, taking a move back does not roll the dice again.
const GAME = { seats: [seatKind], seed: number, start: object, moves: [object], state: object };

export const table = new Table(
  new Record("nekonoko-game", { game: orNull(GAME) }, { game: null }),
  async ({ start, moves, state }, known) => {
    if (known) return known;
    const log = { state: start, moves, include: ["details"] };
    const [seen, told] = await Promise.all([lookAt(state), nekonoko.call("replay", log)]);
    return { ...seen, moves: told.moves };
  },
);

/** A picture for each seat is a lot to fetch, and so only a game with secrets does. */
const includeFor = ({ rules }) => [
  ...["legal_moves", "score", "picture", "details"],
  ...(rules?.hidden_holdings ? ["seats"] : []),
];

/** All that there is to show of a state. */
export const lookAt = (state) =>
  nekonoko.call("replay", { state, moves: [], include: includeFor(state) });

export const asLogged = ({ id, dice }) => ({ id, dice });

export const botToMove = ({ seats, state }) => SIMULATIONS[seats[state.to_move[0]]];

/** `how` is the table's "play" or "follow". */
export async function makeMove({ game, moves }, move, how) {
  const { state, seed } = game;
  const request = { state, move: { id: move.id }, seed, include: includeFor(state) };
  const answer = await nekonoko.call("apply", request);
  const next = { ...game, moves: [...game.moves, asLogged(answer.move)], state: answer.state };
  await table[how](game, next, { ...answer, moves: [...moves, answer.move] });
  animateWalk(state.cat, answer.move);
}

export async function moveABot() {
  const { scene } = table;
  const simulations = table.isShown && botToMove(scene.game);
  if (!simulations) return false;
  const { state, seed } = scene.game;
  const thinking = nekonoko.call("suggest", { state, simulations, seed });
  const [{ move }] = await Promise.all([thinking, botPause()]);
  await makeMove(scene, move, "follow");
  return true;
}

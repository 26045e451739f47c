// Plays both games to the end. Usage: npm start -- http://127.0.0.1:8000

import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];
type Problem = Schemas["Problem"];
type NekonokoState = Schemas["NekonokoState"];
type NekonokoMove = Schemas["NekonokoMove"];
type NekonokoScore = Schemas["NekonokoScore"];
type DetectiveState = Schemas["DetectiveState"];
type DetectiveMove = Schemas["DetectiveMove"];
type DetectiveScore = Schemas["DetectiveScore"];

const NEKONOKO = "/v1/games/nekonoko";
const DETECTIVE = "/v1/games/four-corner-detective";

const api = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

/** Returns the answer to a call, or throws if the server refused the call. */
async function answerTo<Answer>(
  call: Promise<{ data?: Answer; error?: Problem }>,
): Promise<Answer> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

/** Chooses a move that picks a flower if there is one, and otherwise the first legal move. */
async function chooseNekonokoMove(state: NekonokoState): Promise<NekonokoMove> {
  const { moves } = await answerTo(api.POST(`${NEKONOKO}/legal-moves`, { body: { state } }));
  const move = moves.find(({ effect }) => effect === "pick") ?? moves[0];
  if (!move) throw new Error("a turn always has a legal move");
  return move;
}

/** Plays a game of Nekonoko for three players, and returns its score. */
async function playNekonoko(seed: number): Promise<NekonokoScore> {
  const start = await answerTo(api.POST(`${NEKONOKO}/new`, { body: { players: 3, seed } }));
  let state: NekonokoState = start.state;
  while (!state.finished) {
    const move = await chooseNekonokoMove(state);
    // A listed move is always legal. A host would validate a move that a player has sent.
    const verdict = await answerTo(api.POST(`${NEKONOKO}/validate`, { body: { state, move } }));
    if (!verdict.legal) throw new Error(verdict.reason);
    state = (await answerTo(api.POST(`${NEKONOKO}/apply`, { body: { state, move, seed } }))).state;
  }
  return answerTo(api.POST(`${NEKONOKO}/score`, { body: { state } }));
}

/** Lets a player feel their card, and returns the guess that the server suggests for them. */
async function chooseDetectiveMove(
  state: DetectiveState,
  player: number,
  seed: number,
): Promise<DetectiveMove> {
  // Each seat takes more touches than the one before it, and so answers later.
  const touches = 1 + 7 * player;
  const { readings, sigma } = await answerTo(
    api.POST(`${DETECTIVE}/feel`, { body: { state, player, seed, touches } }),
  );
  const { move } = await answerTo(
    api.POST(`${DETECTIVE}/suggest`, { body: { state, player, readings, sigma } }),
  );
  return move;
}

/** Plays a game of Four Corner Detective for two players, and returns its score. */
async function playDetective(seed: number): Promise<DetectiveScore> {
  const start = await answerTo(api.POST(`${DETECTIVE}/new`, { body: { players: 2, seed } }));
  let state: DetectiveState = start.state;
  while (!state.finished) {
    for (const player of state.to_move) {
      const move = await chooseDetectiveMove(state, player, seed);
      state = (await answerTo(api.POST(`${DETECTIVE}/apply`, { body: { state, move } }))).state;
    }
  }
  return answerTo(api.POST(`${DETECTIVE}/score`, { body: { state } }));
}

function printScore(game: string, score: NekonokoScore | DetectiveScore): void {
  const totals = score.players.map(({ total }) => total);
  console.log(`${game}: totals ${totals.join(", ")}; won by seat ${score.winners.join(" and ")}`);
}

printScore("Nekonoko", await playNekonoko(1));
printScore("Detective", await playDetective(1));

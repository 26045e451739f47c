// Plays both games to the end. Usage: npm start -- http://127.0.0.1:8000

import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Problem = components["schemas"]["Problem"];

const api = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

async function ok<Answer>(call: Promise<{ data?: Answer; error?: Problem }>): Promise<Answer> {
  const { data, error } = await call;
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

async function playNekonoko(seed: number) {
  const game = "/v1/games/nekonoko";
  let { state } = await ok(api.POST(`${game}/new`, { body: { players: 3, seed } }));
  while (!state.finished) {
    const { moves } = await ok(api.POST(`${game}/legal-moves`, { body: { state } }));
    const move = moves.find(({ effect }) => effect === "pick") ?? moves[0];
    if (!move) throw new Error("a turn always has a move");

    const verdict = await ok(api.POST(`${game}/validate`, { body: { state, move } }));
    if (!verdict.legal) throw new Error(verdict.reason);
    ({ state } = await ok(api.POST(`${game}/apply`, { body: { state, move, seed } })));
  }
  return ok(api.POST(`${game}/score`, { body: { state } }));
}

async function playDetective(seed: number) {
  const game = "/v1/games/four-corner-detective";
  let { state } = await ok(api.POST(`${game}/new`, { body: { players: 2, seed } }));
  while (!state.finished) {
    // Each seat takes more touches than the one before it, and so answers later.
    for (const player of state.to_move) {
      const touches = 1 + 7 * player;
      const felt = await ok(api.POST(`${game}/feel`, { body: { state, player, seed, touches } }));
      const { move } = await ok(api.POST(`${game}/suggest`, { body: { state, player, ...felt } }));
      ({ state } = await ok(api.POST(`${game}/apply`, { body: { state, move } })));
    }
  }
  return ok(api.POST(`${game}/score`, { body: { state } }));
}

const scores = { Nekonoko: await playNekonoko(1), Detective: await playDetective(1) };
for (const [game, { players, winners }] of Object.entries(scores)) {
  const totals = players.map(({ total }) => total);
  console.log(`${game}: totals ${totals.join(", ")}; won by seat ${winners.join(" and ")}`);
}

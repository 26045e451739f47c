// The stored game of Detective. The page is the host: it keeps the cards and the secret seed, and
// runs the arena's race, in which fewer touches answer first and lots break ties. It differs in one
// thing: a person can read the picture, and so may answer without a touch.

import { between, number, object, orNull, text } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { randomSeed } from "../base/values.js";
import { botPause, Table } from "../common/table.js";
import { detective } from "./game.js";

export const YOU = 0;
const MOST_BOT_TOUCHES = 5;

export const setup = new Record("detective-setup", { players: between(1, 5) }, { players: 3 });

const FEELING = { readings: [number], sigma: number };
const RACE = { botTouches: [number], lots: [number], touches: number, feeling: orNull(FEELING) };
const SHAPE = {
  game: orNull({ state: object, secret: number, race: RACE }),
  // The digits chosen so far lie beside the game, so that choosing them disturbs no bot.
  draft: orNull({ secret: number, round: number, digits: [text] }),
};

export const table = new Table(
  new Record("detective-game", SHAPE, { game: null, draft: null }),
  async ({ state, race }, known) => {
    // Where you may look, the true outline is better than any feeling.
    const readings = state.may_look || state.finished ? undefined : race.feeling?.readings;
    const [picture, score] = await Promise.all([
      detective.call("render", { state, player: YOU, readings }),
      known?.score ?? detective.call("score", { state, include: ["details"] }),
    ]);
    return { state, picture, score };
  },
);

export const newGame = (state) => ({ state, secret: randomSeed(), race: newRace(state) });

const newRace = ({ players }) => ({
  botTouches: players.map(() => 1 + Math.floor(Math.random() * MOST_BOT_TOUCHES)),
  lots: players.map(Math.random),
  touches: 0,
  feeling: null,
});

/** Who answers next unless you touch again, if the game is not over. */
export function nextToAnswer({ state, race }) {
  const time = (seat) => (seat === YOU ? race.touches : race.botTouches[seat]) + race.lots[seat];
  return state.to_move.toSorted((a, b) => time(a) - time(b))[0];
}

const feel = ({ state, secret }, player, touches) =>
  detective.call("feel", { state, player, touches, seed: secret });

export async function touch({ game, score }) {
  const touches = game.race.touches + 1;
  const race = { ...game.race, touches, feeling: await feel(game, YOU, touches) };
  await table.follow(game, { ...game, race }, { score });
}

/** `how` is the table's "play" or "follow". */
export async function answer(game, move, how) {
  const request = { state: game.state, move, include: ["score", "details"] };
  const { state, score } = await detective.call("apply", request);
  const race = state.round === game.state.round ? game.race : newRace(state);
  await table[how](game, { ...game, state, race }, { score });
}

export async function moveABot() {
  const { game } = table;
  const player = table.isShown ? nextToAnswer(game) : undefined;
  if (player === undefined || player === YOU) return false;
  const feeling = await feel(game, player, game.race.botTouches[player]);
  const request = { state: game.state, player, ...feeling, seed: game.secret };
  const [{ move }] = await Promise.all([detective.call("suggest", request), botPause()]);
  await answer(game, move, "follow");
  return true;
}

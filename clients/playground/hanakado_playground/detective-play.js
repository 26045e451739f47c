// Four Corner Detective against bots. The page is the host: it keeps the cards and the secret
// seed, and runs the arena's race, in which fewer touches answer first and lots break ties.
// It differs in one thing: a person can read the picture, and so may answer without a touch.

import { act, edit, progress } from "./actions.js";
import { randomSeed } from "./api.js";
import { detective } from "./catalog.js";
import { drawFeeling } from "./detective-felt.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { picture } from "./picture.js";
import { ruleOptions, setPlayers } from "./rules.js";
import { outcome, reckoning, scoreTable } from "./scores.js";
import { detectives } from "./seats.js";
import { remember } from "./store.js";
import {
  button,
  foldout,
  note,
  panel,
  playerCount,
  segments,
  startButton,
  statusLine,
} from "./widgets.js";

export const id = "detective";

const YOU = 0;
const MOST_BOT_TOUCHES = 5;

const saved = remember(id, () => ({ players: 3, rules: {}, game: null }));
let shown = null; // what the server last said of the game

const newRace = ({ players }) => ({
  botTouches: players.map(() => 1 + Math.floor(Math.random() * MOST_BOT_TOUCHES)),
  lots: players.map(Math.random),
  touches: 0,
  feeling: null,
  digits: ["", "", "", ""],
});

async function start() {
  const { players, rules } = saved;
  const { state } = await detective.call("new", { players, rules });
  saved.game = { state, secret: randomSeed(), race: newRace(state) };
}

function feel(player, touches) {
  const { state, secret } = saved.game;
  return detective.call("feel", { state, player, touches, seed: secret });
}

async function apply(move) {
  const { game } = saved;
  const { state } = await detective.call("apply", { state: game.state, move });
  saved.game = {
    ...game,
    state,
    race: state.round === game.state.round ? game.race : newRace(state),
  };
}

async function touch() {
  const { race } = saved.game;
  race.feeling = await feel(YOU, race.touches + 1);
  race.touches += 1;
}

function answer() {
  const { state, race } = saved.game;
  return apply({ player: YOU, round: state.round, guess: race.digits.join("") });
}

export async function refresh() {
  if (!saved.game) await start();
  const { game } = saved;
  const { state } = game;
  if (shown?.game === game) return;
  const [drawing, score] = await Promise.all([
    detective.call("render", { state, player: YOU }),
    detective.call("score", { state }),
  ]);
  shown = { game, drawing, score };
}

/** Bots answer in order of their touches, and ahead of you once you have taken more. */
export async function advance(pause) {
  const { state, race } = saved.game;
  // A stored race may have no lots, and then goes by seat.
  const time = (seat) =>
    (seat === YOU ? race.touches : race.botTouches[seat]) + (race.lots?.[seat] ?? seat / 10);
  const clock = state.to_move.includes(YOU) ? time(YOU) : Infinity;
  const [player] = state.to_move
    .filter((seat) => seat !== YOU && time(seat) < clock)
    .sort((a, b) => time(a) - time(b));
  if (player === undefined) return false;
  const { readings, sigma } = await feel(player, race.botTouches[player]);
  const [{ move }] = await Promise.all([
    detective.call("suggest", { state, player, readings, sigma }),
    pause(),
  ]);
  await apply(move);
  return true;
}

export function view() {
  const { game, drawing, score } = shown;
  const desk = picture(drawing, t.deskDescription);
  if (game.race.feeling && !game.state.finished) drawFeeling(desk, game.race.feeling);
  return [
    h("div", { class: "stage" }, desk),
    h(
      "div",
      { class: "side" },
      h(
        "section",
        { class: "panel turn" },
        statusLine(detectives.icon(score.winners[0] ?? YOU), situation(game.state, score)),
        game.state.finished
          ? button(t.playAgain, () => act(start), { class: "primary", "data-next": true })
          : answerForm(game),
        note(t.adaptation),
      ),
      panel(
        t.score,
        scoreTable(score, detectives),
        score.rounds.length > 0 && reckoning(score.rounds.at(-1), score.rounds.length),
      ),
      foldout(
        "setup",
        t.newGame,
        playerCount(detective, saved.players, (count) =>
          edit(() => setPlayers(detective, saved, count)),
        ),
        ruleOptions(detective, saved, edit),
        startButton(start),
      ),
      foldout(
        "help",
        t.howToPlay,
        t.detectiveHelp.map((line) => h("p", {}, line)),
      ),
    ),
  ];
}

function situation(state, score) {
  if (state.finished) return outcome(score, detectives);
  if (!state.to_move.includes(YOU)) return t.waitingForBots;
  return state.may_look ? t.lookAtCard(state.round) : t.feelCard(state.round);
}

function answerForm({ state, race }) {
  const mayAct = state.to_move.includes(YOU) && !progress.busy && shown.game === saved.game;
  const radii = detective.radii.map((radius) => [radius, radius]);
  const corner = (name, index) =>
    h(
      "div",
      { class: "corner" },
      h("span", {}, `${index + 1}. ${name}`),
      h("small", {}, race.feeling && `≈ ${race.feeling.readings[index].toFixed(1)}`),
      segments(`corner-${index}`, name, radii, race.digits[index], (radius) =>
        edit(() => (race.digits[index] = radius)),
      ),
    );
  return h(
    "div",
    { id: `round-${state.round}`, class: "stack" },
    h(
      "div",
      { class: "buttons" },
      button(t.touch, () => act(touch), {
        enabled: mayAct && race.touches < detective.mostTouches,
        "data-next": true,
      }),
      note(race.feeling ? t.touched(race.touches, race.feeling.sigma.toFixed(2)) : t.touchNote),
    ),
    h(
      "fieldset",
      { class: "corners", disabled: !state.to_move.includes(YOU) },
      t.corners.map(corner),
    ),
    button(t.answer(race.digits.map((digit) => digit || "_").join(" ")), () => act(answer), {
      class: "primary",
      enabled: mayAct && race.digits.every(Boolean),
    }),
  );
}

// Nekonoko against bots, or round one screen.

import { act, edit, progress } from "./actions.js";
import { randomSeed } from "./api.js";
import { nekonoko } from "./catalog.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { effectOf, fieldInWords, markLastMove, markMoves, moveList } from "./nekonoko-moves.js";
import { picture } from "./picture.js";
import { ruleOptions, setPlayers } from "./rules.js";
import { outcome, scoreTable } from "./scores.js";
import { kittens, nameplate } from "./seats.js";
import { remember } from "./store.js";
import {
  button,
  field,
  foldout,
  note,
  panel,
  playerCount,
  range,
  select,
  startButton,
  statusLine,
} from "./widgets.js";

export const id = "nekonoko";

const SIMULATIONS = { gentle: 20, strong: 20_000 };

const saved = remember(id, () => ({
  players: 2,
  seats: ["human", "strong", "strong", "strong"],
  rules: {},
  game: null,
}));
let shown = null; // what the server last said of the game
let hint = null;
let peekedAt = null; // the state in which a player at a shared screen asked for their holdings

const isHuman = (seat) => saved.game.seats[seat] === "human";
const humans = () => range(saved.game.seats.length).filter(isHuman);
const hasSecrets = (state) => state.rules.hidden_holdings && !state.finished;

async function start() {
  const { players, rules } = saved;
  const seed = randomSeed();
  const { state } = await nekonoko.call("new", { players, rules, seed });
  saved.game = { seats: saved.seats.slice(0, players), seed, state, turns: [] };
}

async function apply(move) {
  // With one seed for the whole game, taking a move back does not roll the dice again.
  const { state: before, seed, turns } = saved.game;
  const answer = await nekonoko.call("apply", { state: before, move, seed });
  saved.game = { ...saved.game, state: answer.state, turns: [...turns, { before, move }] };
}

const lastHumanTurn = () => saved.game.turns.findLastIndex(({ move }) => isHuman(move.player));

function undo() {
  const { turns } = saved.game;
  const index = lastHumanTurn();
  saved.game = { ...saved.game, state: turns[index].before, turns: turns.slice(0, index) };
}

async function askForHint() {
  hint = await nekonoko.call("suggest", { state: saved.game.state });
}

function viewerOf(state) {
  if (humans().length === 1) return humans()[0];
  return peekedAt === state ? state.to_move[0] : null;
}

export async function refresh() {
  if (!saved.game) await start();
  const { game } = saved;
  const { state } = game;
  const player = viewerOf(state);
  if (shown?.game === game && shown.player === player) return;
  hint = null;
  const [drawing, score, legal] = await Promise.all([
    nekonoko.call("render", { state, player }),
    hasSecrets(state) ? null : nekonoko.call("score", { state }),
    isHuman(state.to_move[0]) ? nekonoko.call("legal-moves", { state }) : { moves: [] },
  ]);
  shown = { game, player, drawing, score, moves: legal.moves };
}

export async function advance(pause) {
  const { state, seats } = saved.game;
  if (state.finished || isHuman(state.to_move[0])) return false;
  const simulations = SIMULATIONS[seats[state.to_move[0]]];
  const [{ move }] = await Promise.all([nekonoko.call("suggest", { state, simulations }), pause()]);
  await apply(move);
  return true;
}

export function view() {
  const { game, drawing, score } = shown;
  const moves = game === saved.game ? shown.moves : [];
  const play = (move) => progress.busy || act(() => apply(move));
  const table = picture(drawing, fieldInWords(game.state));
  markLastMove(table, game.turns.at(-1)?.move);
  markMoves(table, moves, hint, play);
  return [
    h("div", { class: "stage" }, table),
    h(
      "div",
      { class: "side" },
      turnPanel(game, moves, play),
      panel(t.score, score ? scoreTable(score, kittens) : note(t.scoreHidden)),
      setupPanel(),
      foldout(
        "help",
        t.howToPlay,
        t.nekonokoHelp.map((line) => h("p", {}, line)),
      ),
    ),
  ];
}

function turnPanel({ state, seats, turns }, moves, play) {
  const [mover] = state.to_move;
  const mayPeek = moves.length > 0 && hasSecrets(state) && shown.player === null;
  const recent = ({ before, move }) =>
    h(
      "li",
      {},
      nameplate(kittens, move.player),
      h("span", { class: "effect" }, effectOf(move, before.board)),
    );
  return h(
    "section",
    { class: "panel turn" },
    statusLine(
      kittens.icon(mover ?? shown.score.winners[0]),
      state.finished ? outcome(shown.score, kittens) : turnInWords(mover, seats),
    ),
    !state.finished && moveList(moves, state.board, hint, play),
    hint && note(hint.exact ? t.hintExact : t.hintEstimated),
    h(
      "div",
      { class: "buttons" },
      state.finished &&
        button(t.playAgain, () => act(start), { class: "primary", "data-next": true }),
      button(t.hint, () => act(askForHint), { enabled: moves.length > 0 && !progress.busy }),
      button(t.undo, () => act(undo), { enabled: lastHumanTurn() >= 0 }),
      mayPeek && button(t.peek, () => act(() => (peekedAt = state))),
    ),
    h(
      "ol",
      { class: "recent", "aria-label": t.recentMoves },
      turns.slice(-seats.length).map(recent),
    ),
  );
}

function turnInWords(mover, seats) {
  if (seats[mover] !== "human") return t.thinking(kittens.name(mover));
  return humans().length === 1 ? t.yourTurn(kittens.name(mover)) : t.turnOf(kittens.name(mover));
}

function setupPanel() {
  const seatField = (seat) =>
    field(
      nameplate(kittens, seat),
      select(Object.entries(t.seatKinds), saved.seats[seat], (kind) =>
        edit(() => (saved.seats[seat] = kind)),
      ),
    );
  return foldout(
    "setup",
    t.newGame,
    playerCount(nekonoko, saved.players, (count) => edit(() => setPlayers(nekonoko, saved, count))),
    range(saved.players).map(seatField),
    ruleOptions(nekonoko, saved, edit),
    startButton(start),
  );
}

// Nekonoko against bots, or round one screen. A hint and a look at hidden holdings belong to one
// scene, and so end with it.

import { act, actOnce, edit, progress } from "../base/actions.js";
import { h } from "../base/dom.js";
import { harbour } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { randomSeed, range } from "../base/values.js";
import { closeDialog, openDialog } from "../common/dialog.js";
import { notationOf, shareButton } from "../common/links.js";
import { dealer, tableLayout, toolbar } from "../common/play-screen.js";
import { outcome, scoreTable } from "../common/scores.js";
import { button, field, nameplate, note, panel, select } from "../common/widgets.js";
import { board } from "./board.js";
import { kittens, nekonoko } from "./game.js";
import { effectOf, moveInWords } from "./moves.js";
import { botToMove, makeMove, moveABot, setup, table } from "./table.js";

const deals = dealer(nekonoko, table, setup, (state) => ({
  seats: state.players.map((_, seat) => setup.now.seats[seat] ?? "strong"),
  seed: randomSeed(),
  start: state,
  moves: [],
  state,
}));

export default {
  id: nekonoko.short,
  record: table.record,
  refresh: deals.refresh,
  advance: moveABot,
  view: () => deals.isReady() && tableLayout(nekonoko, table.scene?.state, parts(table.scene)),
};

const stopPeeking = () => table.scene && (table.scene.peeking = false);
addEventListener("hashchange", stopPeeking);
document.addEventListener("visibilitychange", () => document.hidden && edit(stopPeeking));

const humansIn = ({ seats }) => range(seats.length).filter((seat) => seats[seat] === "human");

function parts(scene) {
  const setupPanel = deals.panel(range(setup.now.players).map(seatField));
  if (!scene) return { status: t.mendRules, side: [null, null, setupPanel] };
  const { game, state, score, hint } = scene;
  const moves = table.isShown && !botToMove(game) ? scene.legal_moves : [];
  const marks = { moves, shares: sharesOf(hint), best: hint?.move, last: scene.moves.at(-1) };
  const choose = (meant) => progress.busy || chooseFrom(scene, meant);
  return {
    status: [kittens.icon(state.to_move[0] ?? score.winners[0]), situation(scene)],
    picture: board(pictureOf(scene), state, { ...marks, choose }),
    side: [
      turnPanel(scene, moves),
      panel(
        t.score,
        nekonoko.hasSecrets(state) ? note(t.scoreHidden) : scoreTable(nekonoko, score),
      ),
      setupPanel,
    ],
  };
}

function situation({ game, state, score }) {
  if (state.finished) return outcome(nekonoko, score);
  const name = kittens.name(state.to_move[0]);
  if (botToMove(game)) return t.thinking(name);
  return humansIn(game).length === 1 ? t.yourTurn(name) : t.turnOf(name);
}

function pictureOf({ game, state, picture, seats, peeking }) {
  const humans = humansIn(game);
  const viewer = humans.length === 1 ? humans[0] : peeking && state.to_move[0];
  return seats?.[viewer]?.picture ?? picture;
}

const sharesOf = (hint) =>
  Object.fromEntries(hint?.ranked.map(({ move, value }) => [move.id, value]) ?? []);

function play(scene, move) {
  closeDialog();
  actOnce(() => makeMove(scene, move, "play"));
}

function chooseFrom(scene, moves) {
  if (moves.length === 1) return play(scene, moves[0]);
  openDialog("whichMove", () => h("div", { class: "moves" }, moveButtons(scene, moves)));
}

const moveButtons = (scene, moves) =>
  moves.map((move, index) =>
    button(moveInWords(move, sharesOf(scene.hint)[move.id]), () => play(scene, move), {
      enabled: !progress.busy,
      class: scene.hint?.move.id === move.id && "best",
      "data-move": move.id,
      "data-next": index === 0 && !progress.busy && "",
    }),
  );

function turnPanel(scene, moves) {
  const { game, state, hint, peeking } = scene;
  const askForHint = async () => (scene.hint = await nekonoko.call("suggest", { state }));
  const log = state.finished ? { state: game.start, moves: game.moves } : { state };
  const review = async () => (location.hash = await notationOf(nekonoko, log));
  const recent = (move) => h("li", {}, nameplate(kittens, move.player), effectOf(move));
  const mayPeek = nekonoko.hasSecrets(state) && humansIn(game).length > 1;
  const peek = () => edit(() => (scene.peeking = !peeking));
  return h(
    "section",
    { class: "panel turn" },
    toolbar(
      table,
      button(t.hint, () => act(askForHint), { enabled: moves.length > 0 && !progress.busy }),
      shareButton(nekonoko, log),
    ),
    mayPeek &&
      button(peeking ? t.stopPeeking : t.peek, peek, {
        id: "peek",
        enabled: moves.length > 0 && (peeking || !progress.busy),
      }),
    h(
      "div",
      { class: "moves", role: "group", "aria-label": t.moves, ...harbour },
      moveButtons(scene, moves),
      state.finished &&
        h(
          "div",
          { class: "buttons" },
          button(t.review, () => act(review), { class: "primary", enabled: !progress.busy }),
          deals.playAgain(!progress.busy),
        ),
    ),
    hint && note(hint.exact ? t.hintExact : t.hintEstimated),
    h(
      "ol",
      { class: "recent", "aria-label": t.recentMoves },
      scene.moves.slice(-game.seats.length).map(recent),
    ),
  );
}

const seatField = (seat) =>
  field(
    nameplate(kittens, seat),
    select(Object.entries(t.seatKinds), setup.now.seats[seat], (kind) =>
      edit(() => setup.amend(({ seats }) => (seats[seat] = kind))),
    ),
  );

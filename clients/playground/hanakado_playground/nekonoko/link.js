// A shared position, or a whole game to step through with its review.

import { act, edit } from "../base/actions.js";
import { h } from "../base/dom.js";
import { harbour } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { randomSeed, same } from "../base/values.js";
import { backToGame, linkScreen, playOnButton, shareButton } from "../common/links.js";
import { tableLayout } from "../common/play-screen.js";
import { outcome, scoreTable } from "../common/scores.js";
import { button, buttons, note, panel } from "../common/widgets.js";
import { board } from "./board.js";
import { kittens, nekonoko } from "./game.js";
import { moveInWords } from "./moves.js";
import { reviewPanels } from "./review.js";
import { asLogged, lookAt, table } from "./table.js";

export default linkScreen(nekonoko, { load, refresh, view });

/** `positions` are those in which each move was made, and then the last. */
async function load({ state: start, moves: logged }) {
  const log = { state: start, moves: logged, include: ["states", "details"] };
  const { states, moves } = logged.length > 0 ? await nekonoko.call("replay", log) : log;
  const positions = [start, ...(states ?? [])].map((state, turn) => ({
    ...state,
    dice: moves[turn]?.dice ?? state.dice,
  }));
  return { start, moves, positions, wanted: moves.length };
}

async function refresh(story) {
  const { start, moves, positions, wanted: turn } = story;
  if (story.scene?.turn !== turn) {
    const state = positions[turn];
    const seen = state.viewer
      ? { state, picture: await nekonoko.call("render", { state, player: state.viewer.player }) }
      : await lookAt(state);
    edit(() => (story.scene = { ...seen, turn }));
  }
  // With a seed, all who open the link read the same review.
  const log = { state: start, moves: moves.map(asLogged), seed: 0 };
  if (moves.length > 0) story.review ??= await nekonoko.call("review", log);
}

function view(story) {
  const { start, moves, positions, scene, review } = story;
  if (!scene) return null;
  const { state, score, turn } = scene;
  const goTo = (wanted) => act(() => (story.wanted = wanted));
  const weighed = weigh(scene, moves[turn], review?.turns[turn]);
  const keepsSecrets = nekonoko.hasSecrets(state) && !positions.at(-1).finished;
  const picture = (!keepsSecrets && scene.seats?.[state.to_move[0]]) || scene;
  const log = moves.length > 0 ? { state: start, moves } : { state };
  return tableLayout(nekonoko, state, {
    status: [kittens.icon(state.to_move[0] ?? score.winners[0]), situation(story)],
    picture: board(picture.picture, state, weighed ?? { last: moves[turn - 1] }),
    side: [
      h(
        "section",
        { class: "panel turn" },
        moves.length > 0 && stepper(story, goTo),
        moves.length > 0 && comparison(weighed),
        state.viewer && note(t.onlyAView),
        buttons(
          !state.viewer && playOnButton(nekonoko, () => takeOver(story), !state.finished),
          shareButton(nekonoko, log),
          backToGame(nekonoko),
        ),
      ),
      moves.length > 0 && reviewPanels(review, moves, turn, goTo),
      score && !keepsSecrets && panel(t.score, scoreTable(nekonoko, score)),
    ],
  });
}

function situation({ moves, scene: { state, score, turn } }) {
  if (state.finished) return outcome(nekonoko, score);
  const name = kittens.name(state.to_move[0]);
  return moves[turn] ? t.turnNumber(state.ply + 1, name) : t.sharedPosition(name);
}

/** The move that was played and any better one, as the board marks them. */
function weigh({ legal_moves: legal }, played, reviewed) {
  if (!played) return null;
  if (!reviewed) return { moves: [played], shares: {} };
  const best = legal.find(({ id }) => id === reviewed.best.id);
  const shares = {
    [best.id]: reviewed.after_roll[played.player],
    [played.id]: reviewed.after_move[played.player],
  };
  return { moves: best.id === played.id ? [played] : [played, best], shares, best };
}

function comparison(weighed) {
  const { moves = [], shares, best } = weighed ?? {};
  const row = (move, index) => [
    note(index > 0 ? t.betterMove : move.id === best?.id ? t.playedTheBest : t.playedMove),
    h(
      "p",
      { class: move.id === best?.id ? "move best" : "move", "data-move": move.id },
      moveInWords(move, shares[move.id]),
    ),
  ];
  return h("div", { class: "comparison" }, weighed ? moves.map(row) : note(t.stepBack));
}

function stepper({ moves, wanted }, goTo) {
  const step = (sign, label, turn) =>
    button(sign, () => goTo(turn), {
      "aria-label": label,
      enabled: turn >= 0 && turn <= moves.length,
    });
  return h(
    "div",
    { class: "buttons toolbar", ...harbour },
    step("‹", t.previousTurn, wanted - 1),
    h("input", {
      type: "range",
      min: 1,
      max: moves.length + 1,
      value: wanted + 1,
      "aria-label": t.turn,
      oninput: ({ target }) => goTo(target.valueAsNumber - 1),
    }),
    step("›", t.nextTurn, wanted + 1),
  );
}

/** One's own game keeps its seats and its dice. In another's, the mover plays against bots. */
async function takeOver({ start, moves, scene: { state, turn } }) {
  const seats = state.players.map((_, seat) => (seat === state.to_move[0] ? "human" : "strong"));
  const own = same(table.game?.start, start) ? table.game : { seats, seed: randomSeed() };
  const rolled = state.dice ? { state } : await nekonoko.call("roll", { state, seed: own.seed });
  await table.replace({ ...own, start, moves: moves.slice(0, turn).map(asLogged), ...rolled });
}

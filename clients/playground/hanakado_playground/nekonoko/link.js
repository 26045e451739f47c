// Shows a shared state of Nekonoko, or a whole game that the user can step through with its review.

import { runAction, updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { FOCUS_FALLBACK } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { backToGameLink, createLinkScreen, cutLinkWarning } from "../common/link-screen.js";
import { gameLayout } from "../common/play-screen.js";
import { scoreTable, winnersText } from "../common/scores.js";
import { seatLabels } from "../common/seats.js";
import { shareButton } from "../common/share.js";
import { button, buttonRow, note, panel } from "../common/widgets.js";
import { boardPicture } from "./board.js";
import { nekonoko } from "./game.js";
import { moveSummary } from "./moves.js";
import { ownGameOf, playOnButton } from "./play-on.js";
import { reviewPanels } from "./review.js";
import { humanSeats } from "./seating.js";
import { fetchReplay, fetchStateDisplay, loggedMove } from "./session.js";

export default createLinkScreen(nekonoko, { load, refresh, render });

/**
 * Returns the linked game, which has these fields. A `turn` is an index into its `states`.
 *   start, moves  The link's first state, and the moves that follow it.
 *   states        The state before each move, with that move's dice, and then the last state.
 *   labels        The `seatLabels`. A link has no names, but the user's own game may have.
 *   wording       The fields of a request that decide how the server words its sentences.
 *   people        The seats that people had, if this is the user's own game.
 *   selectedTurn  The turn that the user wants to see.
 *   shown         Added by `refresh`. The `turn` that is on the screen, with its picture and score.
 *   review        Added by `refresh`. The server's review of the moves.
 */
async function load(log) {
  const start = log.state;
  const ownGame = ownGameOf(start, log.moves);
  const labels = seatLabels(nekonoko, start.players.length, ownGame?.names);
  const wording = labels.wording(start.rules);
  let replay = { states: [], moves: [] };
  if (log.moves.length > 0) replay = await fetchReplay(log, wording, ["states"]);
  const { moves } = replay;
  const states = [start, ...replay.states].map((state, turn) => ({
    ...state,
    dice: moves[turn]?.dice ?? state.dice,
  }));
  const people = ownGame ? humanSeats(ownGame) : [];
  const selectedTurn = history.state?.turn ?? moves.length;
  return { start, moves, states, labels, wording, people, selectedTurn };
}

async function refresh(linked) {
  const { start, moves, states, wording, selectedTurn: turn } = linked;
  // The browser keeps this through a reload.
  if (history.state?.turn !== turn) history.replaceState({ turn }, "");
  if (linked.shown?.turn !== turn) {
    const state = states[turn];
    const fetchDisplay = state.viewer ? fetchViewDisplay : fetchStateDisplay;
    const display = await fetchDisplay(state, wording);
    // The picture is drawn at once, because the review below can take a while.
    updateLocally(() => (linked.shown = { ...display, turn }));
  }
  if (moves.length > 0 && !linked.review) {
    // The seed is fixed, so that everyone who opens the link gets the same review.
    const request = { state: start, moves: moves.map(loggedMove), seed: 0 };
    linked.review = await nekonoko.call("review", request);
  }
}

/** Fetches only the picture of a view. A view lacks the hidden holdings, so it has no score. */
async function fetchViewDisplay(view) {
  const picture = await nekonoko.call("render", { state: view, player: view.viewer.player });
  return { state: view, picture };
}

function render(linked) {
  const { moves, states, labels, shown, review } = linked;
  if (!shown) return null;
  const { state, score, turn } = shown;
  const goToTurn = (selected) => runAction(() => (linked.selectedTurn = selected));
  const comparison = compareWithBest(moves[turn], review?.turns[turn], shown.legal_moves);

  // Hidden holdings stay hidden until the game is over. Then each turn shows those of its mover.
  const hidesSecrets = nekonoko.hasSecrets(state) && !states.at(-1).finished;
  const moversPicture = shown.seats?.[state.to_move[0]]?.picture;
  const picture = hidesSecrets ? shown.picture : (moversPicture ?? shown.picture);

  return gameLayout(nekonoko, state, {
    status: [nekonoko.seatIcon(state.to_move[0] ?? score.winners[0]), statusText(linked)],
    warning: cutLinkWarning(moves, states.at(-1)),
    picture: boardPicture(picture, state, labels, comparison ?? { lastMove: moves[turn - 1] }),
    panels: [
      turnPanel(linked, comparison, goToTurn),
      moves.length > 0 && reviewPanels(linked, turn, goToTurn),
      score && !hidesSecrets && panel(t.score, scoreTable(nekonoko, score, labels)),
    ],
  });
}

function statusText({ moves, labels, shown }) {
  const { state, score, turn } = shown;
  if (state.finished) return winnersText(score, labels);
  const name = labels.name(state.to_move[0]);
  return moves[turn] ? t.turnNumber(state.ply + 1, name) : t.sharedState(name);
}

function turnPanel(linked, comparison, goToTurn) {
  const { start, moves } = linked;
  const { state } = linked.shown;
  const hasMoves = moves.length > 0;
  return h(
    "section",
    { class: "panel turn" },
    hasMoves && turnSlider(linked, goToTurn),
    hasMoves && comparisonRows(comparison),
    state.viewer && note(t.onlyAView),
    buttonRow(
      !state.viewer && playOnButton(linked),
      shareButton(nekonoko, hasMoves ? { state: start, moves } : { state }),
      backToGameLink(nekonoko),
    ),
  );
}

/**
 * Returns the move that was played and any clearly better one, as `boardPicture` takes them.
 * Returns null for the last state, in which no move was played.
 */
function compareWithBest(playedMove, reviewedTurn, legalMoves) {
  if (!playedMove) return null;
  if (!reviewedTurn) return { moves: [playedMove], winShares: {} };
  const bestMove = reviewedTurn.is_mistake
    ? legalMoves.find(({ id }) => id === reviewedTurn.best.id)
    : playedMove;
  const winShares = {
    // The win share after the roll assumes that the best move follows.
    [bestMove.id]: reviewedTurn.after_roll[playedMove.player],
    [playedMove.id]: reviewedTurn.after_move[playedMove.player],
  };
  const moves = bestMove.id === playedMove.id ? [playedMove] : [playedMove, bestMove];
  return { moves, winShares, bestMove };
}

function comparisonRows(comparison) {
  if (!comparison) return h("div", { class: "comparison" }, note(t.stepBack));
  const { moves, winShares, bestMove } = comparison;
  const rows = moves.map((move, index) => {
    const isBest = move.id === bestMove?.id;
    const playedCaption = isBest ? t.playedTheBest : t.playedMove;
    const attributes = { class: isBest ? "move best" : "move", "data-move": move.id };
    return [
      note(index === 0 ? playedCaption : t.betterMove),
      h("p", attributes, moveSummary(move, winShares[move.id])),
    ];
  });
  return h("div", { class: "comparison" }, rows);
}

function turnSlider({ moves, selectedTurn }, goToTurn) {
  const stepButton = (symbol, label, turn) =>
    button(symbol, () => goToTurn(turn), {
      "aria-label": label,
      enabled: turn >= 0 && turn <= moves.length,
    });
  // The slider counts from 1, because screen readers announce its value.
  const slider = h("input", {
    type: "range",
    min: 1,
    max: moves.length + 1,
    value: selectedTurn + 1,
    "aria-label": t.turn,
    oninput: ({ target }) => goToTurn(target.valueAsNumber - 1),
  });
  return h(
    "div",
    { class: "buttons toolbar", ...FOCUS_FALLBACK },
    stepButton("‹", t.previousTurn, selectedTurn - 1),
    slider,
    stepButton("›", t.nextTurn, selectedTurn + 1),
  );
}

// Shows a shared game of Nekonoko that is under way, or one to step through with its review.

import { runAction, updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { FOCUS_FALLBACK } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { backToGameLink, createLinkScreen, linkWarning, winnersOf } from "../common/link-screen.js";
import { gameLayout } from "../common/play-screen.js";
import { scoreTable, winnersText } from "../common/scores.js";
import { seatLabels } from "../common/seats.js";
import { shareButton } from "../common/share.js";
import { button, buttonRow, note, panel } from "../common/widgets.js";
import { boardPicture } from "./board.js";
import { nekonoko } from "./game.js";
import { moveSummary, recentMoves } from "./moves.js";
import { ownGameOf, playOnButton } from "./play-on.js";
import { reviewPanels } from "./review.js";
import { playersAt, UNKNOWN_PLAYERS } from "./seating.js";
import { fetchDisplay, fetchReplay, loggedMove, logOfGame, session } from "./session.js";

const dependsOn = () => session.game;

export default createLinkScreen(nekonoko, { load, dependsOn, refresh, render });

/**
 * Returns the linked game, which has these fields. A `turn` is an index into its `states`.
 *   log           The link's first `state`, its `moves`, and any seats that `resigned`.
 *   moves         Those moves, with their details and sentences.
 *   states        The state before each move, with that move's dice, and then the last state.
 *   playersAtPly  Returns who was playing at a ply. Only the user's own game tells that.
 *   hasReview     Whether the moves are reviewed. Those of a game that awaits a reply are not.
 *   selectedTurn  The turn that the user wants to see.
 *   shown         Added by `refresh`. The `turn` that is on the screen, with its picture and score.
 *   review        Added by `refresh`. The server's review of the moves.
 */
async function load(log, dice) {
  const ownGame = ownGameOf(log);
  const playersAtPly = (ply) => (ownGame ? playersAt(ownGame, ply) : UNKNOWN_PLAYERS);
  const { moves, states: laterStates = [] } = await fetchReplay(log, playersAtPly, ["states"]);
  const states = [log.state, ...laterStates].map((state, turn) => ({
    ...state,
    dice: moves[turn]?.dice ?? state.dice,
  }));
  if (dice) states.push((await nekonoko.call("roll", { state: states.pop(), dice })).state);
  const hasReview = moves.length > 0 && !dice;
  const selectedTurn = history.state?.turn ?? moves.length;
  return { log, moves, states, playersAtPly, hasReview, selectedTurn };
}

const labelsAt = ({ playersAtPly }, { players, ply }) =>
  seatLabels(nekonoko, players.length, playersAtPly(ply).names);

async function refresh(linked) {
  const { log, moves, states, hasReview, selectedTurn: turn } = linked;
  // The browser keeps this through a reload.
  if (history.state?.turn !== turn) history.replaceState({ turn }, "");
  if (linked.shown?.turn !== turn) {
    const state = states[turn];
    // The last state alone would name its own winners, who may have resigned.
    const shownLog = log.resigned && turn === moves.length ? log : { state };
    const wording = labelsAt(linked, state).wording(state.rules);
    const display = await (state.viewer ? fetchView(state) : fetchDisplay(shownLog, wording));
    // The picture is drawn at once, because the review below can take a while.
    updateLocally(() => (linked.shown = { ...display, turn }));
  }
  if (hasReview && !linked.review) {
    // The seed is fixed, so that everyone who opens the link gets the same review.
    const request = { ...log, moves: moves.map(loggedMove), seed: 0 };
    linked.review = await nekonoko.call("review", request);
  }
}

/** Fetches only the picture of a view. A view lacks the hidden holdings, so it has no score. */
async function fetchView(view) {
  const picture = await nekonoko.call("render", { state: view, player: view.viewer.player });
  return { state: view, picture };
}

function render(linked) {
  const { log, moves, states, hasReview, shown, review } = linked;
  if (!shown) return null;
  const { state, score, turn } = shown;
  const labels = labelsAt(linked, state);
  const goToTurn = (selected) => runAction(() => (linked.selectedTurn = selected));
  const comparison = compareWithBest(moves[turn], review?.turns[turn], shown.legal_moves);

  // Hidden holdings stay hidden until the game is over. Then each turn shows those of its mover.
  const hidesSecrets = nekonoko.hasSecrets(state) && !states.at(-1).finished;
  const moversPicture = shown.seats?.[state.to_move[0]]?.picture;
  const picture = hidesSecrets ? shown.picture : (moversPicture ?? shown.picture);

  const [statusSeat] = winnersOf(shown) ?? state.to_move;
  return gameLayout(nekonoko, state, {
    status: [nekonoko.seatIcon(statusSeat), statusText(linked, labels)],
    warning: linkWarning(log, states.at(-1), labels),
    picture: boardPicture(picture, state, labels, comparison ?? { lastMove: moves[turn - 1] }),
    panels: [
      turnPanel(linked, comparison, goToTurn),
      hasReview && reviewPanels(linked, turn, goToTurn),
      score && !hidesSecrets && panel(t.score, scoreTable(nekonoko, score, labels)),
    ],
  });
}

function statusText({ moves, shown }, labels) {
  const { state, turn } = shown;
  const winners = winnersOf(shown);
  if (winners) return winnersText(winners, labels);
  const name = labels.name(state.to_move[0]);
  return moves[turn] ? t.turnNumber(state.ply + 1, name) : t.sharedState(name);
}

function turnPanel(linked, comparison, goToTurn) {
  const { log, moves, states, hasReview } = linked;
  const { state } = linked.shown;
  const lastState = states.at(-1);
  const logToShare = log.resigned ? log : logOfGame({ start: log.state, moves, state: lastState });
  return h(
    "section",
    { class: "panel turn" },
    hasReview && turnSlider(linked, goToTurn),
    hasReview ? comparisonRows(comparison, log) : recentMoves(moves, state.players.length),
    state.viewer && note(t.onlyAView),
    buttonRow(
      !state.viewer && playOnButton(linked),
      shareButton(nekonoko, logToShare, lastState),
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

function comparisonRows(comparison, { resigned = [] }) {
  if (!comparison) return h("div", { class: "comparison" }, note(t.stepBack));
  const { moves, winShares, bestMove } = comparison;
  const rows = moves.map((move, index) => {
    const isBest = move.id === bestMove?.id;
    const attributes = { class: isBest ? "move best" : "move", "data-move": move.id };
    return [
      note(index === 0 ? playedCaption(move, bestMove, resigned) : t.betterMove),
      h("p", attributes, moveSummary(move, winShares[move.id])),
    ];
  });
  return h("div", { class: "comparison" }, rows);
}

function playedCaption(move, bestMove, resigned) {
  const isByReferee = resigned.some(({ seat, ply }) => seat === move.player && ply <= move.ply);
  if (isByReferee) return t.playedByReferee;
  if (!bestMove) return t.playedUnreviewed;
  return move.id === bestMove.id ? t.playedTheBest : t.playedMove;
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

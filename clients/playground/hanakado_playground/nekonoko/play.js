// Shows the Play screen of Nekonoko, where people play against bots or share one device.
//
// This screen adds two fields to the session's snapshot: the `hint`, and `showsHoldings` while a
// player looks at their hidden holdings. Both are lost when the next move replaces the snapshot.

import { actionStatus, runAction, runGuardedAction, updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { FOCUS_FALLBACK } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { randomSeed } from "../base/values.js";
import { closeDialog, openDialog } from "../common/dialog.js";
import { createGameStarter } from "../common/game-starter.js";
import { fetchFragment } from "../common/links.js";
import { gameLayout, gameToolbar, levelsNote } from "../common/play-screen.js";
import { scoreTable, winnersText } from "../common/scores.js";
import { shareButton } from "../common/share.js";
import { button, buttonRow, note, panel } from "../common/widgets.js";
import { boardPicture } from "./board.js";
import { nekonoko } from "./game.js";
import { moveSummary, recentMoves, withoutEquivalentMoves } from "./moves.js";
import { humanSeats, isBot, labelsOfGame, seatingForm, seatingOfGame } from "./seating.js";
import { isBotsTurn, logOfGame, playBotMove, playMove, session, setupRecord } from "./session.js";

const starter = createGameStarter(nekonoko, session, setupRecord, { createGame, setupOf });

export default {
  id: nekonoko.shortName,
  record: session.record,
  refresh: starter.refresh,
  playBotMove,
  render,
};

function createGame(state, setup) {
  const seating = seatingOfGame(setup, setup.players);
  return { ...seating, seed: randomSeed(), start: state, moves: [], state, formerPlayers: [] };
}

function setupOf({ seats, names }) {
  return { players: seats.length, seats, names };
}

function hideHoldings() {
  if (session.snapshot) session.snapshot.showsHoldings = false;
}

// When the user comes back to this screen, someone else may be holding the device.
addEventListener("hashchange", hideHoldings);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) updateLocally(hideHoldings);
});

function render() {
  if (!starter.isReady()) return null;
  const { snapshot } = session;
  const newGamePanel = starter.newGamePanel(nextSeatingForm());
  if (!snapshot) {
    // The nulls keep the last panel at the same index, so it stays open when the game starts.
    return gameLayout(nekonoko, null, { status: t.fixRules, panels: [null, null, newGamePanel] });
  }
  const { game, state, score, hint } = snapshot;
  const legalMoves = session.isUpToDate && !isBotsTurn(game) ? snapshot.legal_moves : [];
  const offeredMoves = withoutEquivalentMoves(legalMoves, hint?.move);
  const labels = labelsOfGame(game);
  const picture = boardPicture(pictureToShow(snapshot), state, labels, {
    lastMove: snapshot.playedMoves.at(-1),
    moves: offeredMoves,
    winShares: winSharesByMoveId(hint),
    bestMove: hint?.move,
    onChoose: (moves) => playOrAskWhich(snapshot, moves),
  });
  const scoreContent = nekonoko.hasSecrets(state)
    ? note(t.scoreHidden)
    : scoreTable(nekonoko, score, labels);
  const statusIcon = nekonoko.seatIcon(state.to_move[0] ?? score.winners[0]);
  return gameLayout(nekonoko, state, {
    status: [statusIcon, statusText(snapshot, labels)],
    picture,
    panels: [turnPanel(snapshot, offeredMoves), panel(t.score, scoreContent), newGamePanel],
  });
}

function statusText({ game, state, score }, labels) {
  if (state.finished) return winnersText(score.winners, labels);
  const name = labels.name(state.to_move[0]);
  if (isBotsTurn(game)) return actionStatus.failure ? t.botIsStuck(name) : t.thinking(name);
  return humanSeats(game).length === 1 ? t.yourTurn(name) : t.turnOf(name);
}

/**
 * Chooses the picture. If holdings are hidden and only one human plays, it always shows that
 * player's holdings. With several humans, it shows those of the seat to move, and only on request.
 */
function pictureToShow({ game, state, picture, seats: displayBySeat, showsHoldings }) {
  if (!displayBySeat) return picture;
  const humans = humanSeats(game);
  if (humans.length !== 1 && !showsHoldings) return picture;
  const viewer = humans.length === 1 ? humans[0] : state.to_move[0];
  return displayBySeat[viewer]?.picture ?? picture;
}

function winSharesByMoveId(hint) {
  if (!hint) return {};
  return Object.fromEntries(hint.ranked.map(({ move, value }) => [move.id, value]));
}

function playHumanMove(snapshot, move) {
  closeDialog();
  runGuardedAction(() => playMove(snapshot, move, { isUndoStep: true }));
}

/** Handles a tap on the picture, which can mean one move or several. */
function playOrAskWhich(snapshot, moves) {
  if (actionStatus.busy) return;
  if (moves.length === 1) playHumanMove(snapshot, moves[0]);
  else openDialog("whichMove", () => h("div", { class: "moves" }, moveButtons(snapshot, moves)));
}

function moveButtons(snapshot, moves) {
  const winShares = winSharesByMoveId(snapshot.hint);
  return moves.map((move, index) =>
    button(moveSummary(move, winShares[move.id]), () => playHumanMove(snapshot, move), {
      enabled: !actionStatus.busy,
      class: snapshot.hint?.move.id === move.id && "best",
      "data-move": move.id,
      "data-focus-next": index === 0 && !actionStatus.busy,
    }),
  );
}

function turnPanel(snapshot, offeredMoves) {
  const { game, state, hint } = snapshot;
  const isHumansTurn = offeredMoves.length > 0;
  // A link that is made in a bot's turn would be out of date before it has been copied.
  const mayShare = isHumansTurn || state.finished;
  const needsHoldingsButton = nekonoko.hasSecrets(state) && humanSeats(game).length > 1;
  return h(
    "section",
    { class: "panel turn" },
    gameToolbar(session, {
      before: hintButton(snapshot, isHumansTurn),
      after: shareButton(nekonoko, logOfGame(game), state, mayShare),
    }),
    needsHoldingsButton && holdingsButton(snapshot, isHumansTurn),
    h(
      "div",
      { class: "moves", role: "group", "aria-label": t.moves, ...FOCUS_FALLBACK },
      moveButtons(snapshot, offeredMoves),
      state.finished && gameOverButtons(logOfGame(game)),
    ),
    hint && note(hint.exact ? t.hintExact : t.hintEstimated),
    recentMoves(snapshot.playedMoves, game.seats.length),
    levelsNote(botsOf(game)),
  );
}

function hintButton(snapshot, isHumansTurn) {
  async function fetchHint() {
    const { state, seed } = snapshot.game; // With the seed, asking twice gives the same hint.
    snapshot.hint = await nekonoko.call("suggest", { state, seed });
  }
  return button(t.hint, () => runAction(fetchHint), {
    enabled: isHumansTurn && !actionStatus.busy,
  });
}

function holdingsButton(snapshot, isHumansTurn) {
  const { game, state, showsHoldings } = snapshot;
  const toggle = () => updateLocally(() => (snapshot.showsHoldings = !showsHoldings));
  // A player can hide their holdings at once, even while the page is busy.
  const enabled = isHumansTurn && (showsHoldings || !actionStatus.busy);
  const name = labelsOfGame(game).name(state.to_move[0]);
  const label = showsHoldings ? t.hideHoldings(name) : t.showHoldings(name);
  return button(label, toggle, { id: "toggle-holdings", enabled });
}

function gameOverButtons(log) {
  // The link to a whole game is also the address of its review.
  async function openReview() {
    location.hash = await fetchFragment(nekonoko, log);
  }
  const enabled = !actionStatus.busy;
  return buttonRow(
    button(t.review, () => runAction(openReview), { class: "primary", enabled }),
    starter.playAgainButton(enabled),
  );
}

function botsOf(game) {
  const { name } = labelsOfGame(game);
  return game.seats.flatMap((kind, seat) => (isBot(kind) ? [[name(seat), kind]] : []));
}

function nextSeatingForm() {
  const setup = setupRecord.current;
  function changeSetup(fields) {
    updateLocally(() => setupRecord.amend((stored) => Object.assign(stored, fields)));
  }
  return seatingForm(setup, setup.players, changeSetup, starter.start);
}

// Shows the Play screen of Four Corner Detective, where one person plays against bots.

import { actionStatus, runAction, runGuardedAction, updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { FOCUS_FALLBACK } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { createGameStarter } from "../common/game-starter.js";
import { gameLayout, gameToolbar } from "../common/play-screen.js";
import { scoreTable, winnersText } from "../common/scores.js";
import { shareButton } from "../common/share.js";
import { button, buttonRow, note, panel, radioGroup } from "../common/widgets.js";
import { detective, roundsPanel, labelsOfState } from "./game.js";
import { deskAndSheets } from "./picture.js";
import {
  createGame,
  HUMAN_SEAT,
  nextToAnswer,
  playBotMove,
  session,
  setupRecord,
  submitAnswer,
  touchCard,
} from "./session.js";

const starter = createGameStarter(detective, session, setupRecord, createGame);

export default {
  id: detective.shortName,
  record: session.record,
  refresh: starter.refresh,
  playBotMove,
  render,
};

function render() {
  if (!starter.isReady()) return null;
  const { snapshot } = session;
  if (!snapshot) {
    // The nulls keep the last panel at the same index, so it stays open when the game starts.
    const panels = [null, null, null, starter.newGamePanel()];
    return gameLayout(detective, null, { status: t.fixRules, panels });
  }
  const { state, score, picture } = snapshot;
  const labels = labelsOfState(state);
  return gameLayout(detective, state, {
    status: [detective.seatIcon(score.winners[0] ?? HUMAN_SEAT), statusText(snapshot, labels)],
    picture: deskAndSheets(picture),
    panels: [
      turnPanel(snapshot),
      panel(t.score, scoreTable(detective, score, labels)),
      roundsPanel(score, labels),
      starter.newGamePanel(),
    ],
  });
}

function statusText({ game, state, score }, labels) {
  if (state.finished) return winnersText(score, labels);
  const next = nextToAnswer(game);
  if (next !== HUMAN_SEAT) {
    return actionStatus.failure ? t.botIsStuck(labels.name(next)) : t.waitingForBots;
  }
  return state.may_look ? t.lookAtCard(state.round) : t.feelCard(state.round);
}

function turnPanel(snapshot) {
  const { state } = snapshot;
  return h(
    "section",
    { class: "panel turn", ...FOCUS_FALLBACK },
    state.finished ? starter.playAgainButton(!actionStatus.busy) : answerForm(snapshot),
    gameToolbar(session, { after: shareButton(detective, logToShare(state)) }),
    note(t.adaptation),
  );
}

/** A finished game is shared as its start and its answers, so that a cut link can be recognised. */
function logToShare(state) {
  if (!state.finished) return { state };
  const { rules, players, answers } = state;
  return { state: { rules, players }, moves: answers.flat() };
}

function answerForm(snapshot) {
  const { game, state } = snapshot;
  const mayAct = session.isUpToDate && nextToAnswer(game) === HUMAN_SEAT && !actionStatus.busy;
  const hasAnswered = !state.to_move.includes(HUMAN_SEAT);
  const corners = t.corners.map((cornerName, corner) => cornerField(game, corner, cornerName));
  return h(
    "div",
    { id: `round-${state.round}`, class: "stack" },
    touchControls(snapshot, mayAct),
    h("fieldset", { class: "corners", disabled: hasAnswered }, corners),
    submitButton(game, mayAct),
  );
}

function touchControls(snapshot, mayAct) {
  const { touches, feeling } = snapshot.game.race;
  return buttonRow(
    button(t.touch, () => runAction(() => touchCard(snapshot)), {
      enabled: mayAct && touches < detective.maxTouches,
      "data-focus-next": mayAct,
    }),
    note(feeling ? t.touched(touches, feeling.sigma.toFixed(2)) : t.touchNote),
  );
}

function cornerField(game, corner, cornerName) {
  const { feeling } = game.race;
  const choices = detective.radii.map((radius) => [radius, radius]);
  const reading = feeling && `≈ ${feeling.readings[corner].toFixed(1)}`;
  const choose = (radius) => updateLocally(() => chooseDigit(game, corner, radius));
  return h(
    "div",
    { class: "corner" },
    h("p", {}, h("span", {}, cornerName), h("b", { class: "reading" }, reading)),
    radioGroup(`corner-${corner}`, cornerName, choices, chosenDigits(game)[corner], choose),
  );
}

function submitButton(game, mayAct) {
  const digits = chosenDigits(game);
  const label = t.submitAnswer(digits.map((digit) => digit || "_").join(" "));
  const submit = () => runGuardedAction(() => submitChosenDigits(game));
  const enabled = mayAct && digits.every(Boolean);
  return button(label, submit, { id: "give-answer", class: "primary", enabled });
}

/** The digits are read here, so that "Try again" sends those that are on the screen by then. */
async function submitChosenDigits(game) {
  const move = { player: HUMAN_SEAT, round: game.state.round, guess: chosenDigits(game).join("") };
  await submitAnswer(game, move, { isUndoStep: true });
}

/** Returns the digit that was chosen for each corner in this round, or "" where none was. */
function chosenDigits({ secret, state }) {
  const { draft } = session.record.current;
  const isForThisRound = draft?.secret === secret && draft.round === state.round;
  return isForThisRound ? draft.digits : t.corners.map(() => "");
}

function chooseDigit(game, corner, digit) {
  session.record.amend((stored) => {
    const digits = chosenDigits(game).with(corner, digit);
    stored.draft = { secret: game.secret, round: game.state.round, digits };
  });
}

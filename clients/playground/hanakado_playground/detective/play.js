// Shows the Play screen of Four Corner Detective, where one person plays against bots.

import { actionStatus, runAction, runGuardedAction, updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { FOCUS_FALLBACK } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { createGameStarter } from "../common/game-starter.js";
import { gameLayout, gameToolbar, levelsNote } from "../common/play-screen.js";
import { scoreTable, winnersText } from "../common/scores.js";
import { shareButton } from "../common/share.js";
import {
  button,
  buttonRow,
  formField,
  levelChoices,
  note,
  panel,
  radioGroup,
  select,
} from "../common/widgets.js";
import { detective, labelsOfState, roundsPanel, seatLetter } from "./game.js";
import { deskAndSheets } from "./picture.js";
import {
  chooseDigit,
  chosenDigits,
  createGame,
  HUMAN_SEAT,
  seatsThatAnswered,
  session,
  setupRecord,
  submitAnswer,
  touchCard,
} from "./session.js";

const starter = createGameStarter(detective, session, setupRecord, {
  createGame,
  setupOf: ({ state, level }) => ({ players: state.players.length, level }),
});

export default {
  id: detective.shortName,
  record: session.record,
  refresh: starter.refresh,
  render,
};

function render() {
  if (!starter.isReady()) return null;
  const { snapshot } = session;
  const newGamePanel = starter.newGamePanel(levelField());
  if (!snapshot) {
    // The nulls keep the last panel at the same index, so it stays open when the game starts.
    const panels = [null, null, null, newGamePanel];
    return gameLayout(detective, null, { status: t.fixRules, panels });
  }
  const { game, score } = snapshot;
  const { state } = game;
  const labels = labelsOfState(state);
  const [desk, sheets] = deskAndSheets(snapshot.picture);
  return gameLayout(detective, state, {
    status: [detective.seatIcon(score.winners[0] ?? HUMAN_SEAT), statusText(state, score, labels)],
    picture: [desk, lastRound(score, labels), sheets],
    panels: [
      turnPanel(snapshot),
      panel(t.score, scoreTable(detective, score, labels)),
      roundsPanel(score, labels),
      newGamePanel,
    ],
  });
}

function statusText(state, score, labels) {
  if (state.finished) return winnersText(score.winners, labels);
  return state.may_look ? t.lookAtCard(state.round) : t.feelCard(state.round);
}

/** Says how the last round went. A hint keeps its place until then, so that nothing moves. */
function lastRound({ rounds }, labels) {
  const attributes = { id: "last-round", "aria-live": "polite" };
  if (rounds.length === 0) return h("div", attributes, note(t.touchNote));
  const answers = rounds.at(-1);
  const own = answers.find(({ player }) => player === HUMAN_SEAT);
  const gain = ({ player, points }) => h("li", {}, labels.label(player), `+${points}`);
  return h(
    "div",
    attributes,
    h("p", {}, t.yourRound(rounds.length, own.card, own.guess ?? "–", own.correct)),
    h("ol", { "aria-label": t.inOrderOfAnswering }, answers.map(gain)),
  );
}

function levelField() {
  const { players, level } = setupRecord.current;
  const setLevel = (chosen) =>
    updateLocally(() => setupRecord.amend((setup) => (setup.level = chosen)));
  const choice = select(levelChoices(detective), level, setLevel, { "aria-label": t.rivals });
  return players > 1 && formField(t.rivals, choice);
}

function turnPanel(snapshot) {
  const lotText = snapshot.wasBeatenByLot && detective.word("rule.lot");
  const { state, level } = snapshot.game;
  return h(
    "section",
    { class: "panel turn", ...FOCUS_FALLBACK },
    state.finished ? starter.playAgainButton(!actionStatus.busy) : answerForm(snapshot),
    h("p", { id: "lot", class: "note", "aria-live": "polite" }, lotText),
    gameToolbar(session, { after: shareButton(detective, logToShare(state), state) }),
    state.players.length > 1 && levelsNote([[t.rivals, level]]),
    note(t.adaptation),
  );
}

/** A finished game is shared as its start and its answers. */
function logToShare(state) {
  if (!state.finished) return { state };
  const { rules, players, answers } = state;
  return { state: { rules, players }, moves: answers.flat() };
}

function answerForm(snapshot) {
  const mayAct = session.isUpToDate && !actionStatus.busy;
  const corners = t.corners.map((cornerName, corner) => cornerField(snapshot, corner, cornerName));
  return h(
    "div",
    { id: `round-${snapshot.game.state.round}`, class: "stack", "data-keep-clear": true },
    touchControls(snapshot, mayAct),
    h("div", { class: "corners" }, corners),
    submitButton(snapshot, mayAct),
  );
}

function touchControls(snapshot, mayAct) {
  const { feeling } = snapshot.message;
  const answered = seatsThatAnswered(snapshot.message).map(seatLetter);
  return buttonRow(
    button(t.touch, () => runAction(() => touchCard(snapshot)), {
      enabled: mayAct && feeling.may_touch,
      "data-focus-next": mayAct,
    }),
    h(
      "p",
      { class: "note", "aria-live": "polite" },
      t.touched(feeling.touches, feeling.sigma.toFixed(2)),
      h("span", { id: "answered" }, t.answeredSoFar(answered)),
    ),
  );
}

function cornerField({ game, message }, corner, cornerName) {
  const choices = detective.radii.map((radius) => [radius, radius]);
  const reading = `≈ ${message.feeling.readings[corner].toFixed(1)}`;
  const choose = (radius) => updateLocally(() => chooseDigit(game, corner, radius));
  return h(
    "div",
    { class: "corner" },
    h("p", {}, h("span", {}, cornerName), h("b", { class: "reading" }, reading)),
    radioGroup(`corner-${corner}`, cornerName, choices, chosenDigits(game)[corner], choose),
  );
}

function submitButton(snapshot, mayAct) {
  const digits = chosenDigits(snapshot.game);
  const label = t.submitAnswer(digits.map((digit) => digit || "_").join(" "));
  const submit = () => runGuardedAction(() => submitAnswer(snapshot));
  const enabled = mayAct && digits.every(Boolean);
  return button(label, submit, { id: "give-answer", class: "primary", enabled });
}

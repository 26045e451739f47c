// Shows the score sheet for a game of Four Corner Detective that was played with the real cards.
//
// An answer is entered either as two codes, the card and the guess, or as the count of correct
// corners. Both are stored, and so are the answers of seats that were removed. That way, changing
// the input mode or the number of players erases nothing.
//
// `round` and `row` are indexes from 0. The rows of a round are in the order of answering.

import { runAction } from "../base/actions.js";
import { h } from "../base/dom.js";
import { ignoreSecondTap } from "../base/double-tap.js";
import { t } from "../base/i18n.js";
import { integerBetween, isBoolean, isString, nullable } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { range } from "../base/values.js";
import { createSheetScreen } from "../common/sheet-screen.js";
import {
  button,
  errorLine,
  invalidAttributes,
  note,
  numberInput,
  panel,
  playerCountField,
  radioGroup,
  select,
} from "../common/widgets.js";
import { detective, roundsPanel, seatLabels, seatLetter } from "./game.js";

const BLANK_FIELDS = { rounds: [] };

const ANSWER_SHAPE = {
  player: integerBetween(0, 4),
  card: isString,
  guess: isString,
  correct: nullable(integerBetween(0, 4)),
};

const record = new Record(
  "detective-sheet",
  { players: integerBetween(1, 5), byCount: isBoolean, rounds: [[ANSWER_SHAPE]] },
  { players: 3, byCount: false, ...BLANK_FIELDS },
);

export default createSheetScreen(detective, {
  record,
  blankFields: BLANK_FIELDS,
  readEntries,
  explainRefusal,
  renderForm,
  renderExtra: roundsPanel,
});

// The stored answers

/** Returns a round's stored answers, and then a blank one for each possible seat that has none. */
function answersOfAllSeats(sheet, round) {
  const stored = sheet.rounds[round] ?? [];
  const blanks = range(detective.max_players)
    .filter((seat) => !stored.some((answer) => answer.player === seat))
    .map((seat) => ({ player: seat, card: "", guess: "", correct: null }));
  return [...stored, ...blanks];
}

/** Returns a round's answers for the seats that are in the game. */
function shownAnswers(round, sheet = record.current) {
  return answersOfAllSeats(sheet, round).filter((answer) => answer.player < sheet.players);
}

function changeSheet(mutate, undoGroup) {
  runAction(() => record.change(mutate, undoGroup));
}

/** Calls `mutate` with a round's shown answers. It may change the answers, but not the array. */
function changeRound(round, mutate, undoGroup) {
  changeSheet((sheet) => {
    // The earlier rounds are filled in too, so that the stored array has no holes.
    for (const index of range(round + 1)) sheet.rounds[index] = answersOfAllSeats(sheet, index);
    mutate(shownAnswers(round, sheet));
  }, undoGroup);
}

function changeAnswer(round, row, fields, undoGroup) {
  changeRound(round, (answers) => Object.assign(answers[row], fields), undoGroup);
}

// The request and its errors

/** Returns an answer for the request: in the chosen input mode, unless only the other was used. */
function requestAnswer({ player, card, guess, correct }) {
  const hasCodes = card !== "" || guess !== "";
  const usesCount = correct !== null && (record.current.byCount || !hasCodes);
  return usesCount ? { player, correct } : { player, card, guess };
}

const isStarted = ({ card, guess, correct }) => Boolean(card || guess) || correct !== undefined;

const hasBlankCode = ({ card, guess }) => card === "" || guess === "";

/** Builds the request, without an incomplete last round. The server refuses any other gap. */
function readEntries() {
  const allRounds = range(detective.roundCount).map((round) =>
    shownAnswers(round).map(requestAnswer),
  );
  const startedCount = allRounds.findLastIndex((answers) => answers.some(isStarted)) + 1;
  const lastIsIncomplete = startedCount > 0 && allRounds[startedCount - 1].some(hasBlankCode);
  const rounds = allRounds.slice(0, lastIsIncomplete ? startedCount - 1 : startedCount);
  return {
    request: rounds.length > 0 ? { players: record.current.players, rounds } : null,
    remark: lastIsIncomplete ? t.roundNotCounted(startedCount) : null,
  };
}

/** Returns an error with the `round`, `row` and `field` to mark, and a `rowMessage` for it. */
function explainRefusal({ pointer }) {
  const match = pointer.match(/^\/rounds\/(\d)\/(\d)\/(card|guess)$/);
  if (!match) return null;
  const round = Number(match[1]);
  const row = Number(match[2]);
  const field = match[3];
  const answer = shownAnswers(round)[row];
  if (!answer) return null;
  // A missing count is sent as blank codes, so the server's pointer names a code.
  const shownField = record.current.byCount && !answer[field] ? "correct" : field;
  const rowMessage = t.badAnswer[shownField](seatLabels.name(answer.player), detective.radii);
  return { message: t.inRound(round + 1, rowMessage), round, row, field, rowMessage };
}

// The form

function renderForm(error, score) {
  const { players, byCount } = record.current;
  const inputModes = [
    [false, t.enterCodes],
    [true, t.enterCorrect],
  ];
  const setPlayerCount = (count) => changeSheet((sheet) => (sheet.players = count));
  const setInputMode = (chosen) => changeSheet((sheet) => (sheet.byCount = chosen));
  return panel(
    t.answers,
    playerCountField(detective, players, setPlayerCount),
    radioGroup("input-mode", t.answers, inputModes, byCount, setInputMode),
    note(t.answersNote),
    range(detective.roundCount).map((round) => roundForm(round, error, score?.rounds[round])),
  );
}

function roundForm(round, error, scoredAnswers) {
  const { byCount } = record.current;
  const { card, guess, correct } = t.roundColumns;
  const headings = byCount ? [t.order, t.player, correct] : [t.order, t.player, card, guess];
  const headingCells = headings.map((heading) => h("span", {}, heading));
  const title = t.round(round + 1);
  const rows = shownAnswers(round).map((answer, row) => {
    const isInvalid = error?.round === round && error.row === row;
    return answerRow(round, row, answer, isInvalid ? error : null, scoredAnswers?.[row]);
  });
  return h(
    "div",
    { class: byCount ? "answers by-count" : "answers", role: "group", "aria-label": title },
    h("h3", {}, title),
    h("div", { class: "answer headings", "aria-hidden": true }, headingCells),
    rows,
  );
}

const errorLineId = (round, row) => `error-${round}-${row}`;

function answerRow(round, row, answer, error, scoredAnswer) {
  const inputs = record.current.byCount
    ? countInput(round, row, answer.correct ?? scoredAnswer?.correct, error)
    : ["card", "guess"].map((field) => codeInput(round, row, answer, field, error));
  const lineBelow = error
    ? errorLine(errorLineId(round, row), error.rowMessage)
    : h("p", { class: "entry-note" }, otherModeNote(answer));
  return h(
    "div",
    { class: "answer", role: "group", "aria-label": t.ordinals[row] },
    moveUpButton(round, row),
    playerSelect(round, row, answer),
    inputs,
    lineBelow,
  );
}

/**
 * Builds the button that swaps a whole row with the one above. The first row gets a plain label.
 */
function moveUpButton(round, row) {
  const ordinal = t.ordinals[row];
  if (row === 0) return h("span", { class: "ordinal" }, ordinal);
  function swapWithRowAbove(answers) {
    const answerAbove = { ...answers[row - 1] };
    Object.assign(answers[row - 1], answers[row]);
    Object.assign(answers[row], answerAbove);
  }
  function moveUp() {
    ignoreSecondTap(); // A second tap would swap the rows back.
    changeRound(round, swapWithRowAbove);
  }
  return button(`${ordinal}↑`, moveUp, { class: "ordinal", "aria-label": t.moveUp(ordinal) });
}

/** Builds a row's choice of player. A choice swaps the players of two rows, but not the digits. */
function playerSelect(round, row, answer) {
  function choosePlayer(seat) {
    changeRound(round, (answers) => {
      const otherAnswer = answers.find(({ player }) => player === seat);
      otherAnswer.player = answers[row].player;
      answers[row].player = seat;
    });
  }
  const choices = range(record.current.players).map((seat) => [seat, seatLetter(seat)]);
  return select(choices, answer.player, choosePlayer, { "aria-label": t.player });
}

/** Builds the input for the `field` "card" or "guess". */
function codeInput(round, row, answer, field, error) {
  function setCode(typed, undoGroup) {
    const fields = { [field]: typed };
    // A count that was entered earlier stays until both codes are there to replace it.
    if (!hasBlankCode({ ...answer, ...fields })) fields.correct = null;
    changeAnswer(round, row, fields, undoGroup);
  }
  return numberInput(`${field}-${round}-${row}`, answer[field], setCode, {
    maxlength: 16,
    "aria-label": t.roundColumns[field],
    ...invalidAttributes(errorLineId(round, row), error?.field === field),
  });
}

function countInput(round, row, chosenCount, error) {
  return radioGroup(
    `correct-${round}-${row}`,
    t.roundColumns.correct,
    range(detective.cornerCount + 1).map((count) => [count, count]),
    chosenCount,
    (correct) => changeAnswer(round, row, { correct }),
    invalidAttributes(errorLineId(round, row), error !== null),
  );
}

/** Says what is scored for an answer that was entered in the other input mode, or returns null. */
function otherModeNote(answer) {
  const { card, guess, correct } = requestAnswer(answer);
  if (record.current.byCount) {
    return card || guess ? t.enteredCodes(card || "–", guess || "–") : null;
  }
  return correct === undefined ? null : t.enteredCount(correct);
}

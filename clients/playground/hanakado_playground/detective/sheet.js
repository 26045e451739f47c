// Shows the score sheet for a game of Four Corner Detective that was played with the real cards.
//
// An answer is entered either as two codes, the card and the guess, or as the count of correct
// corners. Both are stored, and so are the answers of seats that were removed. That way, changing
// the input mode or the number of players erases nothing. If an answer has both, the one that was
// entered last is scored, whichever mode is shown.
//
// `round` and `row` are indexes from 0. The rows of a round are in the order of answering.

import { runAction } from "../base/actions.js";
import { h } from "../base/dom.js";
import { ignoreSecondTap } from "../base/double-tap.js";
import { isUsingKeyboard } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { integerBetween, isBoolean, isString, nullable } from "../base/shapes.js";
import { range, sameJson } from "../base/values.js";
import { playersForm, SheetRecord } from "../common/sheet-record.js";
import { createSheetScreen, warningAttributes } from "../common/sheet-screen.js";
import {
  button,
  errorLine,
  invalidAttributes,
  note,
  numberInput,
  panel,
  radioGroup,
  select,
} from "../common/widgets.js";
import { detective, roundsPanel, seatLetter } from "./game.js";

const BLANK_ANSWER = { card: "", guess: "", correct: null };
const CODE_FIELDS = ["card", "guess"];
const POINTER_TO_CODE = /^\/rounds\/(\d+)\/(\d+)\/(card|guess)$/;
const LONGEST_SHORT_NAME = 3; // A phone has room for this many wide characters beside the codes.

const ANSWER_SHAPE = {
  player: integerBetween(0, 4),
  card: isString,
  guess: isString,
  correct: nullable(integerBetween(0, 4)),
};

const record = new SheetRecord(
  detective,
  { players: integerBetween(1, 5), byCount: isBoolean, rounds: [[ANSWER_SHAPE]] },
  { players: 3, byCount: false },
  { rounds: [] },
);

// The `round`, `row` and `field` of the code that the user is typing, until the focus leaves it.
let editedCode = null;

export default createSheetScreen(detective, {
  record,
  readEntries,
  isUnderWay: ({ finished, warnings }) =>
    !finished && warnings.every(({ cause }) => cause === "incomplete_round"),
  explainFaults,
  renderForm,
  renderExtra: roundsPanel,
});

// The stored answers

/** Returns a round's stored answers, and then a blank one for each possible seat that has none. */
function answersOfAllSeats(sheet, round) {
  const stored = sheet.rounds[round] ?? [];
  const blanks = range(detective.max_players)
    .filter((seat) => !stored.some((answer) => answer.player === seat))
    .map((seat) => ({ player: seat, ...BLANK_ANSWER }));
  return [...stored, ...blanks];
}

/** Returns a round's answers for the seats that are in the game. */
function shownAnswers(round, sheet = record.current) {
  return answersOfAllSeats(sheet, round).filter((answer) => answer.player < sheet.players);
}

function changeSheet(mutate, undoGroup) {
  runAction(() => record.change(mutate, undoGroup));
}

/** Returns a round's shown answers, as objects that are part of `sheet` and may be changed. */
function editableAnswers(sheet, round) {
  // The earlier rounds are filled in too, so that the stored array has no holes.
  for (const index of range(round + 1)) sheet.rounds[index] = answersOfAllSeats(sheet, index);
  return shownAnswers(round, sheet);
}

/** Calls `mutate` with a round's shown answers. It may change the answers, but not the array. */
function changeRound(round, mutate, undoGroup) {
  changeSheet((sheet) => mutate(editableAnswers(sheet, round)), undoGroup);
}

function changeAnswer(round, row, fields, undoGroup) {
  changeRound(round, (answers) => Object.assign(answers[row], fields), undoGroup);
}

// The request and its errors

/**
 * Returns an answer for the request. A count takes precedence over codes. Typing both codes erases
 * the count, so a count that is still there was entered later.
 */
function requestAnswer({ player, card, guess, correct }) {
  return correct === null && (card || guess) ? { player, card, guess } : { player, correct };
}

const isStarted = ({ card, guess, correct }) => Boolean(card || guess) || correct !== null;

const isComplete = ({ card, guess, correct }) => Boolean(card && guess) || correct !== null;

const digitsOf = (code) => code.normalize("NFKC").match(/\d/g) ?? [];

/** Returns the code that is being typed if it still lacks digits, or else null. */
function unfinishedCode() {
  const answer = editedCode && shownAnswers(editedCode.round)[editedCode.row];
  if (!answer || answer.correct !== null) return null;
  return digitsOf(answer[editedCode.field]).length < detective.cornerCount ? editedCode : null;
}

/** Returns the rounds up to the last that has an entry. */
function startedRounds() {
  const rounds = range(detective.roundCount).map((round) => shownAnswers(round));
  return rounds.slice(0, rounds.findLastIndex((answers) => answers.some(isStarted)) + 1);
}

/**
 * Builds the request, which ends with the whole answers of the round that is being entered.
 * The others are sent in a draft, so that a wrong code is marked at once.
 */
function readEntries() {
  const started = startedRounds();
  if (started.length === 0) return {};
  const halfTyped = unfinishedCode();
  const lastRound = Math.min(halfTyped?.round ?? Infinity, started.length - 1);
  const isWhole = (answer, row) =>
    isComplete(answer) && !(lastRound === halfTyped?.round && row === halfTyped.row);
  const entered = [...started.slice(0, lastRound), started[lastRound].filter(isWhole)];
  const requestFor = (rounds) => ({
    players: record.current.players,
    rounds: rounds.map((answers) => answers.map(requestAnswer)),
  });
  return {
    request: requestFor(entered),
    draft: sameJson(entered, started) ? null : requestFor(started),
  };
}

/** Returns an error with the `faults` to mark. Each has a `round`, `row`, `field` and `message`. */
function explainFaults(errors) {
  const lastRound = startedRounds().length - 1;
  const faults = [];
  for (const { pointer } of errors) {
    const match = pointer.match(POINTER_TO_CODE);
    if (!match) return { messages: [t.unknownError] };
    const code = { round: Number(match[1]), row: Number(match[2]), field: match[3] };
    const answer = shownAnswers(code.round)[code.row];
    if (!answer) continue; // The number of players has gone down since the request was sent.
    const isStillToCome = code.round === lastRound && answer[code.field] === "";
    if (isStillToCome || sameJson(code, unfinishedCode())) continue;
    const rule = detective.word(`rule.${code.field}`);
    faults.push({ ...code, message: t.aboutPlayer(record.labels.name(answer.player), rule) });
  }
  if (faults.length === 0) return null;
  return { messages: [t.inRound(faults[0].round + 1, faults[0].message)], faults };
}

// The form

function renderForm(error, score) {
  const inputModes = [
    [false, t.enterCodes],
    [true, t.enterCorrect],
  ];
  const setInputMode = (chosen) => changeSheet((sheet) => (sheet.byCount = chosen));
  const roundForms = range(detective.roundCount).map((round) => {
    const faults = error?.faults?.filter((fault) => fault.round === round) ?? [];
    return roundForm(round, faults, score);
  });
  return panel(
    t.answers,
    playersForm(detective, record, changeSheet),
    radioGroup("input-mode", t.answers, inputModes, record.current.byCount, setInputMode),
    note(t.answersNote),
    roundForms,
  );
}

function roundForm(round, faults, score) {
  const { byCount, players } = record.current;
  const { card, guess, correct } = t.roundColumns;
  const headings = byCount ? [t.order, t.player, correct] : [t.order, t.player, card, guess];
  const headingCells = headings.map((heading) => h("span", {}, heading));
  const title = t.round(round + 1);
  const rows = shownAnswers(round).map((answer, row) => {
    const faultsOfRow = faults.filter((fault) => fault.row === row);
    return answerRow(round, row, answer, faultsOfRow, score);
  });
  const hasLongNames = range(players).some(
    (seat) => record.labels.typedName(seat)?.length > LONGEST_SHORT_NAME,
  );
  const className = ["answers", byCount && "by-count", hasLongNames && "long-names"];
  return h(
    "div",
    { class: className.filter(Boolean).join(" "), role: "group", "aria-label": title },
    h("header", {}, h("h3", {}, title), clearRoundButton(round)),
    h("div", { class: "answer headings", "aria-hidden": true }, headingCells),
    rows,
  );
}

function clearRoundButton(round) {
  const clear = (answers) => answers.forEach((answer) => Object.assign(answer, BLANK_ANSWER));
  return button(t.clearRound, () => changeRound(round, clear), {
    class: "text-button",
    enabled: shownAnswers(round).some(isStarted),
  });
}

const errorLineId = (round, row) => `error-${round}-${row}`;

function answerRow(round, row, answer, faults, score) {
  const pointers = [`/rounds/${round}`, `/rounds/${round}/${row}/correct`];
  const marks = (fields) => ({
    ...(!isComplete(answer) && warningAttributes(score, ...pointers)),
    ...invalidAttributes(
      errorLineId(round, row),
      faults.some(({ field }) => fields.includes(field)),
    ),
  });
  // The server scores a missing count as 0, which is not what the user has entered.
  const countFromCodes = isStarted(answer) ? score?.rounds[round]?.[row]?.correct : null;
  const inputs = record.current.byCount
    ? countInput(round, row, answer.correct ?? countFromCodes, marks(CODE_FIELDS))
    : CODE_FIELDS.map((field) => codeInput(round, row, answer, field, marks([field])));
  const messages = [...new Set(faults.map(({ message }) => message))];
  const lineBelow =
    messages.length > 0
      ? errorLine(errorLineId(round, row), messages.join(" "))
      : h("p", { class: "entry-note" }, otherModeNote(round, row, answer) || guessNote(answer));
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
  function swapPlayers(sheet, seat) {
    const answers = editableAnswers(sheet, round);
    const otherAnswer = answers.find(({ player }) => player === seat);
    otherAnswer.player = answers[row].player;
    answers[row].player = seat;
  }
  function choosePlayer(seat) {
    const swap = (sheet) => swapPlayers(sheet, seat);
    // Each press of an arrow key is a choice, and the players that it passes must not be swapped.
    if (isUsingKeyboard()) runAction(() => record.revise(swap, `player-${round}-${row}`));
    else changeSheet(swap);
  }
  // The letter tells two names apart even if they are equal, or if their ends are cut off.
  const shortName = (seat) => `${seatLetter(seat)} ${record.labels.typedName(seat) ?? ""}`.trim();
  const choices = range(record.current.players).map((seat) => [seat, shortName(seat)]);
  return select(choices, answer.player, choosePlayer, { "aria-label": t.player });
}

/** Builds the input for the `field` "card" or "guess". */
function codeInput(round, row, answer, field, marks) {
  function leave() {
    const wasUnfinished = unfinishedCode() !== null;
    editedCode = null;
    // The focus may be leaving because a redraw has removed the input, and that must finish first.
    if (wasUnfinished) queueMicrotask(() => runAction());
  }
  function setCode(typed, undoGroup) {
    editedCode = { round, row, field };
    const fields = { [field]: typed };
    // A count that was entered earlier stays until two whole codes are there to replace it.
    const { card, guess } = { ...answer, ...fields };
    if (Math.min(card.length, guess.length) >= detective.cornerCount) fields.correct = null;
    changeAnswer(round, row, fields, undoGroup);
  }
  return numberInput(`${field}-${round}-${row}`, answer[field], setCode, {
    maxlength: 16,
    placeholder: t.roundColumns[field], // A narrow screen has no room for the headings.
    "aria-label": t.roundColumns[field],
    onblur: leave,
    ...marks,
  });
}

function countInput(round, row, chosenCount, marks) {
  return radioGroup(
    `correct-${round}-${row}`,
    t.roundColumns.correct,
    range(detective.cornerCount + 1).map((count) => [count, count]),
    chosenCount,
    (correct) => changeAnswer(round, row, { correct }),
    marks,
  );
}

/** Says what is scored for an answer that has an entry in the other input mode, or returns null. */
function otherModeNote(round, row, { card, guess, correct }) {
  const hasCodes = card !== "" || guess !== "";
  const { byCount } = record.current;
  if (correct === null) return byCount && hasCodes && t.enteredCodes(card || "–", guess || "–");
  if (!hasCodes) return !byCount && t.enteredCount(correct);
  const useCodes = () => changeAnswer(round, row, { correct: null });
  return [t.countOverridesCodes(correct), button(t.useCodes, useCodes, { class: "text-button" })];
}

/** A player may write any digit, so such a guess is scored. It is more often a typing error. */
function guessNote({ guess }) {
  const strayDigit = digitsOf(guess).find((digit) => !detective.radii.includes(digit));
  return strayDigit && t.strayDigit(strayDigit);
}

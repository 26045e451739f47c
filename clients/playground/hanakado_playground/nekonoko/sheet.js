// Shows the score sheet for a game of Nekonoko that was played with the real pieces.
//
// The field is entered either cell by cell, or as each player's points from the real score card.
// The flowers that are left on the field and the kittens that were set aside score nothing, but let
// the server notice more slips.
// The entries of a seat that was removed stay stored, in case the number of players goes up again.

import { runAction, updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { integerBetween, isBoolean, isNumber, isString, mapOf } from "../base/shapes.js";
import { parseWholeNumber, range } from "../base/values.js";
import { pieceIcon } from "../common/picture.js";
import { relevantOptions } from "../common/rules.js";
import { playersForm, SheetRecord } from "../common/sheet-record.js";
import { createSheetScreen, warningAttributes } from "../common/sheet-screen.js";
import {
  button,
  checkbox,
  errorLine,
  formField,
  invalidAttributes,
  note,
  numberInput,
  panel,
  radioGroup,
} from "../common/widgets.js";
import { cellName, flowerName, nekonoko, wastedKittenIcon } from "./game.js";

const HOLDINGS_SHAPE = {
  flowers: mapOf(isNumber),
  captured: isNumber,
  setAside: isNumber,
  points: isString,
};

const record = new SheetRecord(
  nekonoko,
  {
    players: integerBetween(2, 4),
    byPoints: isBoolean, // Whether the field is entered as points.
    owners: mapOf(integerBetween(0, 3)), // The seat of each cell's kitten, by the cell's index.
    flowersLeft: mapOf(isString), // The colour of each cell's flower, by the cell's index.
    holdings: [HOLDINGS_SHAPE], // By seat.
    countsSetAside: isBoolean,
    isComplete: isBoolean, // Whether the user has said so, and has changed no entry since.
  },
  { players: 2, byPoints: false, countsSetAside: false },
  { owners: {}, flowersLeft: {}, holdings: [], isComplete: false },
);

// Each seat has a counter for each colour of flower, and these for the rivals' kittens that it has
// captured and for its own that were set aside.
const CAPTURED = "captured";
const SET_ASIDE = "setAside";

let selectedPiece = 0; // A tap on a cell places this seat's kitten, or a flower of this colour.
let lastEditedSeat = 0; // An error in several players' holdings is explained beside this seat's.
let tabStopCell = 0; // The Tab key stops only at this cell. The arrow keys reach the others.

export default createSheetScreen(nekonoko, {
  record,
  usesRulesFor: (part) => part !== "board" || !record.current.byPoints,
  readEntries,
  isUnderWay: () => !record.current.isComplete,
  markComplete: () => runAction(() => record.change((sheet) => (sheet.isComplete = true))),
  explainFaults,
  renderForm,
});

// The stored entries

const seatsInGame = () => range(record.current.players);

const allCells = () => range(nekonoko.fieldSize ** 2);

/** The kittens that were set aside are checked against the field, so they need its cells. */
const takesSetAside = () => record.current.countsSetAside && !record.current.byPoints;

const allCounters = () => [...nekonoko.colors, CAPTURED, ...(takesSetAside() ? [SET_ASIDE] : [])];

const isColor = (counter) => nekonoko.colors.includes(counter);

/** Returns the seat whose kitten is on a cell, or null if no seat in the game has one there. */
function ownerOf(cell) {
  const seat = record.current.owners[cell];
  return seatsInGame().includes(seat) ? seat : null;
}

/** On a field that starts without empty cells, the flowers that are left would tell nothing new. */
const takesFlowersLeft = () =>
  relevantOptions(nekonoko, record.current.players).some(({ name }) => name === "bare_cell");

/** Returns the seat whose kitten is on a cell, or the colour of its flower, or null. */
function pieceOn(cell) {
  const color = record.current.flowersLeft[cell];
  return ownerOf(cell) ?? (color && takesFlowersLeft() ? color : null);
}

const isFlower = isString;

function holdingsOf(seat, sheet = record.current) {
  return sheet.holdings[seat] ?? { flowers: {}, captured: 0, setAside: 0, points: "" };
}

function getCount(holdings, counter) {
  return isColor(counter) ? (holdings.flowers[counter] ?? 0) : holdings[counter];
}

function setCount(holdings, counter, count) {
  if (isColor(counter)) holdings.flowers[counter] = count;
  else holdings[counter] = count;
}

/** A correction may take several taps, so after any change the user says again that all is in. */
function changeSheet(mutate, undoGroup) {
  function reopenAndMutate(sheet) {
    sheet.isComplete = false;
    mutate(sheet);
  }
  runAction(() => record.change(reopenAndMutate, undoGroup));
}

function changeHoldings(seat, mutate, undoGroup) {
  lastEditedSeat = seat;
  changeSheet((sheet) => {
    // The earlier seats are filled in too, so that the stored array has no holes.
    for (const index of range(seat + 1)) sheet.holdings[index] = holdingsOf(index, sheet);
    mutate(sheet.holdings[seat]);
  }, undoGroup);
}

// The request and its errors
//
// Besides its `messages`, an error has some of these members, which say what the form marks:
//   fieldMessages     What is wrong with the field.
//   pointsErrors      A message for each seat whose points are invalid, by seat.
//   holdingsMessages  What is wrong with the counters.
//   wrongCounters     The counters to mark, for each seat that has any, by seat.

function hasEntries() {
  const allHoldings = seatsInGame().map((seat) => holdingsOf(seat));
  const hasFieldEntries = record.current.byPoints
    ? allHoldings.some(({ points }) => points !== "")
    : allCells().some((cell) => pieceOn(cell) !== null);
  const hasCounts = (holdings) => allCounters().some((counter) => getCount(holdings, counter) > 0);
  return hasFieldEntries || allHoldings.some(hasCounts);
}

function readEntries() {
  if (!hasEntries()) return {};
  return record.current.byPoints ? readEntriesWithPoints() : readEntriesWithField();
}

function readEntriesWithField() {
  const size = nekonoko.fieldSize;
  const character = (piece) => (isFlower(piece) ? piece[0].toUpperCase() : (piece ?? "."));
  const cells = allCells().map(pieceOn).map(character);
  const board = range(size).map((row) => cells.slice(size * row, size * (row + 1)).join(""));
  const players = seatsInGame().map((seat) => {
    const { flowers, captured, setAside } = holdingsOf(seat);
    return { flowers, captured, set_aside: takesSetAside() ? setAside : undefined };
  });
  return { request: { board, players } };
}

function readEntriesWithPoints() {
  const { maxBoardPoints } = nekonoko;
  const players = [];
  const pointsErrors = new Map();
  for (const seat of seatsInGame()) {
    const { flowers, captured, points } = holdingsOf(seat);
    const boardPoints = parseWholeNumber(points, maxBoardPoints);
    if (boardPoints === null && points !== "") {
      pointsErrors.set(seat, t.enterNumber(record.labels.name(seat), maxBoardPoints));
    }
    players.push({ flowers, captured, board_points: boardPoints });
  }
  const messages = [...pointsErrors.values()];
  return messages.length > 0 ? { error: { messages, pointsErrors } } : { request: { players } };
}

// Each `cause` of a refusal says that the sheet has too many of something. For each cause, this
// says whether a seat's counter is part of that total.
const ADDS_TO_EXCESS = {
  too_many_kittens: (details, seat, counter) => seat === details.player && counter === SET_ASIDE,
  too_many_gains: (details, seat) => seat === details.player,
  too_many_flowers: (details, seat, counter) => counter === details.color,
  too_many_colors: (details, seat, counter) => isColor(counter),
  // Without a `player`, this refusal is about the captures of all seats together.
  too_many_captures: (details, seat, counter) =>
    counter === SET_ASIDE
      ? seat !== details.player
      : counter === CAPTURED && (details.player === undefined || seat === details.player),
};

// The kittens on the field go into the totals of these causes, so one of them may be the slip.
const CAUSES_WITH_KITTENS = ["too_many_kittens", "too_many_captures"];

function explainFaults(faults) {
  const error = { messages: [], fieldMessages: [], holdingsMessages: [], wrongCounters: new Map() };
  for (const { details = {}, text = t.unknownError } of faults) {
    const counters = countersInExcess(details);
    for (const [seat, counter] of counters) {
      error.wrongCounters.set(seat, [...(error.wrongCounters.get(seat) ?? []), counter]);
    }
    error.messages.push(text);
    if (counters.length > 0) error.holdingsMessages.push(text);
    // If no counter is involved, the excess is on the field.
    if (counters.length === 0 || involvesField(details)) error.fieldMessages.push(text);
  }
  return error;
}

/** Returns the seat and the counter of each count that is part of a fault's total. */
function countersInExcess(details) {
  const isInExcess = ([seat, counter]) =>
    ADDS_TO_EXCESS[details.cause]?.(details, seat, counter) &&
    getCount(holdingsOf(seat), counter) > 0;
  const pairs = seatsInGame().flatMap((seat) => allCounters().map((counter) => [seat, counter]));
  return pairs.filter(isInExcess);
}

function involvesField(details) {
  if (CAUSES_WITH_KITTENS.includes(details.cause)) return true;
  const colors = allCells().map(pieceOn).filter(isFlower);
  return colors.some((color) => ADDS_TO_EXCESS[details.cause]?.(details, null, color));
}

// The form

function renderForm(error, score) {
  const { byPoints } = record.current;
  const inputModes = [
    [false, t.tapKittens],
    [true, t.enterPoints],
  ];
  const setInputMode = (chosen) => changeSheet((sheet) => (sheet.byPoints = chosen));
  const holdingsForms = seatsInGame().map((seat) => holdingsForm(seat, error, score));
  return [
    panel(
      t.theField,
      playersForm(nekonoko, record, changeSheet),
      radioGroup("input-mode", t.theField, inputModes, byPoints, setInputMode),
      byPoints ? pointsForm(error, score) : fieldForm(error, score),
    ),
    panel(t.holdings, !byPoints && setAsideChoice(), holdingsForms),
  ];
}

function setAsideChoice() {
  const choose = (isChecked) => changeSheet((sheet) => (sheet.countsSetAside = isChecked));
  return h("div", {}, checkbox(t.countSetAside, takesSetAside(), choose), note(t.setAsideNote));
}

function pointsForm(error, score) {
  const rows = seatsInGame().map((seat) => pointsRow(seat, error?.pointsErrors?.get(seat), score));
  return h("div", { class: "stack" }, note(t.pointsNote), rows);
}

function pointsRow(seat, errorMessage, score) {
  const errorLineId = `points-${seat}-error`;
  function setPoints(typed, undoGroup) {
    changeHoldings(seat, (holdings) => (holdings.points = typed), undoGroup);
  }
  const attributes = {
    ...warningAttributes(score, `/players/${seat}/board_points`),
    ...invalidAttributes(errorLineId, errorMessage !== undefined),
  };
  const input = numberInput(`points-${seat}`, holdingsOf(seat).points, setPoints, attributes);
  const field = formField(record.labels.label(seat), input);
  return h("div", {}, field, errorLine(errorLineId, errorMessage));
}

/** Returns the selected piece, or seat 0 if the sheet no longer has the selected one. */
function pieceToPlace() {
  const pieces = [...seatsInGame(), ...(takesFlowersLeft() ? nekonoko.colors : [])];
  return pieces.includes(selectedPiece) ? selectedPiece : 0;
}

function pieceChoice(name, groupLabel, choices) {
  const selectPiece = (piece) => updateLocally(() => (selectedPiece = piece));
  return radioGroup(name, groupLabel, choices, pieceToPlace(), selectPiece);
}

const playerPointer = (seat) => `/players/${seat}`;

function fieldForm(error, score) {
  const seatChoices = seatsInGame().map((seat) => [seat, record.labels.label(seat)]);
  const message = error?.fieldMessages?.join(" ");
  const invalid = invalidAttributes("field-error", message);
  const fieldAttributes = {
    id: "sheet-field",
    role: "group",
    "aria-label": t.theField,
    onkeydown: moveFocusWithArrowKeys,
    // The holdings are checked against the field, so their warnings may be about either.
    ...warningAttributes(score, "/board", "/players", ...seatsInGame().map(playerPointer)),
    ...invalid,
  };
  const errorLineId = invalid["aria-describedby"];
  const cellButtons = allCells().map((cell) => cellButton(cell, score, errorLineId));
  return h(
    "div",
    { class: "stack" },
    note(t.fieldNote),
    pieceChoice("seat-to-place", t.kittenToPlace, seatChoices),
    h("div", fieldAttributes, cellButtons),
    errorLine("field-error", message),
    takesFlowersLeft() && flowersLeftForm(),
  );
}

function flowersLeftForm() {
  const choices = nekonoko.colors.map((color) => [
    color,
    [pieceIcon(`flower-${color}`), h("span", { class: "visually-hidden" }, flowerName(color))],
  ]);
  return [pieceChoice("flower-to-place", t.flowerToPlace, choices), note(t.flowersLeftNote)];
}

function cellButton(cell, score, errorLineId) {
  const piece = pieceOn(cell);
  const row = Math.floor(cell / nekonoko.fieldSize);
  const column = cell % nekonoko.fieldSize;
  function togglePiece() {
    const placed = pieceToPlace();
    tabStopCell = cell;
    changeSheet((sheet) => {
      delete sheet.owners[cell];
      delete sheet.flowersLeft[cell];
      if (piece !== placed) sheet[isFlower(placed) ? "flowersLeft" : "owners"][cell] = placed;
    });
  }
  const { icon, name, className } = appearanceOf(piece);
  return button(icon, togglePiece, {
    class: className,
    tabindex: cell === tabStopCell ? 0 : -1,
    "aria-label": `${cellName([row, column])}: ${name}`,
    "aria-describedby": errorLineId,
    ...warningAttributes(score, `/board/${row}`),
  });
}

function appearanceOf(piece) {
  if (piece === null) return { icon: pieceIcon("grass"), name: t.emptyCell };
  if (isFlower(piece)) return { icon: pieceIcon(`flower-${piece}`), name: flowerName(piece) };
  const name = record.labels.name(piece);
  return { icon: nekonoko.seatIcon(piece), name, className: `seat-${piece}` };
}

function moveFocusWithArrowKeys(event) {
  const size = nekonoko.fieldSize;
  const offsetByKey = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size };
  const offset = offsetByKey[event.key];
  if (!offset) return;
  event.preventDefault();
  const cellButtons = event.currentTarget.children;
  if (cellButtons[tabStopCell + offset]) updateLocally(() => (tabStopCell += offset));
  cellButtons[tabStopCell].focus();
}

function holdingsForm(seat, error, score) {
  const wrongCounters = error?.wrongCounters ?? new Map();
  const steppers = allCounters().map((counter) => {
    const isInvalid = wrongCounters.get(seat)?.includes(counter);
    return stepper(seat, counter, invalidAttributes("holdings-error", isInvalid));
  });
  // The message goes below the counters that were tapped last, so that it does not move them.
  const [firstWrongSeat] = wrongCounters.keys();
  const seatWithMessage = wrongCounters.has(lastEditedSeat) ? lastEditedSeat : firstWrongSeat;
  return h(
    "div",
    {
      class: "holdings",
      role: "group",
      "aria-label": record.labels.name(seat),
      ...warningAttributes(score, "/players", playerPointer(seat)),
    },
    h("h3", {}, record.labels.label(seat)),
    steppers,
    takesSetAside() && kittenTally(seat),
    seat === seatWithMessage && errorLine("holdings-error", error.holdingsMessages.join(" ")),
  );
}

/** Says how many of a seat's kittens are entered. Only captures can explain the rest. */
function kittenTally(seat) {
  const onField = allCells().filter((cell) => ownerOf(cell) === seat).length;
  const entered = onField + holdingsOf(seat).setAside;
  const all = nekonoko.kittensEach[record.current.players];
  return note(t.kittenTally(entered, all), entered < all && t.restWereCaptured(all - entered));
}

function labelAndIconOf(counter) {
  if (counter === CAPTURED) return [t.capturedKitten, pieceIcon("basket")];
  if (counter === SET_ASIDE) return [t.kittenSetAside, wastedKittenIcon()];
  return [flowerName(counter), pieceIcon(`flower-${counter}`)];
}

/** Builds a counter with its − and + buttons. `invalid` is the result of `invalidAttributes`. */
function stepper(seat, counter, invalid) {
  const count = getCount(holdingsOf(seat), counter);
  const [label, icon] = labelAndIconOf(counter);

  function stepButton(symbol, amount, buttonLabel) {
    // The count is read again here, because another tab may have changed it.
    function addAmount(holdings) {
      setCount(holdings, counter, Math.max(getCount(holdings, counter) + amount, 0));
    }
    return button(symbol, () => changeHoldings(seat, addAmount), {
      enabled: count + amount >= 0,
      "aria-label": buttonLabel,
      "aria-describedby": invalid["aria-describedby"],
    });
  }

  const extraClass = invalid.class ?? (count === 0 ? "zero" : "");
  return h(
    "div",
    { class: `stepper ${extraClass}`, title: label },
    stepButton("−", -1, t.oneFewer(label)),
    icon,
    h("output", { "aria-label": label }, count),
    stepButton("+", 1, t.oneMore(label)),
  );
}

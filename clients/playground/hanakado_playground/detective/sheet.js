// Scores a game of Four Corner Detective that was played on a real table. An answer keeps both its
// codes and its count, and a seat that has left keeps its answers, so no switch erases anything.

import { act } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { between, flag, orNull, text } from "../base/shapes.js";
import { Record } from "../base/store.js";
import { ignoreSecondTap } from "../base/taps.js";
import { range } from "../base/values.js";
import { sheetScreen } from "../common/sheet-screen.js";
import { button, faultLine, markedBy, note, numberBox, panel } from "../common/widgets.js";
import { playerCount, segments, select } from "../common/widgets.js";
import { detective, detectives, letter, roundByRound } from "./game.js";

const BLANK = { rounds: [] };
const ANSWER = { player: between(0, 4), card: text, guess: text, correct: orNull(between(0, 4)) };

const record = new Record(
  "detective-sheet",
  { players: between(1, 5), byCount: flag, rounds: [[ANSWER]] },
  { players: 3, byCount: false, ...BLANK },
);

export default sheetScreen(detective, {
  record,
  blank: BLANK,
  read,
  faultOf,
  form,
  more: roundByRound,
});

/** Of every seat that there could be. */
function allAnswers({ rounds }, round) {
  const stored = rounds[round] ?? [];
  const absent = range(detective.max_players).filter((seat) => !stored.some(isBy(seat)));
  return [...stored, ...absent.map((player) => ({ player, card: "", guess: "", correct: null }))];
}

const isBy = (seat) => (answer) => answer.player === seat;

const answersOf = (round, sheet = record.now) =>
  allAnswers(sheet, round).filter(({ player }) => player < sheet.players);

const change = (mutate, gesture) => act(() => record.change(mutate, gesture));

/** `mutate` gets the answers of the seats in play, to change in place. */
const changeRound = (round, mutate, gesture) =>
  change((sheet) => {
    for (const earlier of range(round + 1)) sheet.rounds[earlier] = allAnswers(sheet, earlier);
    mutate(answersOf(round, sheet));
  }, gesture);

/** As it is scored: in the way that is chosen, unless only the other was filled in. */
function entryOf({ player, card, guess, correct }) {
  const goesByCount = correct !== null && (record.now.byCount || !(card || guess));
  return goesByCount ? { player, correct } : { player, card, guess };
}

const isBegun = ({ card, guess, correct }) => card || guess || correct !== undefined;

const isFilled = ({ card, guess }) => card !== "" && guess !== "";

/** Only the last round may be incomplete, and then it is left out. The server judges the rest. */
function read() {
  const all = range(detective.rounds).map((round) => answersOf(round).map(entryOf));
  const begun = all.slice(0, all.findLastIndex((answers) => answers.some(isBegun)) + 1);
  const isOpen = begun.length > 0 && !begun.at(-1).every(isFilled);
  const rounds = isOpen ? begun.slice(0, -1) : begun;
  return {
    request: rounds.length > 0 && { players: record.now.players, rounds },
    remark: isOpen && t.roundNotCounted(begun.length),
  };
}

function faultOf({ pointer }) {
  const [, round, place, key] = pointer.match(/^\/rounds\/(\d)\/(\d)\/(card|guess)$/) ?? [];
  const answer = key && answersOf(round)[place];
  if (!answer) return null;
  const cause = record.now.byCount && !answer[key] ? "correct" : key;
  const says = t.badAnswer[cause](detectives.name(answer.player), detective.radii);
  return { text: t.inRound(Number(round) + 1, says), id: `fault-${round}-${place}`, key, says };
}

function form(fault, score) {
  const { players, byCount } = record.now;
  const ways = [
    [false, t.enterCodes],
    [true, t.enterCorrect],
  ];
  return panel(
    t.answers,
    playerCount(detective, players, (count) => change((sheet) => (sheet.players = count))),
    segments("way", t.answers, ways, byCount, (way) => change((sheet) => (sheet.byCount = way))),
    note(t.answersNote),
    range(detective.rounds).map((round) => roundForm(round, fault, score?.rounds[round])),
  );
}

function roundForm(round, fault, scored) {
  const { byCount } = record.now;
  const { card, guess, correct } = t.reckoning;
  const headings = [t.order, t.player, ...(byCount ? [correct] : [card, guess])];
  return h(
    "div",
    {
      class: byCount ? "answers by-count" : "answers",
      role: "group",
      "aria-label": t.round(round + 1),
    },
    h("h3", {}, t.round(round + 1)),
    h(
      "div",
      { class: "answer headings", "aria-hidden": true },
      headings.map((heading) => h("span", {}, heading)),
    ),
    answersOf(round).map((_, place) => answerForm(round, place, fault, scored?.[place])),
  );
}

function answerForm(round, place, fault, scored) {
  const { byCount, players } = record.now;
  const answer = answersOf(round)[place];
  const id = `fault-${round}-${place}`;
  const isWrong = fault?.id === id;
  const set = (fields, gesture) =>
    changeRound(round, (answers) => Object.assign(answers[place], fields), gesture);

  // A name is corrected where it stands, and whoever had it gets the old one. No digit moves.
  const rename = (seat) =>
    changeRound(round, (answers) => {
      const [ours, theirs] = [answers[place], answers.find(isBy(seat))];
      [ours.player, theirs.player] = [theirs.player, ours.player];
    });
  const names = range(players).map((seat) => [seat, letter(seat)]);

  // A count stays until there are codes to take its place.
  const type = (key, typed, gesture) => {
    const replacesCount = isFilled({ ...answer, [key]: typed });
    set({ [key]: typed, ...(replacesCount && { correct: null }) }, gesture);
  };
  const code = (key) =>
    numberBox(
      `${key}-${round}-${place}`,
      answer[key],
      (typed, gesture) => type(key, typed, gesture),
      {
        maxlength: 16,
        "aria-label": t.reckoning[key],
        ...markedBy(id, isWrong && fault.key === key),
      },
    );
  const count = () =>
    segments(
      `correct-${round}-${place}`,
      t.reckoning.correct,
      range(detective.corners + 1).map((number) => [number, number]),
      answer.correct ?? scored?.correct,
      (correct) => set({ correct }),
      markedBy(id, isWrong),
    );
  return h(
    "div",
    { class: "answer", role: "group", "aria-label": t.places[place] },
    moveUpButton(round, place),
    select(names, answer.player, rename, { "aria-label": t.player }),
    byCount ? count() : [code("card"), code("guess")],
    isWrong ? faultLine(id, fault.says) : h("p", { class: "aside" }, enteredOtherwise(answer)),
  );
}

function moveUpButton(round, place) {
  const swap = (answers) => {
    const [above, ours] = [{ ...answers[place - 1] }, { ...answers[place] }];
    Object.assign(answers[place - 1], ours);
    Object.assign(answers[place], above);
  };
  const moveUp = () => {
    ignoreSecondTap();
    changeRound(round, swap);
  };
  if (place === 0) return h("span", { class: "place" }, t.places[place]);
  const label = t.moveUp(t.places[place]);
  return button(`${t.places[place]}↑`, moveUp, { class: "place", "aria-label": label });
}

/** What counts for an answer that was filled in the other way. */
function enteredOtherwise(answer) {
  const { card, guess, correct } = entryOf(answer);
  if (record.now.byCount) return (card || guess) && t.enteredCodes(card || "–", guess || "–");
  return correct !== undefined && t.enteredCount(correct);
}

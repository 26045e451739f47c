// Scores a game of Four Corner Detective that was played on a real table.

import { act } from "./actions.js";
import { detective } from "./catalog.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { ruleOptions, setPlayers } from "./rules.js";
import { reckoning, scoreSheet, sheetResult } from "./scores.js";
import { detectives } from "./seats.js";
import { remember } from "./store.js";
import { button, note, panel, playerCount, range, segments, select } from "./widgets.js";

export const id = "detective-sheet";

const ROUNDS = 4;
const CORNERS = 4;

const saved = remember(id, () => ({ players: 3, rules: {}, byCount: false, rounds: [] }));
let result = null;

const blankRound = () =>
  range(saved.players).map((player) => ({ player, card: "", guess: "", correct: null }));

const answersOf = (round) => (saved.rounds[round] ??= blankRound());

// Whether the digits make sense is for the server to say.
const isWritten = (code) => code.match(/[\p{L}\p{N}]/gu)?.length >= CORNERS;

const isComplete = ({ card, guess, correct }) =>
  saved.byCount ? correct !== null : isWritten(card) && isWritten(guess);

export async function refresh() {
  const rounds = range(ROUNDS).map(answersOf);
  const firstOpen = rounds.findIndex((answers) => !answers.every(isComplete));
  const entry = ({ player, card, guess, correct }) =>
    saved.byCount ? { player, correct } : { player, card, guess };
  result = await scoreSheet(detective, {
    players: saved.players,
    rounds: rounds
      .slice(0, firstOpen < 0 ? ROUNDS : firstOpen)
      .map((answers) => answers.map(entry)),
    rules: saved.rules,
  });
}

/** Keeps what was entered for the seats that stay. */
function setCount(count) {
  setPlayers(detective, saved, count);
  saved.rounds = saved.rounds.map((answers) => [
    ...answers.filter(({ player }) => player < count),
    ...blankRound().slice(answers.length),
  ]);
}

export function view() {
  const ways = [
    [false, t.enterCodes],
    [true, t.enterCorrect],
  ];
  const rounds = result.score?.rounds ?? [];
  return [
    h(
      "div",
      { class: "side" },
      panel(
        t.answers,
        playerCount(detective, saved.players, (count) => act(() => setCount(count))),
        segments("way", t.answers, ways, saved.byCount, (way) => act(() => (saved.byCount = way))),
        note(t.answersNote),
        range(ROUNDS).map(roundForm),
      ),
    ),
    h(
      "div",
      { class: "side results" },
      sheetResult(result, detectives),
      rounds.length > 0 &&
        panel(
          t.roundByRound,
          rounds.map((answers, index) => reckoning(answers, index + 1)),
        ),
      ruleOptions(detective, saved, act),
      button(t.clearSheet, () => act(() => (saved.rounds = []))),
    ),
  ];
}

const roundForm = (round) =>
  h(
    "div",
    { class: "stack", role: "group", "aria-label": t.round(round + 1) },
    h("h3", {}, t.round(round + 1)),
    answersOf(round).map((_, place) => answerForm(round, place)),
  );

function answerForm(round, place) {
  const answers = answersOf(round);
  const answer = answers[place];
  const names = range(saved.players).map((seat) => [seat, detectives.name(seat)]);
  const swapWith = (seat) => {
    const other = answers.findIndex(({ player }) => player === seat);
    [answers[place], answers[other]] = [answers[other], answer];
  };
  const code = (key) =>
    h("input", {
      value: answer[key],
      inputmode: "numeric",
      autocomplete: "off",
      maxlength: 16,
      placeholder: t.reckoning[key],
      "aria-label": t.reckoning[key],
      "aria-invalid": result.refused?.errors.some(
        ({ pointer }) => pointer === `/rounds/${round}/${place}/${key}`,
      ),
      oninput: ({ target }) => act(() => (answer[key] = target.value)),
    });
  const counts = range(CORNERS + 1).map((count) => [count, count]);
  return h(
    "div",
    { class: "answer", role: "group", "aria-label": t.places[place] },
    h("span", {}, t.places[place]),
    select(names, answer.player, (seat) => act(() => swapWith(seat)), { "aria-label": t.player }),
    saved.byCount
      ? segments(
          `correct-${round}-${place}`,
          t.reckoning.correct,
          counts,
          answer.correct,
          (count) => act(() => (answer.correct = count)),
        )
      : [code("card"), code("guess")],
  );
}

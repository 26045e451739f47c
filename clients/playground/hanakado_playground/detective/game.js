// Defines Four Corner Detective for the page: how its seats and its scores are shown.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { defineGameType } from "../common/catalog.js";
import { INCLUDE_FOR_A_SCORE } from "../common/scores.js";
import { seatLabels } from "../common/seats.js";
import { collapsiblePanel, dataTable, panel } from "../common/widgets.js";

/** Returns the letter that stands for a seat. Seat 0 is "A". */
export const seatLetter = (seat) => "ABCDE"[seat];

/** The game type of Four Corner Detective. `defineGameType` describes its members. */
export const detective = defineGameType({
  id: "four-corner-detective",
  shortName: "detective",
  schemaPrefix: "Detective",
  defaultName: (seat) => t.detectiveName(seatLetter(seat)),
  seatIcon: (seat) =>
    h("span", { class: `badge seat-${seat}`, "aria-hidden": true }, seatLetter(seat)),
  provisionalPart: "perfect_bonus",
  controlsHelp: () => [t.controls.detective, detective.word("rule.race")],
  // A state that has a `viewer` is a view, from which the secrets have already been removed.
  hasSecrets: (state) => !state.finished && !state.viewer,
  loadFacts,
});

/** Returns the `seatLabels` of a game that is played or shared, whose seats have default names. */
export const labelsOfState = (state) => seatLabels(detective, state.players.length);

/** Returns the fields of a request that decide how the sentences about a state are worded. */
export const wordingOfState = (state) => labelsOfState(state).wording(state.rules);

/** Fetches a score of `state` that the page can show. */
export function fetchScore(state, wording) {
  return detective.call("score", { state, include: INCLUDE_FOR_A_SCORE, ...wording });
}

async function loadFacts(fieldsOf) {
  // The legal moves of any new game show which radii exist, and how many corners a card has.
  const sampleGame = { players: detective.min_players, seed: 0, include: ["legal_moves"] };
  const { legal_moves: moves } = await detective.call("new", sampleGame);
  return {
    radii: [...new Set(moves.map(({ guess }) => guess[0]))],
    cornerCount: moves[0].guess.length,
    roundCount: fieldsOf("Sheet").rounds.maxItems,
  };
}

/** Builds the panel that shows how each round of a score was counted, if any round has been. */
export function roundsPanel({ rounds }, labels) {
  if (rounds.length === 0) return null;
  const answerRow = (answer) => [
    labels.label(answer.player),
    ...Object.keys(t.roundColumns).map((field) => answer[field] ?? "–"),
  ];
  const roundTable = (answers, index) =>
    collapsiblePanel(
      { class: "round", open: index === rounds.length - 1 },
      t.round(index + 1),
      dataTable("round-table", Object.values(t.roundColumns), answers.map(answerRow)),
    );
  return panel(t.roundByRound, rounds.map(roundTable));
}

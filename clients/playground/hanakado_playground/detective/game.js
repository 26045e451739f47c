// Defines Four Corner Detective for the page: how its seats and its scores are shown.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { defineGameType } from "../common/catalog.js";
import { collapsiblePanel, dataTable, panel } from "../common/widgets.js";

/** Returns the letter that stands for a seat. Seat 0 is "A". */
export const seatLetter = (seat) => "ABCDE"[seat];

/** The functions that give a seat's name, its icon, and its heading in a table. */
export const seatLabels = {
  name: (seat) => t.detectiveName(seatLetter(seat)),
  icon: (seat) => h("span", { class: `badge seat-${seat}`, "aria-hidden": true }, seatLetter(seat)),
  // Five full names would not fit across a phone, so only screen readers get the name.
  heading: (seat) => [
    seatLabels.icon(seat),
    h("span", { class: "visually-hidden" }, seatLabels.name(seat)),
  ],
};

/** The game type of Four Corner Detective. `defineGameType` describes its members. */
export const detective = defineGameType({
  id: "four-corner-detective",
  shortName: "detective",
  rulesSchema: "DetectiveRules",
  seatLabels,
  describeScoreLine,
  // A state that has a `viewer` is a view, from which the secrets have already been removed.
  hasSecrets: (state) => !state.finished && !state.viewer,
  loadFacts,
});

async function loadFacts(schemas) {
  // The legal moves of any new game show which radii exist, and how many corners a card has.
  const sampleGame = { players: detective.min_players, seed: 0, include: ["legal_moves"] };
  const { legal_moves: moves } = await detective.call("new", sampleGame);
  return {
    radii: [...new Set(moves.map(({ guess }) => guess[0]))],
    cornerCount: moves[0].guess.length,
    roundCount: schemas.DetectiveSheet.properties.rounds.maxItems,
    maxTouches: schemas.DetectiveFeelRequest.properties.touches.maximum,
  };
}

/**
 * Builds the text for one line of a score. A line is either the tokens of one round, or the bonus
 * for perfect answers, which has no round.
 */
function describeScoreLine({ round, count }, seat, score) {
  const answer = score.rounds[round - 1]?.find(({ player }) => player === seat);
  const text = answer
    ? t.scoreLines.tokens(round, answer)
    : t.scoreLines.perfect_bonus(count, score.finished);
  return h("span", {}, text);
}

/** Builds the panel that shows how each round of a score was counted, if any round has been. */
export function roundsPanel({ rounds }) {
  if (rounds.length === 0) return null;
  const answerRow = (answer) => [
    seatLabels.heading(answer.player),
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

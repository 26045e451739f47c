// Shows a score as a table, in which each number is a button that shows the engine's reason for it.

import { updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { sameJson } from "../base/values.js";
import { guessedRules } from "./guessed-rules.js";
import { button, dataTable, note } from "./widgets.js";

/** A request must include these names for a score that `scoreTable` can show. */
export const INCLUDE_FOR_A_SCORE = ["details", "text", "alternatives"];

const TOTAL = "total";

// The `part` and `seat` of the number whose reason is shown, and the `screen` that it is on.
let selectedCell = null;

/** Returns the sentence that says who has won, such as "Ginger wins!". */
export const winnersText = (winners, labels) =>
  winners.length > 0 ? t.wins(winners.map(labels.name)) : t.nobodyWins;

/** Returns a score as it stands before the end of a game, with its points and without winners. */
export function withoutWinners(score) {
  const alternatives = score.alternatives.map((each) => ({ ...each, winners: [] }));
  return { ...score, finished: false, winners: [], depends_on: [], alternatives };
}

/**
 * Builds a score's table, the reason for the selected number, and the notes on guessed rules.
 * `labels` is the result of `seatLabels`. Set `isSheet` if the user's own rules made this score.
 */
export function scoreTable(gameType, score, labels, { isSheet = false } = {}) {
  const allSeats = [...score.players.keys()];
  const rows = [...partsOf(score), TOTAL].map((part) => [
    partName(gameType, part, score),
    ...allSeats.map((seat) => pointsButton(score, part, seat)),
  ]);
  const hasSelection = selectedCell?.screen === location.hash && selectedCell.seat in allSeats;
  const reasons = hasSelection ? selectedReasons(gameType, score, labels) : note(t.tapAScore);
  return [
    dataTable("score", allSeats.map(labels.label), rows),
    h("div", { id: "score-details", "aria-live": "polite" }, reasons),
    guessedRules(gameType, score, labels, isSheet),
  ];
}

const partsOf = (score) => Object.keys(score.players[0].parts);

function partName(gameType, part, score) {
  const name = gameType.word(part === TOTAL ? "score.total" : `part.${part}`);
  return part === gameType.provisionalPart && !score.finished ? t.provisional(name) : name;
}

function pointsButton(score, part, seat) {
  const player = score.players[seat];
  const points = part === TOTAL ? player.total : player.parts[part];
  const cell = { screen: location.hash, part, seat };
  function toggleReason() {
    selectedCell = sameJson(selectedCell, cell) ? null : cell;
  }
  return button(points, () => updateLocally(toggleReason), {
    class: part === TOTAL && score.winners.includes(seat) && "won",
    "aria-expanded": sameJson(selectedCell, cell),
    "aria-controls": "score-details",
  });
}

function selectedReasons(gameType, score, labels) {
  const { part: selectedPart, seat } = selectedCell;
  const { details, parts, text } = score.players[seat];
  function reason(part) {
    const lines = details.filter((line) => line.part === part);
    const sentence = h("p", {}, gameType.illustrate?.(lines, seat), text[part]);
    return h("li", {}, sentence, h("b", {}, `+${parts[part]}`));
  }
  const shownParts = selectedPart === TOTAL ? partsOf(score) : [selectedPart];
  return h(
    "div",
    { class: "score-reasons" },
    h("header", {}, labels.label(seat), partName(gameType, selectedPart, score)),
    h("ul", {}, shownParts.map(reason)),
  );
}

// Shows a score as a table, in which each number is a button that shows how it was earned.

import { updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { sameJson } from "../base/values.js";
import { optionName, sourceTag } from "./rules-form.js";
import { relevantOptions } from "./rules.js";
import { button, dataTable, note, seatLabel } from "./widgets.js";

const TOTAL = "total";

// The `part` and `seat` of the number whose details are shown, and the `screen` that it is on.
let selectedCell = null;

/** Returns the sentence that says who has won, such as "Ginger wins!". */
export function winnersText(gameType, score) {
  return t.wins(score.winners.map(gameType.seatLabels.name));
}

/** Builds a score's table, the details of the selected number, and the notes on assumed rules. */
export function scoreTable(gameType, score) {
  const seats = [...score.players.keys()];
  const parts = [...Object.keys(score.players[0].parts), TOTAL];
  const headings = seats.map((seat) => gameType.seatLabels.heading(seat));
  const rows = parts.map((part) => [
    partName(part, score),
    ...seats.map((seat) => pointsButton(score, part, seat)),
  ]);
  const hasSelection = selectedCell?.screen === location.hash && selectedCell.seat < seats.length;
  const details = hasSelection ? scoreDetails(gameType, score, selectedCell) : note(t.tapAScore);
  return [
    dataTable("score", headings, rows),
    h("div", { id: "score-details", "aria-live": "polite" }, details),
    assumptionNotes(gameType, score),
  ];
}

function partName(part, score) {
  if (!score.finished && t.provisionalParts[part]) return t.provisionalParts[part];
  return t.parts[part] ?? part;
}

function pointsButton(score, part, seat) {
  const player = score.players[seat];
  const points = part === TOTAL ? player.total : player.parts[part];
  const cell = { screen: location.hash, part, seat };
  function toggleDetails() {
    selectedCell = sameJson(selectedCell, cell) ? null : cell;
  }
  return button(points, () => updateLocally(toggleDetails), {
    class: part === TOTAL && score.winners.includes(seat) && "won",
    "aria-expanded": sameJson(selectedCell, cell),
    "aria-controls": "score-details",
  });
}

function scoreDetails(gameType, score, { part, seat }) {
  const lines = score.players[seat].details.filter((line) => part === TOTAL || line.part === part);
  const listItem = (line) =>
    h("li", {}, gameType.describeScoreLine(line, seat, score), h("b", {}, `+${line.points}`));
  return h(
    "div",
    { class: "score-lines" },
    h("p", {}, seatLabel(gameType.seatLabels, seat), partName(part, score)),
    lines.length > 0 ? h("ul", {}, lines.map(listItem)) : note(t.noPoints),
  );
}

/** Names the assumed rules that the score depends on, except those that the user has confirmed. */
function assumptionNotes(gameType, { assumed, players, rules, winners }) {
  const names = relevantOptions(gameType, players.length, rules)
    .filter((option) => assumed.includes(option.name) && !option.isConfirmed)
    .map((option) => optionName(option.name));
  return [
    names.length > 0 && note(sourceTag("assumed"), " ", t.usesAssumedRules(names)),
    winners.length > 1 && note(sourceTag("assumed"), " ", t.sharedWin),
  ];
}

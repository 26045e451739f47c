// Shows the answers of `score` and `score-sheet`.

import { ApiError } from "./api.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { optionName, sourceTag } from "./rules.js";
import { detectives, nameplate } from "./seats.js";
import { note, panel, refusal, statusLine } from "./widgets.js";

const row = (heading, cells, attributes = {}) =>
  h(
    "tr",
    attributes,
    h("th", { scope: "row" }, heading),
    cells.map((cell) => h("td", {}, cell)),
  );

const table = (attributes, headings, rows) =>
  h(
    "table",
    attributes,
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h("tbody", {}, rows),
  );

export const outcome = ({ winners }, seats) => t.wins(winners.map(seats.name));

export function scoreTable({ players, winners, assumed }, seats) {
  const partRow = (part) =>
    row(
      t.parts[part] ?? part,
      players.map(({ parts }) => parts[part]),
    );
  const total = (player, seat) =>
    h("span", { class: winners.includes(seat) && "won" }, player.total);
  return [
    table(
      { class: "score" },
      players.map((_, seat) => seats.heading(seat)),
      [
        Object.keys(players[0].parts).map(partRow),
        row(t.total, players.map(total), { class: "total" }),
      ],
    ),
    assumed.length > 0 && note(sourceTag("assumed"), " ", t.restsOn(assumed.map(optionName))),
    winners.length > 1 && note(sourceTag("assumed"), " ", t.sharedWin),
  ];
}

/** How one round of Detective was counted, in the order of answering. */
export function reckoning(answers, number) {
  const columns = Object.keys(t.reckoning);
  return [
    h("h3", {}, t.round(number)),
    table(
      { class: "reckoning" },
      Object.values(t.reckoning),
      answers.map((answer) =>
        row(
          detectives.heading(answer.player),
          columns.map((key) => answer[key] ?? "–"),
        ),
      ),
    ),
  ];
}

/** A sheet's `score`, or its `refused`: half-entered sheets often are, so that is no failure. */
export async function scoreSheet(game, sheet) {
  try {
    return { score: await game.call("score-sheet", sheet) };
  } catch (error) {
    if (error instanceof ApiError && error.status === 422) return { refused: error };
    throw error;
  }
}

export function sheetResult({ score, refused }, seats) {
  const locate = (pointer) => {
    const seat = pointer.match(/^\/players\/(\d)/)?.[1];
    return seat ? nameplate(seats, seat) : h("code", {}, pointer);
  };
  return panel(
    t.result,
    statusLine(refused ? t.cannotScore : score.finished ? outcome(score, seats) : t.scoreSoFar),
    refused ? refusal(refused, locate) : scoreTable(score, seats),
  );
}

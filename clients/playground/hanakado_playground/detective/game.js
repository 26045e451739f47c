// Four Corner Detective as the page presents it: its seats, and its score round by round.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { defineGame } from "../common/catalog.js";
import { foldout, grid, panel } from "../common/widgets.js";

export const letter = (seat) => "ABCDE"[seat];

export const detectives = {
  name: (seat) => t.detective(letter(seat)),
  icon: (seat) => h("span", { class: `badge seat-${seat}`, "aria-hidden": true }, letter(seat)),
  // Five full names would not fit across a phone.
  heading: (seat) => [detectives.icon(seat), h("span", { class: "unseen" }, detectives.name(seat))],
};

export const detective = defineGame({
  id: "four-corner-detective",
  short: "detective",
  schema: "DetectiveRules",
  seats: detectives,
  explain({ round, count }, seat, { rounds, finished }) {
    const answer = rounds[round - 1]?.find(({ player }) => player === seat);
    const words = answer ? t.lines.tokens(round, answer) : t.lines.perfect_bonus(count, finished);
    return h("span", {}, words);
  },
  hasSecrets: ({ finished, viewer }) => !finished && !viewer,
  async learn(schemas) {
    const sample = { players: detective.min_players, seed: 0, include: ["legal_moves"] };
    const { legal_moves: moves } = await detective.call("new", sample);
    return {
      radii: [...new Set(moves.map(({ guess }) => guess[0]))],
      corners: moves[0].guess.length,
      rounds: schemas.DetectiveSheet.properties.rounds.maxItems,
      mostTouches: schemas.DetectiveFeelRequest.properties.touches.maximum,
    };
  },
});

/** How each round was counted, in the order of answering. */
export function roundByRound({ rounds }) {
  const row = (answer) => [
    detectives.heading(answer.player),
    ...Object.keys(t.reckoning).map((key) => answer[key] ?? "–"),
  ];
  const reckoning = (answers, index) =>
    foldout(
      { class: "round", open: index === rounds.length - 1 && "" },
      t.round(index + 1),
      grid("reckoning", Object.values(t.reckoning), answers.map(row)),
    );
  return rounds.length > 0 && panel(t.roundByRound, rounds.map(reckoning));
}

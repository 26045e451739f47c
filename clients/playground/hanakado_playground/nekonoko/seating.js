// Says who has each seat in a game of Nekonoko, and builds the form in which that is chosen.
//
// A seating has `seats`, in which each item is "human" or the level of a bot, and the `names` that
// people have typed. A stored game is also a seating, and so is the set-up of the next game.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { integerBetween, isString } from "../base/shapes.js";
import { range } from "../base/values.js";
import { nameInput, seatLabels } from "../common/seats.js";
import { select } from "../common/widgets.js";
import { nekonoko } from "./game.js";

export const HUMAN = "human";
export const DEFAULT_LEVEL = 3;

const HIGHEST_LEVEL = 5;

/** Returns whether an item of `seats` stands for a bot. */
export const isBot = integerBetween(1, HIGHEST_LEVEL);

const isSeatKind = (kind) => kind === HUMAN || isBot(kind);

export const SEATING_SHAPE = { seats: [isSeatKind], names: [isString] };

/** Returns the seating of a new game for `playerCount` players. No bot in it has a typed name. */
export function seatingOfGame({ seats, names }, playerCount) {
  const kinds = range(playerCount).map((seat) => seats[seat] ?? DEFAULT_LEVEL);
  return { seats: kinds, names: kinds.map((kind, seat) => (kind === HUMAN && names[seat]) || "") };
}

/** Returns the `seatLabels` of a game. */
export const labelsOfGame = ({ seats, names }) => seatLabels(nekonoko, seats.length, names);

/** Builds a row for each seat of a `seating`. A change calls `onChange` with the changed fields. */
export function seatingForm(seating, playerCount, onChange) {
  const { seats } = seatingOfGame(seating, nekonoko.max_players);
  const levels = range(HIGHEST_LEVEL, 1).map((level) => [level, t.levels[level - 1]]);
  function seatRow(seat) {
    const defaultName = nekonoko.defaultName(seat);
    const setNames = (names) => onChange({ names });
    const setKind = (kind) => onChange({ seats: seats.with(seat, kind) });
    const isHuman = seats[seat] === HUMAN;
    return h(
      "div",
      { class: "seat-row" },
      nekonoko.seatIcon(seat),
      isHuman ? nameInput(nekonoko, seating.names, seat, setNames) : h("span", {}, defaultName),
      select([[HUMAN, t.human], ...levels], seats[seat], setKind, { "aria-label": defaultName }),
    );
  }
  return h("div", { class: "stack" }, range(playerCount).map(seatRow));
}

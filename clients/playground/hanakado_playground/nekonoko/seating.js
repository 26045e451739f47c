// Says who has each seat in a game of Nekonoko, and builds the form in which that is chosen.
//
// A seating has `seats`, in which each item is "human" or the level of a bot, and the `names` that
// people have typed. A stored game is also a seating, and so is the set-up of the next game.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { isNumber, isString } from "../base/shapes.js";
import { range } from "../base/values.js";
import { DEFAULT_LEVEL, nameInput, seatLabels } from "../common/seats.js";
import { levelChoices, select } from "../common/widgets.js";
import { nekonoko } from "./game.js";

export const HUMAN = "human";

/** Returns whether an item of `seats` stands for a bot. */
export const isBot = Number.isInteger;

const isSeatKind = (kind) => kind === HUMAN || isBot(kind);

export const SEATING_SHAPE = { seats: [isSeatKind], names: [isString] };

/** Returns the seating of a new game for `playerCount` players. No bot in it has a typed name. */
export function seatingOfGame({ seats, names }, playerCount) {
  const kinds = range(playerCount).map((seat) => seats[seat] ?? DEFAULT_LEVEL);
  return { seats: kinds, names: kinds.map((kind, seat) => (kind === HUMAN && names[seat]) || "") };
}

/** Returns the seats that people have. */
export const humanSeats = ({ seats }) => range(seats.length).filter((at) => seats[at] === HUMAN);

/** Returns the `seatLabels` of a game. */
export const labelsOfGame = ({ seats, names }) => seatLabels(nekonoko, seats.length, names);

/** The players of one turn have their typed `names`, and `people` lists the seats of the humans. */
export const PLAYERS_SHAPE = { names: [isString], people: [isNumber] };

/** A link does not say who played. */
export const UNKNOWN_PLAYERS = { names: [], people: [] };

/** Returns who was playing at one ply of a stored game. Its seats may have changed hands since. */
export function playersAt(game, ply) {
  const current = { names: game.names, people: humanSeats(game) };
  return game.formerPlayers[ply - game.start.ply] ?? current;
}

/**
 * Builds a row for each seat of a `seating`. A change calls `onChange` with the changed fields, and
 * Enter in a name calls `onEnter`.
 */
export function seatingForm(seating, playerCount, onChange, onEnter) {
  const { seats } = seatingOfGame(seating, nekonoko.max_players);
  const kinds = [[HUMAN, t.human], ...levelChoices(nekonoko)];
  function seatRow(seat) {
    const defaultName = nekonoko.defaultName(seat);
    const setNames = (names) => onChange({ names });
    const setKind = (kind) => onChange({ seats: seats.with(seat, kind) });
    const name =
      seats[seat] === HUMAN
        ? nameInput(nekonoko, seating.names, seat, setNames, onEnter)
        : h("span", {}, defaultName);
    return h(
      "div",
      { class: "seat-row" },
      nekonoko.seatIcon(seat),
      name,
      select(kinds, seats[seat], setKind, { "aria-label": defaultName }),
    );
  }
  return h("div", { class: "stack" }, range(playerCount).map(seatRow));
}

// Names the seats of a game or a sheet, and builds the inputs in which players type their names.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { range } from "../base/values.js";
import { confirmedOptions } from "./rules.js";
import { textInput } from "./widgets.js";

/** A bot has this level until the user chooses another. */
export const DEFAULT_LEVEL = 3;

/**
 * Returns the labels for the seats of one game or sheet. A seat that has no entry in `typedNames`,
 * or a blank one, gets the game type's default name.
 */
export function seatLabels(gameType, playerCount, typedNames = []) {
  const typedName = (seat) => typedNames[seat]?.trim();
  const name = (seat) => typedName(seat) || gameType.defaultName(seat);
  return {
    typedName,
    name,

    /** Builds a seat's icon with its name. */
    label(seat) {
      const className = typedName(seat) ? "seat-name" : "seat-name default-name";
      const text = h("span", { class: className, title: typedName(seat) }, name(seat));
      return h("span", { class: "seat-label" }, gameType.seatIcon(seat), text);
    },

    /**
     * Returns the fields of a request that decide how the server words its sentences. `stateRules`
     * are the rules of a game. A sheet has the user's rules, and leaves them out.
     */
    wording: (stateRules) => ({
      names: range(playerCount).map(name),
      language: t.lang,
      confirmed: confirmedOptions(gameType, playerCount, stateRules),
    }),
  };
}

/**
 * Builds the input for a seat's name. It calls `onType(names, undoGroup)` with all the typed names.
 */
export function nameInput(gameType, typedNames, seat, onType) {
  function setName(typed, undoGroup) {
    // Names that came from the other game's sheet may be more than this game has seats for.
    const length = Math.max(gameType.max_players, typedNames.length);
    const names = range(length).map((other) => typedNames[other] ?? "");
    onType(names.with(seat, typed), undoGroup);
  }
  return textInput(`name-${seat}`, typedNames[seat] ?? "", setName, {
    class: "name",
    maxlength: gameType.maxNameLength,
    placeholder: gameType.defaultName(seat),
    "aria-label": t.nameOf(gameType.defaultName(seat)),
  });
}

// Names the seats of a game or a sheet, and builds the inputs in which players type their names.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { range } from "../base/values.js";
import { confirmedOptions } from "./rules.js";
import { textInput } from "./widgets.js";

// A narrow column still shows this many characters of a name that is cut short.
const SHORTEST_CUT_NAME = 3;

/** A bot has this level until the user chooses another. */
export const DEFAULT_LEVEL = 3;

// The server refuses half a character, and a direction override would reverse the text after it.
const cleanName = (typed) => typed.replace(/[\p{Surrogate}\p{Bidi_Control}]/gu, "").trim();

/**
 * Returns the labels for the seats of one game or sheet. A seat that has no entry in `typedNames`,
 * or a blank one, gets the game type's default name. Equal names get their seat's number, as they
 * do in the server's sentences.
 */
export function seatLabels(gameType, playerCount, typedNames = []) {
  const typedName = (seat) => cleanName(typedNames[seat] ?? "");
  const plainName = (seat) => typedName(seat) || gameType.defaultName(seat);

  /** Returns whether another seat's name looks the same, in its first `length` characters. */
  function hasNamesake(seat, length) {
    const start = (at) => plainName(at).normalize("NFKC").slice(0, length);
    const looksTheSame = (other) => start(other).localeCompare(start(seat)) === 0;
    return range(playerCount).some((other) => other !== seat && looksTheSame(other));
  }

  const name = (seat) =>
    hasNamesake(seat) ? t.nameAndSeat(plainName(seat), seat + 1) : plainName(seat);
  return {
    typedName,
    name,

    /** Builds a seat's icon with its name. */
    label(seat) {
      const text = h("span", { class: "seat-name", title: typedName(seat) }, name(seat));
      if (!typedName(seat)) text.classList.add("default-name");
      else if (hasNamesake(seat, SHORTEST_CUT_NAME)) text.classList.add("never-cut");
      return h("span", { class: "seat-label" }, gameType.seatIcon(seat), text);
    },

    /**
     * Returns the fields of a request that decide how the server words its sentences. `stateRules`
     * are the rules of a game. A sheet has the user's rules, and leaves them out.
     */
    wording: (stateRules) => ({
      names: range(playerCount).map(plainName),
      language: t.lang,
      confirmed: confirmedOptions(gameType, playerCount, stateRules),
    }),
  };
}

/**
 * Builds the input for a seat's name. It calls `onType(names, undoGroup)` with all the typed names,
 * and `onEnter()`, if that is given, when the user presses Enter.
 */
export function nameInput(gameType, typedNames, seat, onType, onEnter) {
  function setName(typed, undoGroup) {
    // Names that came from the other game's sheet may be more than this game has seats for.
    const length = Math.max(gameType.max_players, typedNames.length);
    const names = range(length).map((other) => typedNames[other] ?? "");
    onType(names.with(seat, typed), undoGroup);
  }
  function onkeydown(event) {
    // On a Japanese keyboard, Enter also ends a word. Safari marks that only with this key code.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (!onEnter || event.key !== "Enter" || isComposing) return;
    event.preventDefault(); // Otherwise the key would also press the button that gets the focus.
    onEnter();
  }
  return textInput(`name-${seat}`, typedNames[seat] ?? "", setName, {
    class: "name",
    onkeydown,
    maxlength: gameType.maxNameLength,
    placeholder: gameType.defaultName(seat),
    "aria-label": t.nameOf(gameType.defaultName(seat)),
  });
}

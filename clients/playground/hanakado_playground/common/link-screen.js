// Provides what both games need for the screen that a shared link opens.

import { runGuardedAction } from "../base/actions.js";
import { isRefusal } from "../base/api.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { buttonRow, statusLine } from "./widgets.js";

// Notation never ends with such characters, so they belong to the sentence around a link. A "~" or
// a "-" at the end is kept, because it shows that the link was cut.
const TRAILING_PUNCTUATION = /[^A-Za-z0-9~-]+$/;

/** Returns the address after the `#`, without what a chat or an email may have done to it. */
export function currentFragment() {
  return decode(location.hash.slice(1)).replace(TRAILING_PUNCTUATION, "");
}

function decode(fragment) {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment; // It has a `%` that starts no valid escape.
  }
}

/**
 * Awaits `storeGame()` and opens the Play screen. Only this replaces the user's own game. Opening a
 * link never does.
 */
export function playOn(gameType, storeGame) {
  runGuardedAction(async () => {
    await storeGame();
    location.hash = gameType.shortName;
  });
}

/**
 * Builds the warning for a link whose moves stop before the end of the game, or returns null. Share
 * puts moves only in the link to a finished game, so the rest of such a link is probably lost.
 */
export function cutLinkWarning(moves, lastState) {
  if (moves.length === 0 || lastState.finished) return null;
  return h("p", { class: "warning", role: "note" }, t.cutLink(moves.length));
}

/** Builds the link that leads back to the user's own game on the Play screen. */
export function backToGameLink(gameType) {
  return h("a", { class: "button", href: `#${gameType.shortName}` }, t.backToGame);
}

/**
 * Creates the screen that a shared link opens. The game provides these functions:
 *   load(log)        Takes the link's `state` and `moves`, and returns the data to show.
 *   refresh(linked)  Optional. Fetches more, and adds it to the data that `load` returned.
 *   render(linked)   Builds the screen's nodes from that data.
 */
export function createLinkScreen(gameType, { load, refresh, render }) {
  // The `notation` that was opened last and the `language` at that time, with either the `linked`
  // data or the `problem` with the link.
  let opened = null;
  const isCurrentLink = () => opened?.notation === currentFragment();

  async function openLink(notation) {
    try {
      const log = await gameType.call("from-notation", { notation });
      return { linked: await load(log) };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { problem: error.code === "unsupported_version" ? "newer" : "damaged" };
    }
  }

  return {
    id: `${gameType.shortName}-link`,

    async refresh() {
      if (!isCurrentLink() || opened.language !== t.lang) {
        const notation = currentFragment();
        opened = { notation, language: t.lang, ...(await openLink(notation)) };
      }
      if (opened.linked) await refresh?.(opened.linked);
    },

    render() {
      if (!isCurrentLink()) return null;
      if (opened.linked) return render(opened.linked);
      const message = statusLine(t.badLink[opened.problem]);
      return h("section", { class: "panel" }, message, buttonRow(backToGameLink(gameType)));
    },
  };
}

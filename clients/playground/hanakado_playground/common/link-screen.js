// Provides what both games need for the screen that a shared link opens.

import { runGuardedAction } from "../base/actions.js";
import { isRefusal } from "../base/api.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { sameJson } from "../base/values.js";
import { currentFragment, readLink } from "./links.js";
import { buttonRow, statusLine } from "./widgets.js";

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
 * This is the only sign of a cut in a link that does not give its length.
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
  // The `fragment` that was opened last and the `settings` at that time, with either the `linked`
  // data or the `problem` with the link.
  let opened = null;
  const isCurrentLink = () => opened?.fragment === currentFragment();

  async function openLink(fragment) {
    const { notation, isDamaged } = readLink(fragment);
    if (isDamaged) return { problem: "damaged" };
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
      // The server's sentences depend on these.
      const settings = [t.lang, gameType.rulesRecord.current.checked];
      if (!isCurrentLink() || !sameJson(opened.settings, settings)) {
        const fragment = currentFragment();
        opened = { fragment, settings, ...(await openLink(fragment)) };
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

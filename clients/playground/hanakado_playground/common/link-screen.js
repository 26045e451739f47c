// Provides what both games need for the screen that a shared link opens.

import { runGuardedAction } from "../base/actions.js";
import { isRefusal } from "../base/api.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { button, buttonRow, statusLine } from "./widgets.js";

/** Returns the address after the `#`. It is decoded, because chat programs may escape a link. */
export function currentFragment() {
  const fragment = location.hash.slice(1);
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment; // It has a `%` that starts no valid escape.
  }
}

/**
 * Builds the "Play on from here" button, which awaits `storeGame()` and opens the Play screen.
 * Only this button replaces the user's own game. Opening a link never does.
 */
export function playOnButton(gameType, storeGame, enabled = true) {
  async function playOn() {
    await storeGame();
    location.hash = gameType.shortName;
  }
  return button(t.playOn, () => runGuardedAction(playOn), { enabled });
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
  // The `notation` that was opened last, with either its `linked` data or the `problem` with it.
  let opened = null;
  const isUpToDate = () => opened?.notation === currentFragment();

  async function openLink(notation) {
    try {
      const log = await gameType.call("from-notation", { notation });
      return { notation, linked: await load(log) };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { notation, problem: error.code === "unsupported_version" ? "newer" : "damaged" };
    }
  }

  return {
    id: `${gameType.shortName}-link`,

    async refresh() {
      if (!isUpToDate()) opened = await openLink(currentFragment());
      if (opened.linked) await refresh?.(opened.linked);
    },

    render() {
      if (!isUpToDate()) return null;
      if (opened.linked) return render(opened.linked);
      const message = statusLine(t.badLink[opened.problem]);
      return h("section", { class: "panel" }, message, buttonRow(backToGameLink(gameType)));
    },
  };
}

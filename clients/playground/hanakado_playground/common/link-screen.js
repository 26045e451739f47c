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
 * Builds the note that says who resigned, or else the warning for a link without a length whose
 * moves stop early. Such links were made only of finished games, so the rest is probably lost.
 */
export function linkWarning({ moves, resigned }, lastState, labels) {
  const warning = (text) => h("p", { class: "warning", role: "note" }, text);
  if (resigned) return warning(t.resigned(resigned.map(({ seat }) => labels.name(seat))));
  const isCut = moves.length > 0 && !lastState.finished && !readLink(currentFragment()).hasLength;
  return isCut && warning(t.cutLink(moves.length));
}

/**
 * Returns the winners of a shown `state`, or null if its game goes on. After a resignation the
 * `score` has none, and the referee's `result` decides.
 */
export function winnersOf({ state, score, result }) {
  return result?.winners ?? (state.finished ? score.winners : null);
}

/** Builds the link that leads back to the user's own game on the Play screen. */
export function backToGameLink(gameType) {
  return h("a", { class: "button", href: `#${gameType.shortName}` }, t.backToGame);
}

/**
 * Creates the screen that a shared link opens. The game provides these functions:
 *   load(log, dice)  Takes the link's log and its next roll, and returns the data to show.
 *   dependsOn()      Optional. Returns the stored data that `load` uses, such as the user's game.
 *   refresh(linked)  Optional. Fetches more, and adds it to the data that `load` returned.
 *   render(linked)   Builds the screen's nodes from that data.
 */
export function createLinkScreen(gameType, { load, dependsOn, refresh, render }) {
  // The `fragment` that was opened last and the `settings` at that time, with either the `linked`
  // data or the `problem` with the link.
  let opened = null;
  const isCurrentLink = () => opened?.fragment === currentFragment();

  async function openLink(fragment) {
    const { notation, dice, isDamaged } = readLink(fragment);
    if (isDamaged) return { problem: "damaged" };
    try {
      const log = await gameType.call("from-notation", { notation });
      return { linked: await load(log, dice) };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { problem: error.code === "unsupported_version" ? "newer" : "damaged" };
    }
  }

  return {
    id: `${gameType.shortName}-link`,

    async refresh() {
      // The server's sentences depend on these.
      const settings = [t.lang, gameType.rulesRecord.current.checked, dependsOn?.()];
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

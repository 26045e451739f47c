// Provides the layout and the toolbar that both games use to show a game.

import { runAction } from "../base/actions.js";
import { h } from "../base/dom.js";
import { FOCUS_FALLBACK } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { helpButton } from "./help.js";
import { earlierOneNote, historyButtons, note, statusLine } from "./widgets.js";

/**
 * Lays out a game as a `status` line, a `picture` and a column of `panels`. Before the first game
 * has started, there is no `state` and no picture. A `warning` is shown below the status.
 */
export function gameLayout(gameType, state, { status, warning, picture, panels }) {
  const help = state && helpButton(gameType, state);
  return [
    h("div", { class: "status-bar" }, statusLine(status), help, warning),
    h("div", { class: "picture-area", ...FOCUS_FALLBACK }, picture),
    h("div", { class: "column" }, panels),
  ];
}

/** Builds the note on a game's bots, if it has any. Each is a pair of a name and a level. */
export function levelsNote(bots) {
  const items = bots.map(([name, level]) => t.nameAndLevel(name, t.levels[level - 1]));
  return bots.length > 0 && note(t.inThisGame(items));
}

/** Builds a session's Undo and Redo buttons, with the game's own buttons `before` and `after`. */
export function gameToolbar(session, { before, after }) {
  const restore = (command) => runAction(() => session.restore(command));
  const [undo, redo, recover] = historyButtons(session.record, restore);
  const buttons = [before, undo, redo, after, recover];
  return [
    earlierOneNote(session.record, t.earlierGame),
    h("div", { class: "buttons toolbar", ...FOCUS_FALLBACK }, buttons),
    session.snapshot.replacedAGame && note(t.gameReplaced),
  ];
}

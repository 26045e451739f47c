// Shows the "How to play" dialog, in which the engine explains the rules of the current game.

import { actionStatus, fetchForCurrentInputs, runAction } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { openDialog } from "./dialog.js";
import { confirmedOptions, isSharedWinConfirmed } from "./rules.js";
import { button } from "./widgets.js";

/** Builds the button that opens the help for a game, with the rules that `state` has. */
export function helpButton(gameType, state) {
  const showHelp = () => runAction(() => openHelp(gameType, state));
  return button(t.howToPlay, showHelp, { enabled: !actionStatus.changing });
}

async function openHelp(gameType, { players, rules }) {
  const readRequest = () => ({
    players: players.length,
    rules,
    language: t.lang,
    confirmed: confirmedOptions(gameType, players.length, rules),
  });
  const explain = (request) => gameType.call("explain", request);
  const { how_to_play: all, words } = await fetchForCurrentInputs(readRequest, explain);
  const settledGuess = isSharedWinConfirmed(gameType) && words["guess.shared_win"];
  const paragraphs = all.filter((paragraph) => paragraph !== settledGuess);
  openDialog("howToPlay", () => [
    paragraphs.map((paragraph) => h("p", {}, paragraph)),
    h("h3", {}, t.onThisPage),
    h("p", {}, gameType.controlsHelp()),
  ]);
}

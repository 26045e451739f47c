// Shows a shared game of Four Corner Detective, as an onlooker sees it.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import {
  backToGameLink,
  createLinkScreen,
  linkWarning,
  playOn,
  winnersOf,
} from "../common/link-screen.js";
import { gameLayout } from "../common/play-screen.js";
import { INCLUDE_FOR_A_SCORE, scoreTable, winnersText } from "../common/scores.js";
import { button, buttonRow, note, panel } from "../common/widgets.js";
import { detective, fetchScore, labelsOfState, roundsPanel, wordingOfState } from "./game.js";
import { deskAndSheets } from "./picture.js";
import { createGame, HUMAN_SEAT, session, setupRecord } from "./session.js";

export default createLinkScreen(detective, { load, render });

async function load(log) {
  if (log.resigned) {
    // The last state alone would name its own winners, who may have resigned.
    const include = ["picture", "score", ...INCLUDE_FOR_A_SCORE];
    const request = { ...log, include, ...wordingOfState(log.state) };
    return { log, ...(await detective.call("replay", request)) };
  }
  const { state } = log.moves.length > 0 ? await detective.call("replay", log) : log;
  const [picture, score] = await Promise.all([
    detective.call("render", { state }),
    fetchScore(state, wordingOfState(state)),
  ]);
  return { log, state, picture, score };
}

function render(linked) {
  const { log, state, picture, score } = linked;
  const winners = winnersOf(linked);
  const labels = labelsOfState(state);
  return gameLayout(detective, state, {
    status: winners ? winnersText(winners, labels) : t.sharedRound(state.round),
    warning: linkWarning(log, state, labels),
    picture: deskAndSheets(picture),
    panels: [
      turnPanel(state, labels, winners !== null),
      panel(t.score, scoreTable(detective, score, labels)),
      roundsPanel(score, labels),
    ],
  });
}

function turnPanel(state, labels, isOver) {
  // A game can be continued only if it is unfinished and the link includes its cards.
  const canPlayOn = !isOver && detective.hasSecrets(state);
  const storeGame = () => session.replaceGame(() => createGame(state, setupRecord.current));
  const storeAndPlay = () => playOn(detective, storeGame);
  return h(
    "section",
    { class: "panel turn" },
    state.viewer && !state.finished && note(t.onlyAView),
    canPlayOn && note(t.yourSeat(labels.name(HUMAN_SEAT))),
    buttonRow(canPlayOn && button(t.playOn, storeAndPlay), backToGameLink(detective)),
  );
}

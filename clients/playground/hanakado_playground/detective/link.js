// Shows a shared game of Four Corner Detective, as an onlooker sees it.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { backToGameLink, createLinkScreen, cutLinkWarning, playOn } from "../common/link-screen.js";
import { gameLayout } from "../common/play-screen.js";
import { scoreTable, winnersText } from "../common/scores.js";
import { button, buttonRow, note, panel } from "../common/widgets.js";
import { detective, fetchScore, labelsOfState, roundsPanel, wordingOfState } from "./game.js";
import { deskAndSheets } from "./picture.js";
import { createGame, HUMAN_SEAT, session, setupRecord } from "./session.js";

export default createLinkScreen(detective, { load, render });

async function load(log) {
  const { state } = log.moves.length > 0 ? await detective.call("replay", log) : log;
  const [picture, score] = await Promise.all([
    detective.call("render", { state }),
    fetchScore(state, wordingOfState(state)),
  ]);
  return { moves: log.moves, state, picture, score };
}

function render({ moves, state, picture, score }) {
  const labels = labelsOfState(state);
  return gameLayout(detective, state, {
    status: state.finished ? winnersText(score, labels) : t.sharedRound(state.round),
    warning: cutLinkWarning(moves, state.finished),
    picture: deskAndSheets(picture),
    panels: [
      turnPanel(state, labels),
      panel(t.score, scoreTable(detective, score, labels)),
      roundsPanel(score, labels),
    ],
  });
}

function turnPanel(state, labels) {
  // A game can be continued only if it is unfinished and the link includes its cards.
  const canPlayOn = detective.hasSecrets(state);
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

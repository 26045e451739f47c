// Shows a shared game of Four Corner Detective, as an onlooker sees it.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { backToGameLink, createLinkScreen, playOnButton } from "../common/link-screen.js";
import { pictureElement } from "../common/picture.js";
import { gameLayout } from "../common/play-screen.js";
import { scoreTable, winnersText } from "../common/scores.js";
import { buttonRow, note, panel } from "../common/widgets.js";
import { detective, roundsPanel } from "./game.js";
import { createGame, session } from "./session.js";

export default createLinkScreen(detective, { load, render });

async function load(log) {
  const { state } = log.moves.length > 0 ? await detective.call("replay", log) : log;
  const [picture, score] = await Promise.all([
    detective.call("render", { state }),
    detective.call("score", { state, include: ["details"] }),
  ]);
  return { state, picture, score };
}

function render({ state, picture, score }) {
  return gameLayout(detective, state, {
    status: state.finished ? winnersText(detective, score) : t.sharedRound(state.round),
    picture: pictureElement(picture, t.pictureDescription),
    panels: [turnPanel(state), panel(t.score, scoreTable(detective, score)), roundsPanel(score)],
  });
}

function turnPanel(state) {
  // A game can be continued only if it is unfinished and the link includes its cards.
  const canPlayOn = detective.hasSecrets(state);
  const storeGame = () => session.replaceGame(createGame(state));
  return h(
    "section",
    { class: "panel turn" },
    state.viewer && !state.finished && note(t.onlyAView),
    buttonRow(canPlayOn && playOnButton(detective, storeGame), backToGameLink(detective)),
  );
}

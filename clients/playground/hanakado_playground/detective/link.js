// A shared game of Detective, as an onlooker sees it.

import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { backToGame, linkScreen, playOnButton } from "../common/links.js";
import { picture } from "../common/picture.js";
import { tableLayout } from "../common/play-screen.js";
import { outcome, scoreTable } from "../common/scores.js";
import { buttons, note, panel } from "../common/widgets.js";
import { detective, roundByRound } from "./game.js";
import { newGame, table } from "./table.js";

async function load(log) {
  const { state } = log.moves.length > 0 ? await detective.call("replay", log) : log;
  const [desk, score] = await Promise.all([
    detective.call("render", { state }),
    detective.call("score", { state, include: ["details"] }),
  ]);
  return { state, desk, score };
}

const view = ({ state, desk, score }) =>
  tableLayout(detective, state, {
    status: state.finished ? outcome(detective, score) : t.sharedRound(state.round),
    picture: picture(desk, t.deskDescription),
    side: [
      h(
        "section",
        { class: "panel turn" },
        state.viewer && !state.finished && note(t.onlyAView),
        buttons(
          detective.hasSecrets(state) &&
            playOnButton(detective, () => table.replace(newGame(state))),
          backToGame(detective),
        ),
      ),
      panel(t.score, scoreTable(detective, score)),
      roundByRound(score),
    ],
  });

export default linkScreen(detective, { load, view });

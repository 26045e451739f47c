// Four Corner Detective against bots.

import { act, actOnce, edit, progress } from "../base/actions.js";
import { h } from "../base/dom.js";
import { harbour } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { shareButton } from "../common/links.js";
import { picture } from "../common/picture.js";
import { dealer, tableLayout, toolbar } from "../common/play-screen.js";
import { outcome, scoreTable } from "../common/scores.js";
import { button, buttons, note, panel, segments } from "../common/widgets.js";
import { detective, detectives, roundByRound } from "./game.js";
import { answer, moveABot, newGame, nextToAnswer, setup, table, touch, YOU } from "./table.js";

const deals = dealer(detective, table, setup, newGame);

export default {
  id: detective.short,
  record: table.record,
  refresh: deals.refresh,
  advance: moveABot,
  view: () => deals.isReady() && tableLayout(detective, table.scene?.state, parts(table.scene)),
};

function parts(scene) {
  if (!scene) return { status: t.mendRules, side: [null, null, null, deals.panel()] };
  const { state, score } = scene;
  return {
    status: [detectives.icon(score.winners[0] ?? YOU), situation(scene)],
    picture: picture(scene.picture, t.deskDescription),
    side: [
      h(
        "section",
        { class: "panel turn", ...harbour },
        state.finished ? deals.playAgain(!progress.busy) : answerForm(scene),
        toolbar(table, null, shareButton(detective, { state })),
        note(t.adaptation),
      ),
      panel(t.score, scoreTable(detective, score)),
      roundByRound(score),
      deals.panel(),
    ],
  };
}

function situation({ game, state, score }) {
  if (state.finished) return outcome(detective, score);
  if (nextToAnswer(game) !== YOU) return t.waitingForBots;
  return state.may_look ? t.lookAtCard(state.round) : t.feelCard(state.round);
}

function digitsFor({ secret, state }) {
  const { draft } = table.record.now;
  const isCurrent = draft?.secret === secret && draft.round === state.round;
  return isCurrent ? draft.digits : t.corners.map(() => "");
}

function answerForm(scene) {
  const { game, state } = scene;
  const { touches, feeling } = game.race;
  const mayAct = table.isShown && nextToAnswer(game) === YOU && !progress.busy;
  const digits = digitsFor(game);
  const choose = (index, radius) =>
    table.record.amend((saved) => {
      const chosen = digitsFor(game).with(index, radius);
      saved.draft = { secret: game.secret, round: state.round, digits: chosen };
    });
  const radii = detective.radii.map((radius) => [radius, radius]);
  const corner = (name, index) =>
    h(
      "div",
      { class: "corner" },
      h("span", {}, `${index + 1}. ${name}`),
      h("small", {}, feeling && `≈ ${feeling.readings[index].toFixed(1)}`),
      segments(`corner-${index}`, name, radii, digits[index], (radius) =>
        edit(() => choose(index, radius)),
      ),
    );
  const move = { player: YOU, round: state.round, guess: digits.join("") };
  return h(
    "div",
    { id: `round-${state.round}`, class: "stack" },
    buttons(
      button(t.touch, () => act(() => touch(scene)), {
        enabled: mayAct && touches < detective.mostTouches,
        "data-next": mayAct && "",
      }),
      note(feeling ? t.touched(touches, feeling.sigma.toFixed(2)) : t.touchNote),
    ),
    h(
      "fieldset",
      { class: "corners", disabled: !state.to_move.includes(YOU) && "" },
      t.corners.map(corner),
    ),
    button(
      t.answer(digits.map((digit) => digit || "_").join(" ")),
      () => actOnce(() => answer(game, move, "play")),
      { id: "give-answer", class: "primary", enabled: mayAct && digits.every(Boolean) },
    ),
  );
}

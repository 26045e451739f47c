// What the screens for playing have in common: their layout, history and set-up.

import { act, actOnce, edit } from "../base/actions.js";
import { h } from "../base/dom.js";
import { goToFault, goToTable, harbour } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { randomSeed, same } from "../base/values.js";
import { helpButton } from "./help.js";
import { rulesForm } from "./rules-form.js";
import { asRequest, optionsFor } from "./rules.js";
import { button, foldout, historyButtons, note, playerCount, statusLine } from "./widgets.js";

/** `state` may be missing, and the picture with it. */
export const tableLayout = (game, state, { status, picture, side }) => [
  h("div", { class: "headline" }, statusLine(status), state && helpButton(game, state)),
  h("div", { class: "stage", ...harbour }, picture),
  h("div", { class: "side" }, side),
];

export const toolbar = (table, before, after) => [
  h(
    "div",
    { class: "buttons toolbar", ...harbour },
    before,
    historyButtons(table.record, (way) => act(() => table.go(way))).toSpliced(2, 0, after),
  ),
  table.scene.replacedOne && note(t.gameReplaced),
];

/** Starts games as the record `setup` and the owner's rules say. `seat(state)` makes one to store. */
export function dealer(game, table, setup, seat) {
  const options = () => optionsFor(game, setup.now.players);
  let waitsForRules = false;

  async function deal() {
    const request = { players: setup.now.players, seed: randomSeed(), rules: asRequest(options()) };
    const { state } = await game.call("new", request);
    await table.replace(seat(state));
  }

  const start = () => actOnce(() => (asRequest(options()) ? deal().then(goToTable) : goToFault()));

  function keepsOtherRules({ players, rules }) {
    const [its, owners] = [rules, undefined].map((set) => optionsFor(game, players.length, set));
    return !same(asRequest(its), asRequest(owners));
  }

  return {
    async refresh() {
      waitsForRules = !table.game && !asRequest(options());
      if (!table.game && !waitsForRules) await deal();
      await table.refresh();
    },

    /** Whether there is anything to show: a game, or rules that keep the first from starting. */
    isReady: () => table.scene !== null || waitsForRules,

    playAgain: (enabled) => button(t.playAgain, start, { id: "again", enabled }),

    panel: (fields) =>
      foldout(
        { id: "setup", open: !table.scene && "" },
        t.newGame,
        playerCount(game, setup.now.players, (count) =>
          edit(() => setup.amend((draft) => (draft.players = count))),
        ),
        fields && h("div", { class: "stack" }, fields),
        rulesForm(game, options()),
        button(t.start, start, { class: "primary" }),
        table.scene && keepsOtherRules(table.scene.game.state) && note(t.keepsItsRules),
      ),
  };
}

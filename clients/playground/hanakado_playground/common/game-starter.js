// Starts new games on a Play screen, and builds the "New game" panel.

import { runGuardedAction, updateLocally } from "../base/actions.js";
import { focusFirstInvalid, focusTopOfScreen } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { randomSeed, sameJson } from "../base/values.js";
import { rulesForm } from "./rules-form.js";
import { relevantOptions, rulesForRequest } from "./rules.js";
import { button, collapsiblePanel, note, playerCountField } from "./widgets.js";

/**
 * Creates the object that starts games in a `session`. A game starts with the user's rules, and
 * with the number of players in `setupRecord`. `createGame(state)` returns the game to store.
 */
export function createGameStarter(gameType, session, setupRecord, createGame) {
  let isBlockedByInvalidRules = false;

  const currentOptions = () => relevantOptions(gameType, setupRecord.current.players);
  const rulesAreValid = () => rulesForRequest(currentOptions()) !== null;

  async function startGame() {
    const { state } = await gameType.call("new", {
      players: setupRecord.current.players,
      seed: randomSeed(),
      rules: rulesForRequest(currentOptions()),
    });
    await session.replaceGame(createGame(state));
  }

  function pressStart() {
    // The rules are checked inside the action, so that a retry checks them again.
    runGuardedAction(() => {
      if (!rulesAreValid()) return focusFirstInvalid();
      return startGame().then(focusTopOfScreen);
    });
  }

  function setPlayerCount(count) {
    updateLocally(() => setupRecord.amend((setup) => (setup.players = count)));
  }

  function differsFromUsersRules(state) {
    const statesOptions = relevantOptions(gameType, state.players.length, state.rules);
    const usersOptions = relevantOptions(gameType, state.players.length);
    return !sameJson(rulesForRequest(statesOptions), rulesForRequest(usersOptions));
  }

  return {
    /** Starts a first game if none is stored and the rules are valid, and refreshes the session. */
    async refresh() {
      isBlockedByInvalidRules = !session.game && !rulesAreValid();
      if (!session.game && !isBlockedByInvalidRules) await startGame();
      await session.refresh();
    },

    /** Returns whether there is anything to show: a game, or rules that the user must fix first. */
    isReady() {
      return session.snapshot !== null || isBlockedByInvalidRules;
    },

    /** Builds the button that starts another game when one has finished. */
    playAgainButton(enabled) {
      return button(t.playAgain, pressStart, { id: "again", enabled });
    },

    /** Builds the "New game" panel, with any `extraFields` that the game needs. */
    newGamePanel(extraFields) {
      const { snapshot } = session;
      return collapsiblePanel(
        { id: "setup", open: !snapshot },
        t.newGame,
        playerCountField(gameType, setupRecord.current.players, setPlayerCount),
        extraFields,
        rulesForm(gameType, currentOptions()),
        button(t.start, pressStart, { class: "primary" }),
        snapshot && differsFromUsersRules(snapshot.game.state) && note(t.keepsItsRules),
      );
    },
  };
}

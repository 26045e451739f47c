// Starts new games on a Play screen, and builds the "New game" panel.

import { refreshWhenIdle, runGuardedAction, updateLocally } from "../base/actions.js";
import { focusFirstInvalid, focusTopOfScreen } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { randomSeed, sameJson } from "../base/values.js";
import { rulesForm } from "./rules-form.js";
import { relevantOptions, rulesForRequest } from "./rules.js";
import { button, collapsiblePanel, note, playerCountField } from "./widgets.js";

/**
 * Creates the object that starts games in a `session`. A game starts with the user's rules, and
 * with a set-up, which has the number of `players`. A set-up may have `rules` of its own. The game
 * type provides these functions:
 *   createGame(state, setup)  Returns the game to store.
 *   setupOf(game)             Returns the set-up for another game at the same table.
 */
export function createGameStarter(gameType, session, setupRecord, { createGame, setupOf }) {
  let isBlockedByInvalidRules = false;

  const chosenSetup = () => setupRecord.current;
  const rulesFor = ({ players, rules }) =>
    rules ?? rulesForRequest(relevantOptions(gameType, players));

  /** Starts a game with the set-up that `readSetup()` returns, unless a rule is invalid. */
  function startGame(readSetup) {
    async function fetchGame({ setup, rules }) {
      if (!rules) return null;
      const request = { players: setup.players, seed: randomSeed(), rules };
      const { state } = await gameType.call("new", request);
      return createGame(state, setup);
    }
    const readInputs = () => ({ setup: readSetup(), rules: rulesFor(readSetup()) });
    return session.replaceGame(fetchGame, readInputs);
  }

  function pressStart(readSetup) {
    runGuardedAction(async () => {
      if (await startGame(readSetup)) focusTopOfScreen();
      else focusFirstInvalid();
    });
  }

  const start = () => pressStart(chosenSetup);

  /** The game keeps its rules, but its score stops calling a rule a guess once that is checked. */
  function changeRules(change) {
    updateLocally(change);
    if (session.snapshot) refreshWhenIdle({ skipBots: false });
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
      isBlockedByInvalidRules = !session.game && !(await startGame(chosenSetup));
      await session.refresh();
    },

    /** Returns whether there is anything to show: a game, or rules that the user must fix first. */
    isReady() {
      return session.snapshot !== null || isBlockedByInvalidRules;
    },

    /** Does what the Start button does. */
    start,

    /** Builds the button that starts a game with the players and rules of the finished one. */
    playAgainButton(enabled) {
      const { game } = session.snapshot;
      const setup = { ...setupOf(game), rules: game.state.rules };
      return button(t.playAgain, () => pressStart(() => setup), { id: "again", enabled });
    },

    /** Builds the "New game" panel, with any `extraFields` that the game needs. */
    newGamePanel(extraFields) {
      const { snapshot } = session;
      return collapsiblePanel(
        { id: "setup", open: !snapshot },
        t.newGame,
        playerCountField(gameType, setupRecord.current.players, setPlayerCount),
        extraFields,
        rulesForm(gameType, relevantOptions(gameType, chosenSetup().players), changeRules),
        button(t.start, start, { class: "primary" }),
        snapshot && differsFromUsersRules(snapshot.game.state) && note(t.keepsItsRules),
      );
    },
  };
}

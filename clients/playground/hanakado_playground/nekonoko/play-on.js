// Makes a turn of a shared game the user's own game on the Play screen.

import { updateLocally } from "../base/actions.js";
import { t } from "../base/i18n.js";
import { randomSeed, sameJson } from "../base/values.js";
import { closeDialog, openDialog } from "../common/dialog.js";
import { playOn } from "../common/link-screen.js";
import { button } from "../common/widgets.js";
import { nekonoko } from "./game.js";
import { DEFAULT_LEVEL, HUMAN, seatingForm, seatingOfGame } from "./seating.js";
import { loggedMove, session, setupRecord } from "./session.js";

/** Returns the user's own game if this is its first or its current state, or else null. */
export function ownGameOf(start) {
  const { game } = session;
  return sameJson(game?.start, start) || sameJson(game?.state, start) ? game : null;
}

/** Builds the "Play on from here" button. It asks who plays, unless the game is the user's own. */
export function playOnButton(linked) {
  function press() {
    const ownGame = ownGameOf(linked.start);
    if (ownGame) playOn(nekonoko, () => storeShownTurn(linked, ownGame));
    else askForSeating(linked);
  }
  return button(t.playOn, press, { enabled: !linked.shown.state.finished });
}

function askForSeating(linked) {
  const { players, to_move: movers } = linked.shown.state;
  const seating = suggestedSeating(players.length, movers[0]);
  const changeSeating = (fields) => updateLocally(() => Object.assign(seating, fields));
  function start() {
    closeDialog();
    const settings = { ...seatingOfGame(seating, players.length), seed: randomSeed() };
    playOn(nekonoko, async () => {
      await storeShownTurn(linked, settings);
      // The next game has the same players.
      setupRecord.amend((setup) => Object.assign(setup, seating, { players: players.length }));
    });
  }
  openDialog("whoPlays", () => [
    seatingForm(seating, players.length, changeSeating),
    button(t.start, start, { class: "primary" }),
  ]);
}

/** Suggests the seats of the user's game if they fit, and otherwise one person, who moves next. */
function suggestedSeating(playerCount, mover) {
  const { seats, names } = session.game ?? {};
  if (seats?.length === playerCount) return { seats, names };
  const onlyBots = Array(playerCount).fill(DEFAULT_LEVEL);
  return { seats: onlyBots.with(mover, HUMAN), names: setupRecord.current.names };
}

async function storeShownTurn({ start, moves, shown }, settings) {
  const { state, turn } = shown;
  if (sameJson(state, session.game?.state)) return; // The user's game is already at this turn.
  const { seats, names, seed } = settings;
  const rolled = state.dice ? { state } : await nekonoko.call("roll", { state, seed });
  const movesSoFar = moves.slice(0, turn).map(loggedMove);
  await session.replaceGame({ seats, names, seed, start, moves: movesSoFar, state: rolled.state });
}

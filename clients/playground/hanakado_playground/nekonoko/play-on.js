// Makes a turn of a shared game the user's own game on the Play screen.

import { updateLocally } from "../base/actions.js";
import { t } from "../base/i18n.js";
import { randomSeed, sameJson } from "../base/values.js";
import { closeDialog, openDialog } from "../common/dialog.js";
import { playOn } from "../common/link-screen.js";
import { DEFAULT_LEVEL } from "../common/seats.js";
import { button } from "../common/widgets.js";
import { nekonoko } from "./game.js";
import { HUMAN, humanSeats, seatingForm, seatingOfGame } from "./seating.js";
import { loggedMove, session, setupRecord } from "./session.js";

/**
 * Returns the user's own game if a link's log is all of it or its current state, or else null.
 * The same start is not enough, because a friend may have played on from there.
 */
export function ownGameOf(start, moves) {
  const { game } = session;
  if (!game) return null;
  const isOwn =
    moves.length === 0
      ? sameJson(game.state, start)
      : sameJson([game.start, game.moves], [start, moves.map(loggedMove)]);
  return isOwn ? game : null;
}

/**
 * Builds the "Play on from here" button. It asks who plays, unless the game is the user's own and
 * a person is to move. A bot would only make the same move again.
 */
export function playOnButton(linked) {
  function press() {
    const ownGame = ownGameOf(linked.start, linked.moves);
    const { state } = linked.shown;
    if (ownGame && linked.moves.length === 0) playOn(nekonoko, () => {});
    else if (ownGame?.seats[state.to_move[0]] === HUMAN) playFromShownTurn(linked, ownGame);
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
    playFromShownTurn(linked, { ...seatingOfGame(seating, players.length), seed: randomSeed() });
  }
  openDialog("whoPlays", () => [
    seatingForm(seating, players.length, changeSeating),
    button(t.start, start, { class: "primary" }),
  ]);
}

/** Suggests the seats of the user's game if their number fits. A person always moves next. */
function suggestedSeating(playerCount, mover) {
  const { game } = session;
  if (game?.seats.length !== playerCount) {
    const onlyBots = Array(playerCount).fill(DEFAULT_LEVEL);
    return { seats: onlyBots.with(mover, HUMAN), names: setupRecord.current.names };
  }
  const { seats, names } = seatingOfGame(game, playerCount);
  const humans = humanSeats(game);
  if (humans.length !== 1) return { seats: seats.with(mover, HUMAN), names };
  // Someone who plays alone changes places with the bot.
  const swap = (bySeat) => bySeat.with(mover, bySeat[humans[0]]).with(humans[0], bySeat[mover]);
  return { seats: swap(seats), names: swap(names) };
}

function playFromShownTurn({ start, moves, shown }, { seats, names, seed }) {
  const { state, turn } = shown;
  async function fetchGame() {
    const rolled = state.dice ? { state } : await nekonoko.call("roll", { state, seed });
    const movesSoFar = moves.slice(0, turn).map(loggedMove);
    return { seats, names, seed, start, moves: movesSoFar, state: rolled.state };
  }
  playOn(nekonoko, () => session.replaceGame(fetchGame));
}

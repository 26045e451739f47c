// Makes a turn of a shared game the user's own game on the Play screen.

import { updateLocally } from "../base/actions.js";
import { t } from "../base/i18n.js";
import { randomSeed, range, sameJson } from "../base/values.js";
import { closeDialog, openDialog } from "../common/dialog.js";
import { playOn, winnersOf } from "../common/link-screen.js";
import { DEFAULT_LEVEL } from "../common/seats.js";
import { button, note } from "../common/widgets.js";
import { nekonoko } from "./game.js";
import { HUMAN, humanSeats, seatingForm, seatingOfGame } from "./seating.js";
import { loggedMove, session, setupRecord } from "./session.js";

/**
 * Returns the user's own game if a link is of that game, or else null. The link may have its
 * current state, or all its moves, or those and a reply.
 */
export function ownGameOf({ state: start, moves, resigned }) {
  const { game } = session;
  if (!game || resigned) return null;
  if (moves.length === 0) return sameJson(game.state, start) ? game : null;
  const known = moves.slice(0, game.moves.length).map(loggedMove);
  const hasAllMoves = sameJson([game.start, game.moves], [start, known]);
  return hasAllMoves && isReply(game, moves.length - game.moves.length) ? game : null;
}

/** Returns whether a game's next turns are all of friends, and so leave a human for the user. */
function isReply(game, turnCount) {
  const humans = humanSeats(game);
  const seatAt = (turn) => (game.state.to_move[0] + turn) % game.seats.length;
  const areByHumans = range(turnCount).every((turn) => humans.includes(seatAt(turn)));
  return turnCount === 0 || (areByHumans && turnCount < humans.length);
}

/**
 * Builds the "Play on from here" button. It asks who plays, unless the game is the user's own. At a
 * bot's earlier turn it asks even then, because the bot would only make the same move again.
 */
export function playOnButton(linked) {
  function press() {
    const ownGame = ownGameOf(linked.log);
    const { ply } = linked.shown.state;
    const [mover] = linked.shown.state.to_move;
    if (!ownGame) askForSeating(linked, seatingForStrangersGame(linked));
    else if (ply === ownGame.state.ply) playOn(nekonoko, () => {});
    else if (ply > ownGame.state.ply || ownGame.seats[mover] === HUMAN) playFrom(linked, ownGame);
    else askForSeating(linked, seatingInPlaceOfBot(ownGame, mover));
  }
  return button(t.playOn, press, { enabled: !winnersOf(linked.shown) });
}

function askForSeating(linked, seating) {
  const playerCount = seating.seats.length;
  const changeSeating = (fields) => updateLocally(() => Object.assign(seating, fields));
  function start() {
    closeDialog();
    playFrom(linked, { ...seatingOfGame(seating, playerCount), seed: randomSeed() });
  }
  openDialog("whoPlays", () => [
    seatingForm(seating, playerCount, changeSeating, start),
    isAtLastState(linked) && note(t.playByLink),
    button(t.start, start, { class: "primary" }),
  ]);
}

const isAtLastState = ({ shown, moves }) => shown.turn === moves.length;

/**
 * Gives the user the seat that is to move. Whoever sends a game under way may be waiting for it to
 * come back, so no bot gets a seat in that.
 */
function seatingForStrangersGame(linked) {
  const { players, to_move: movers } = linked.shown.state;
  const rival = isAtLastState(linked) ? HUMAN : DEFAULT_LEVEL;
  const setup = seatingOfGame(setupRecord.current, setupRecord.current.players);
  const ownName = setup.names[humanSeats(setup)[0]] ?? "";
  return {
    seats: players.map(() => rival).with(movers[0], HUMAN),
    names: players.map(() => "").with(movers[0], ownName),
  };
}

/** Gives a bot's seat to a person. Someone who plays alone changes places with the bot. */
function seatingInPlaceOfBot(game, botSeat) {
  const { seats, names } = seatingOfGame(game, game.seats.length);
  const humans = humanSeats(game);
  if (humans.length !== 1) return { seats: seats.with(botSeat, HUMAN), names };
  const swap = (bySeat) => bySeat.with(botSeat, bySeat[humans[0]]).with(humans[0], bySeat[botSeat]);
  return { seats: swap(seats), names: swap(names) };
}

function playFrom({ log, moves, playersAtPly, shown }, { seats, names, seed }) {
  const movesSoFar = moves.slice(0, shown.turn);
  async function fetchGame() {
    const { state } = shown.state.dice
      ? shown
      : await nekonoko.call("roll", { state: shown.state, seed });
    return {
      seats,
      names,
      seed,
      start: movesSoFar.length > 0 ? log.state : state,
      moves: movesSoFar.map(loggedMove),
      state,
      formerPlayers: movesSoFar.map(({ ply }) => playersAtPly(ply)),
    };
  }
  playOn(nekonoko, () => session.replaceGame(fetchGame));
}

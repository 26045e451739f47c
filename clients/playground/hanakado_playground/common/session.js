// Keeps the stored game of a Play screen consistent with what the screen shows.
//
// A snapshot is a stored `game` together with everything that the server provides to show it, such
// as its picture and its score. Each change fetches the new snapshot first and is stored only after
// that, so the stored game never changes without the user seeing it.

import { fetchForCurrentInputs, updateLocally } from "../base/actions.js";
import { showStatusLine } from "../base/focus.js";
import { sameJson } from "../base/values.js";

/** A session holds the game that is being played on one Play screen. */
export class GameSession {
  /** The snapshot that the screen shows, or null until the first one has been fetched. */
  snapshot = null;
  #fetchDisplayData;
  #wordingOf;

  /**
   * `record` stores the game in its field `game`. The game type provides these functions:
   *   wordingOf(game)  Returns the fields of a request that decide how sentences are worded.
   *   fetchDisplayData(game, wording)  Returns the other fields of a snapshot. They include `game`
   *                    if the server had to complete the game, which is then stored in its place.
   */
  constructor(record, { fetchDisplayData, wordingOf }) {
    this.record = record;
    this.#fetchDisplayData = fetchDisplayData;
    this.#wordingOf = wordingOf;
  }

  /** The stored game, or null if there is none. */
  get game() {
    return this.record.current.game;
  }

  /** Whether the snapshot shows the stored game. It is false just after another tab's move. */
  get isUpToDate() {
    return this.snapshot !== null && sameJson(this.snapshot.game, this.game);
  }

  /** Fetches a snapshot of the stored game, unless the current one has it in the right wording. */
  async refresh() {
    const { game, isUpToDate } = this;
    if (!game || (isUpToDate && sameJson(this.snapshot.wording, this.#wordingOf(game)))) return;
    // What a screen has added to the snapshot, such as a hint, outlives a change of wording.
    const kept = isUpToDate ? this.snapshot : {};
    const snapshot = await this.#fetchSnapshot(game);
    this.#replaceIfStored(game, snapshot.game, "amend");
    this.snapshot = { ...kept, ...snapshot };
  }

  /**
   * Stores and shows the game that `fetchGame(readInputs())` returns, and returns whether there was
   * one. Undo brings back the game that it replaces.
   */
  async replaceGame(fetchGame, readInputs = () => null) {
    const snapshot = await fetchForCurrentInputs(readInputs, async (inputs) => {
      const game = await fetchGame(inputs);
      return game && this.#fetchSnapshot(game);
    });
    if (!snapshot) return false;
    this.record.reload();
    const replacedAGame = this.game !== null;
    this.record[replacedAGame ? "change" : "amend"]((stored) => (stored.game = snapshot.game));
    this.snapshot = { ...snapshot, replacedAGame };
    return true;
  }

  /**
   * Stores and shows a `snapshot` whose game follows from `previousGame`. Set `isUndoStep` for a
   * person's move. Without it, as for a bot's move, Undo takes this change back together with the
   * previous change.
   */
  advance(previousGame, snapshot, { isUndoStep }) {
    if (!this.#isStillStored(previousGame)) return;
    this.#replaceIfStored(previousGame, snapshot.game, isUndoStep ? "change" : "amend");
    updateLocally(() => (this.snapshot = snapshot));
    if (snapshot.game.state.finished) showStatusLine();
  }

  /** Carries out the `command` "undo", "redo" or "recover", if it has a game to restore. */
  async restore(command) {
    const previousGame = this.game;
    const nextGame = this.record.valueAfter(command)?.game;
    if (!nextGame) return;
    const snapshot = await this.#fetchSnapshot(nextGame);
    if (!this.#isStillStored(previousGame)) return;
    this.record.restore(command);
    this.#replaceIfStored(nextGame, snapshot.game, "amend");
    this.snapshot = snapshot;
  }

  async #fetchSnapshot(game) {
    const wording = this.#wordingOf(game);
    return { game, wording, ...(await this.#fetchDisplayData(game, wording)) };
  }

  /** Returns false if another tab changed the game while this one waited. That change is kept. */
  #isStillStored(game) {
    this.record.reload();
    return sameJson(this.game, game);
  }

  /** Uses the record's `method` to store `nextGame`, unless another tab's move has come first. */
  #replaceIfStored(game, nextGame, method) {
    this.record[method]((stored) => {
      if (sameJson(stored.game, game)) stored.game = nextGame;
    });
  }
}

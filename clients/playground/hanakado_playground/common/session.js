// Keeps the stored game of a Play screen consistent with what the screen shows.
//
// A snapshot is a stored `game` together with everything that the server provides to show it, such
// as its picture and its score. Each change fetches the new snapshot first and is stored only after
// that, so the stored game never changes without the user seeing it.

import { updateLocally } from "../base/actions.js";
import { sleep } from "../base/api.js";
import { prefersReducedMotion } from "../base/dom.js";
import { showStatusLine } from "../base/focus.js";
import { t } from "../base/i18n.js";
import { sameJson } from "../base/values.js";

const BOT_PAUSE_MS = 800;

/** Waits long enough for a person to follow a bot's move, unless the user prefers less motion. */
export async function pauseForBot() {
  if (!prefersReducedMotion()) await sleep(BOT_PAUSE_MS);
}

/** A session holds the game that is being played on one Play screen. */
export class GameSession {
  /** The snapshot that the screen shows, or null until the first one has been fetched. */
  snapshot = null;
  #fetchDisplayData;

  /**
   * `record` stores the game in its field `game`. `fetchDisplayData(game, known)` returns the other
   * fields of a snapshot. `known` has any of them that the caller already got from the server.
   */
  constructor(record, fetchDisplayData) {
    this.record = record;
    this.#fetchDisplayData = fetchDisplayData;
  }

  /** The stored game, or null if there is none. */
  get game() {
    return this.record.current.game;
  }

  /** Whether the snapshot shows the stored game. It is false just after another tab's move. */
  get isUpToDate() {
    return this.snapshot !== null && sameJson(this.snapshot.game, this.game);
  }

  /** Fetches a snapshot of the stored game, unless the current one has it in this language. */
  async refresh() {
    if (!this.game || (this.isUpToDate && this.snapshot.language === t.lang)) return;
    // What a screen has added to the snapshot, such as a hint, outlives a change of language.
    const kept = this.isUpToDate ? this.snapshot : {};
    this.snapshot = { ...kept, ...(await this.#fetchSnapshot(this.game)) };
  }

  /** Stores and shows a different game. Undo brings back the game that it replaces. */
  async replaceGame(game) {
    const snapshot = await this.#fetchSnapshot(game);
    this.record.reload();
    const replacedAGame = this.game !== null;
    this.#store(game, replacedAGame);
    this.snapshot = { ...snapshot, replacedAGame };
  }

  /**
   * Stores and shows `nextGame`, which follows from `previousGame`. Set `isUndoStep` for a person's
   * move. Without it, as for a bot's move, Undo takes this change back together with the
   * previous change.
   */
  async advance(previousGame, nextGame, { known, isUndoStep }) {
    const snapshot = await this.#fetchSnapshot(nextGame, known);
    if (!this.#isStillStored(previousGame)) return;
    this.#store(nextGame, isUndoStep);
    updateLocally(() => (this.snapshot = snapshot));
    if (nextGame.state.finished) showStatusLine();
  }

  /** Carries out the `command` "undo", "redo" or "recover", if it has a game to restore. */
  async restore(command) {
    const previousGame = this.game;
    const nextGame = this.record.valueAfter(command)?.game;
    if (!nextGame) return;
    const snapshot = await this.#fetchSnapshot(nextGame);
    if (!this.#isStillStored(previousGame)) return;
    this.record.restore(command);
    this.snapshot = snapshot;
  }

  async #fetchSnapshot(game, known) {
    // `known` may have sentences from the current snapshot, which are in that snapshot's language.
    const language = known ? this.snapshot.language : t.lang;
    return { ...(await this.#fetchDisplayData(game, known)), game, language };
  }

  /** Returns false if another tab changed the game while this one waited. That change is kept. */
  #isStillStored(game) {
    this.record.reload();
    return sameJson(this.game, game);
  }

  #store(game, isUndoStep) {
    const setGame = (stored) => (stored.game = game);
    if (isUndoStep) this.record.change(setGame);
    else this.record.amend(setGame);
  }
}

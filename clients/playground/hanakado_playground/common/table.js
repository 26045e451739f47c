// A game in play: the stored game, and the scene that shows it. Every step fetches its scene first
// and is stored only then, so a game never changes unseen.

import { pause } from "../base/api.js";
import { prefersStillness } from "../base/dom.js";
import { same } from "../base/values.js";

const BOT_PAUSE_MS = 800;

/** Time for the eye to follow a bot's move. */
export const botPause = () => (prefersStillness() ? null : pause(BOT_PAUSE_MS));

export class Table {
  scene = null;
  #look;

  /** `look(game, known)` fetches a scene, less what is `known` from the call that made the game. */
  constructor(record, look) {
    this.record = record;
    this.#look = async (game, known) => ({ ...(await look(game, known)), game });
  }

  get game() {
    return this.record.now.game;
  }

  /** False until the scene catches up with another tab. */
  get isShown() {
    return this.scene !== null && same(this.scene.game, this.game);
  }

  async refresh() {
    if (this.game && !this.isShown) this.scene = await this.#look(this.game);
  }

  /** Puts another game on the table. The last one is an Undo away. */
  async replace(game) {
    const scene = await this.#look(game);
    this.record.reread();
    const replacedOne = this.game !== null;
    this.record[replacedOne ? "change" : "amend"]((draft) => (draft.game = game));
    this.scene = { ...scene, replacedOne };
  }

  /** A person's move, which Undo stops before. `from` is the game in which it was made. */
  play(from, game, known) {
    return this.#step(from, game, known, () => this.record.change((draft) => (draft.game = game)));
  }

  /** A bot's move, or anything else that Undo passes over. */
  follow(from, game, known) {
    return this.#step(from, game, known, () => this.record.amend((draft) => (draft.game = game)));
  }

  async go(way) {
    const { game } = this.record.behind(way) ?? {};
    if (game) await this.#step(this.game, game, undefined, () => this.record.go(way));
  }

  async #step(from, game, known, store) {
    const scene = await this.#look(game, known);
    this.record.reread();
    if (!same(this.game, from)) return; // another tab was first
    store();
    this.scene = scene;
  }
}

// Finds the changes of this tab that another tab has overwritten.
//
// `localStorage` has no lock, and a tab hears of another's write only a moment later. So two tabs
// can both start from one value, and the later write then replaces the earlier. To make that
// visible, a stored record has a `revision`, which counts the writes that led to it, and the ids of
// the latest of those `writes`.

import { randomSeed } from "./values.js";

const MAX_WRITES = 100;

/** A write log remembers what this tab has lately written to one record. */
export class WriteLog {
  #entries = [];

  /** Returns the `revision` and `writes` for a write that follows the `stored` fields. */
  static next({ revision, writes }) {
    return { revision: revision + 1, writes: [...writes, randomSeed()].slice(-MAX_WRITES) };
  }

  /** Notes the write that produced the `stored` fields. `repeat()` makes its change again. */
  add({ revision, writes }, repeat) {
    this.#entries = [...this.#entries, { revision, id: writes.at(-1), repeat }].slice(-MAX_WRITES);
  }

  /** Repeats each change that did not go into the `stored` fields, oldest first. */
  repeatLostWrites({ revision, writes }) {
    // A write that is older than the whole list has had plenty of time to be noticed.
    const isLost = (entry) =>
      entry.revision > revision - writes.length && !writes.includes(entry.id);
    const lost = this.#entries.filter(isLost);
    this.#entries = this.#entries.filter((entry) => !lost.includes(entry));
    for (const { repeat } of lost) repeat();
  }

  /** Forgets every write, for a record that has been removed or reset. */
  clear() {
    this.#entries = [];
  }
}

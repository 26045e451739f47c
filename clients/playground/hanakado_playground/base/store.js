// Keeps the page's data in the browser's `localStorage`, with a history for Undo and Redo.
//
// Each game, sheet and set of rules is a record with its own key. Every change starts from what is
// stored at that moment, so that a tab never overwrites another tab's work with an old copy. If
// two tabs write at the same moment, the one that was overwritten makes its change again.
// The names of the stored fields are a released format, which docs/playground.md describes.

import { FORMAT_1_KEY, historyFromFormat1 } from "./format-1.js";
import { convertFormat2 } from "./format-2.js";
import { convertFormat3, valueFromFormat3 } from "./format-3.js";
import { convertFormat4 } from "./format-4.js";
import { hasShape, isNumber } from "./shapes.js";
import { sameJson } from "./values.js";
import { WriteLog } from "./write-log.js";

const FORMAT = 5;
const MAX_UNDO_STEPS = 100;
const MAX_DROPPED_VALUES = 10;

/**
 * The storage problems that the user must be told about:
 *   backups         Stored text that the page could not use, by the key that it is kept under.
 *   unsavedRecords  The records whose latest change could not be stored.
 */
export const storageProblems = { backups: {}, unsavedRecords: new Set() };

const allRecords = [];
let hasAskedToKeepStorage = false;

/** Asks the browser, once a visit, not to delete the storage when it is short of room or unused. */
export function askToKeepStorage() {
  if (hasAskedToKeepStorage) return;
  hasAskedToKeepStorage = true;
  // A page that is served over plain HTTP cannot ask, and a refusal changes nothing.
  navigator.storage?.persist?.().catch(() => {});
}

/** Reads every record again, to pick up what other tabs have stored. */
export function reloadAllRecords() {
  for (const record of allRecords) record.reload();
}

/**
 * A record is one stored value with its history. These are the stored fields:
 *   now      The current value.
 *   past     The values that Undo returns to, oldest first.
 *   future   The values that Redo returns to, nearest first.
 *   dropped  What "recover" returns to. A change after an Undo empties `future`, so the last
 *            `value` of each game or sheet in it is kept here, in case that change was a mistake.
 *            `offeredIn` is the id of the game or sheet in which "recover" offers it.
 *   revision, writes  What write-log.js needs to notice a lost write.
 */
export class Record {
  #name;
  #key;
  #storedShape;
  #initialValue;
  #identify;
  #stored;
  #lastSeenText; // The text that this tab last read from storage, or wrote to it.
  #lastUndoGroup;
  #mayWrite = true;
  #writeLog = new WriteLog();

  /**
   * Loads the record called `name`. If nothing with that `shape` is stored, it has `initialValue`.
   * `identify(value)` returns the id of the game or sheet that a value belongs to. With it,
   * "recover" is not offered in a game that was started later.
   */
  constructor(name, shape, initialValue, identify = () => null) {
    this.#name = name;
    this.#key = `hanakado.${name}`;
    this.#initialValue = initialValue;
    this.#identify = identify;
    this.#storedShape = {
      format: (format) => format === FORMAT,
      now: shape,
      past: [shape],
      future: [shape],
      dropped: [{ value: shape }],
      revision: isNumber,
      writes: [isNumber],
    };
    this.reload();
    allRecords.push(this);
  }

  /** The current value. Modify it only through `change` or `amend`. */
  get current() {
    return this.#stored.now;
  }

  /** Whether Undo has gone back to an earlier game or sheet than the latest. */
  get isAtEarlierOne() {
    const { now, future } = this.#stored;
    return future.some((value) => this.#identify(value) !== this.#identify(now));
  }

  /**
   * Calls `mutate` on a copy of the value, and stores the copy as a new step that can be undone.
   * Consecutive changes with the same `undoGroup`, such as the digits of a number, are one step.
   * `mutate` is called again, on the other tab's value, if another tab overwrites this change.
   */
  change(mutate, undoGroup) {
    const next = this.#mutatedCopy(mutate);
    const { now, past, dropped } = this.#stored;
    if (sameJson(next, now)) return;
    const continuesLastStep = undoGroup && undoGroup === this.#lastUndoGroup;
    const fields = {
      now: next,
      past: continuesLastStep ? past : [...past, now].slice(-MAX_UNDO_STEPS),
      future: [],
      dropped: [...dropped, ...this.#droppedFuture(next)].slice(-MAX_DROPPED_VALUES),
    };
    this.#save(fields, () => this.change(mutate, undoGroup));
    this.#lastUndoGroup = undoGroup;
  }

  /**
   * Works like `change`, but first takes back the last step if that had the same `undoGroup`. So
   * stepping through a list of choices has the same effect as picking the last one directly.
   */
  revise(mutate, undoGroup) {
    this.reload();
    const { past } = this.#stored;
    const revisesLastStep = undoGroup === this.#lastUndoGroup;
    if (revisesLastStep) this.#save({ now: past.at(-1), past: past.slice(0, -1) });
    this.change(mutate, undoGroup);
  }

  /** Calls `mutate` on a copy of the value, and stores the copy without adding a step for Undo. */
  amend(mutate) {
    const next = this.#mutatedCopy(mutate);
    if (!sameJson(next, this.current)) this.#save({ now: next }, () => this.amend(mutate));
  }

  /** Returns the value that the `command` "undo", "redo" or "recover" would restore, or null. */
  valueAfter(command) {
    const { now, past, future, dropped } = this.#stored;
    const recover = dropped.findLast(({ offeredIn }) => offeredIn === this.#identify(now))?.value;
    const values = { undo: past.at(-1), redo: future[0], recover };
    return values[command] ?? null;
  }

  /** Carries out the `command` "undo", "redo" or "recover", if it has a value to restore. */
  restore(command) {
    this.reload();
    const { now, past, future, dropped } = this.#stored;
    const next = this.valueAfter(command);
    if (!next) return;
    const save = (fields) => this.#save({ now: next, ...fields }, () => this.restore(command));
    if (command === "undo") {
      save({ past: past.slice(0, -1), future: [now, ...future] });
    } else if (command === "redo") {
      save({ past: [...past, now], future: future.slice(1) });
    } else {
      const others = dropped.filter(({ value }) => value !== next);
      const stillDropped = [...this.#droppedFuture(next), ...others];
      save({ past: [...past, now], future: [], dropped: stillDropped });
    }
  }

  /** Reads the record from storage again. If it cannot be read, it is backed up and reset. */
  reload() {
    const text = readItem(this.#key);
    if (text === this.#lastSeenText) return;
    this.#lastSeenText = text;
    this.#lastUndoGroup = undefined;
    let isReadable;
    try {
      this.#stored = text === null ? this.#readFormat1() : this.#upgrade(JSON.parse(text));
      isReadable = hasShape(this.#stored, this.#storedShape);
    } catch {
      isReadable = false;
    }
    if (!isReadable) this.backUpAndReset();
    else if (this.#stored.revision === 0) this.#writeLog.clear();
    else this.#writeLog.repeatLostWrites(this.#stored);
  }

  /**
   * Copies the stored text to a backup key, and resets the record to its initial value. If there is
   * no room for the backup, the text stays under its own key, and the record is no longer saved.
   */
  backUpAndReset() {
    if (this.#lastSeenText !== null) {
      const backupKey = `${this.#key}.aside.${Date.now()}`;
      const isBackedUp = writeItem(backupKey, this.#lastSeenText);
      this.#mayWrite = isBackedUp;
      storageProblems.backups[isBackedUp ? backupKey : this.#key] = this.#lastSeenText;
    } else if (readItem(FORMAT_1_KEY) !== null) {
      // The page never writes to the key of format 1, so that text needs no copy.
      storageProblems.backups[FORMAT_1_KEY] = readItem(FORMAT_1_KEY);
    }
    this.#stored = withoutHistory(this.#initialValue);
    this.#writeLog.clear();
    this.#write();
  }

  /**
   * Returns what is added to `dropped` when the value `next` empties `future`. Undone steps are
   * offered in their own game, and a later game is offered in the one that takes its place.
   */
  #droppedFuture(next) {
    const { now, future } = this.#stored;
    const lastValueById = new Map(future.map((value) => [this.#identify(value), value]));
    return [...lastValueById].map(([id, value]) => ({
      value,
      offeredIn: id === this.#identify(now) ? id : this.#identify(next),
    }));
  }

  /** Converts stored fields from each earlier format to the next, up to the current one. */
  #upgrade(stored) {
    const identify = (value) => this.#identify(valueFromFormat3(value, this.#name));
    if (stored.format === 2) return this.#upgrade(convertFormat2(stored, this.#name, identify));
    if (stored.format === 3) return this.#upgrade(convertFormat3(stored, this.#name));
    return stored.format === 4 ? convertFormat4(stored, this.#name) : stored;
  }

  /** Returns the stored fields for a record that has no key of its own yet. */
  #readFormat1() {
    const text = readItem(FORMAT_1_KEY);
    const history = text === null ? [] : historyFromFormat1(text, this.#name);
    if (history.length === 0) return withoutHistory(this.#initialValue);
    const past = history.slice(0, -1);
    return this.#upgrade({ ...withoutHistory(history.at(-1)), past, format: 2 });
  }

  #mutatedCopy(mutate) {
    this.reload();
    const copy = structuredClone(this.current);
    mutate(copy);
    return copy;
  }

  /** Stores some changed fields. `repeat()` is called if another tab overwrites them. */
  #save(changedFields, repeat) {
    this.#stored = { ...this.#stored, ...changedFields, ...WriteLog.next(this.#stored) };
    if (repeat) this.#writeLog.add(this.#stored, repeat);
    this.#write();
  }

  #write() {
    this.#lastUndoGroup = undefined;
    const text = JSON.stringify(this.#stored);
    if (this.#mayWrite && writeItem(this.#key, text)) {
      this.#lastSeenText = text;
      storageProblems.unsavedRecords.delete(this);
    } else {
      storageProblems.unsavedRecords.add(this);
    }
  }
}

function withoutHistory(value) {
  return { format: FORMAT, now: value, past: [], future: [], dropped: [], revision: 0, writes: [] };
}

/** Returns the text under `key`, or null if there is none or the browser forbids storage. */
function readItem(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether the text was stored. Storage may be full, or the browser may forbid it. */
function writeItem(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

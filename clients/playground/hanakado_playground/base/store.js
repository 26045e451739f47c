// What the page keeps in the browser. Each game, sheet and set of rules is a record under a key of
// its own, with its history. A change starts from what is stored now, so that no tab writes a stale
// copy over another's work. The stored shapes are a format: see docs/playground.md.

import { fromFormat1, FORMAT_1_KEY } from "./format-1.js";
import { fits } from "./shapes.js";
import { same } from "./values.js";

const FORMAT = 2;
const KEPT_STEPS = 100;
const KEPT_DROPPED = 10;

/** `keptAside` has the text that could not be used, by the key that it now lies under. */
export const storage = { keptAside: {}, unsaved: new Set() };
const records = [];

function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null; // a browser may forbid storage
  }
}

function write(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Takes in what other tabs have stored. */
export const rereadAll = () => records.forEach((record) => record.reread());

const withoutHistory = (now) => ({ format: FORMAT, now, past: [], future: [], dropped: [] });

export class Record {
  #name;
  #key;
  #shape;
  #fresh;
  #text; // as last seen in storage
  #saved;
  #gesture;
  #mayWrite = true;

  constructor(name, shape, fresh) {
    [this.#name, this.#key, this.#fresh] = [name, `hanakado.${name}`, fresh];
    const format = (value) => value === FORMAT;
    this.#shape = { format, now: shape, past: [shape], future: [shape], dropped: [shape] };
    this.reread();
    records.push(this);
  }

  get now() {
    return this.#saved.now;
  }

  /** A step that can be undone. Steps in a row with one `gesture`, as in typing, count as one. */
  change(mutate, gesture) {
    const next = this.#draft(mutate);
    const { now, past, future, dropped } = this.#saved;
    if (same(next, now)) return;
    const steps = gesture && gesture === this.#gesture ? past : [...past, now].slice(-KEPT_STEPS);
    const ends = [...dropped, ...future.slice(-1)].slice(-KEPT_DROPPED);
    this.#save({ now: next, past: steps, future: [], dropped: ends });
    this.#gesture = gesture;
  }

  /** A change that belongs to the last step. */
  amend(mutate) {
    this.#save({ now: this.#draft(mutate) });
  }

  /**
   * Where a way through the history leads, if anywhere. Besides "undo" and "redo" there is
   * "recover", to the end of some steps that were undone and then dropped by a new change.
   */
  behind(way) {
    const { past, future, dropped } = this.#saved;
    return { undo: past.at(-1), redo: future[0], recover: dropped.at(-1) }[way] ?? null;
  }

  go(way) {
    this.reread();
    const { now, past, future, dropped } = this.#saved;
    const next = this.behind(way);
    if (!next) return;
    const rest = {
      undo: { past: past.slice(0, -1), future: [now, ...future] },
      redo: { past: [...past, now], future: future.slice(1) },
      recover: {
        past: [...past, now],
        future: [],
        dropped: [...future.slice(-1), ...dropped.slice(0, -1)],
      },
    };
    this.#save({ now: next, ...rest[way] });
  }

  reread() {
    const text = read(this.#key);
    if (text === this.#text) return;
    [this.#text, this.#gesture] = [text, undefined];
    try {
      this.#saved = text === null ? this.#inherited() : JSON.parse(text);
      if (fits(this.#saved, this.#shape)) return;
    } catch {
      // As with any other misfit.
    }
    this.startAnew();
  }

  /** Keeps what is stored aside. If there is no room for that, it stays where it is. */
  startAnew() {
    if (this.#text !== null) {
      const key = `${this.#key}.aside.${Date.now()}`;
      this.#mayWrite = write(key, this.#text);
      storage.keptAside[this.#mayWrite ? key : this.#key] = this.#text;
    } else if (read(FORMAT_1_KEY) !== null) {
      storage.keptAside[FORMAT_1_KEY] = read(FORMAT_1_KEY); // which nothing writes to
    }
    this.#saved = withoutHistory(this.#fresh);
    this.#save({});
  }

  #inherited() {
    const text = read(FORMAT_1_KEY);
    const past = text === null ? [] : fromFormat1(text, this.#name);
    return { ...withoutHistory(past.pop() ?? this.#fresh), past };
  }

  #draft(mutate) {
    this.reread();
    const draft = structuredClone(this.now);
    mutate(draft);
    return draft;
  }

  #save(fields) {
    [this.#saved, this.#gesture] = [{ ...this.#saved, ...fields }, undefined];
    const text = JSON.stringify(this.#saved);
    if (this.#mayWrite && write(this.#key, text)) {
      this.#text = text;
      storage.unsaved.delete(this);
    } else {
      storage.unsaved.add(this);
    }
  }
}

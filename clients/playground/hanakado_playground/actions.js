// Runs what the user asks for. A new action cancels the one under way, so that a slow answer or
// a bot in mid-thought never lands on a game that has since been undone or replaced.

import { cancelCalls } from "./api.js";
import { save } from "./store.js";

export const progress = { busy: false, failure: null };
let page;

/** `draw()` shows the page as it is. `settle(signal)` fetches what a change has made stale. */
export function connect({ draw, settle }) {
  page = { draw, settle };
}

/** A change that the server need not hear of. */
export function edit(change) {
  change();
  save();
  page.draw();
}

/** A change, which may call the server, and everything that follows from it. */
export async function act(change = () => {}) {
  const signal = cancelCalls();
  Object.assign(progress, { busy: true, failure: null });
  let unfinished = change;
  try {
    const changing = change();
    page.draw();
    await changing;
    unfinished = undefined;
    save();
    await page.settle(signal);
  } catch (error) {
    if (!signal.aborted) progress.failure = { error, retry: () => act(unfinished) };
  }
  if (signal.aborted) return;
  progress.busy = false;
  page.draw();
}

// Runs what the user asks for. A new action cancels the one under way, so that a slow answer or
// a bot in mid-thought never lands on a game that has since been undone or replaced.

import { cancelCalls, pause } from "./api.js";
import { DOUBLE_TAP_MS, ignoreSecondTap } from "./taps.js";

/** While it is `changing`, a new action would cancel what the user asked for. */
export const progress = { busy: false, changing: false, failure: null };
let page;
let afterwards = null;

/** `draw()` shows the page as it is. `settle(options)` fetches what a change has made stale. */
export function connect({ draw, settle }) {
  page = { draw, settle };
}

/** A change that the server need not hear of. */
export function edit(change = () => {}) {
  change();
  page.draw();
}

/** A change, which may call the server, and everything that follows from it. */
export async function act(change = () => {}, options = {}) {
  const signal = cancelCalls();
  Object.assign(progress, { busy: true, failure: null });
  let unfinished = change;
  try {
    const changing = change();
    progress.changing = changing instanceof Promise;
    page.draw();
    await changing;
    signal.throwIfAborted();
    progress.changing = false;
    unfinished = undefined;
    await Promise.all([page.settle(options), options.lingers && pause(DOUBLE_TAP_MS, signal)]);
  } catch (error) {
    const retry = () => act(unfinished, options);
    if (!signal.aborted) progress.failure = { error, retry, wasAsked: Boolean(unfinished) };
  }
  if (signal.aborted) return;
  Object.assign(progress, { busy: false, changing: false });
  page.draw();
  if (afterwards) whenIdle(afterwards);
}

/** Runs `task` once no action is under way. Of several that wait, only the last is run. */
export function whenIdle(task) {
  afterwards = progress.busy ? task : null;
  if (!progress.busy) task();
}

/** A change that puts other controls under the finger. They wait until they have been seen. */
export function actOnce(change) {
  ignoreSecondTap();
  return act(change, { lingers: true });
}

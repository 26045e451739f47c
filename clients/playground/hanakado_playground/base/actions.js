// Runs what the user asks for, and redraws the page.
//
// An action has two parts: the change that the user asked for, and then a refresh of the screen.
// A new action cancels the running one, so that a slow response or a bot's move is never applied to
// a game that has since been undone or replaced.

import { cancelCalls, sleep } from "./api.js";
import { DOUBLE_TAP_MS, ignoreSecondTap } from "./double-tap.js";
import { sameJson } from "./values.js";

/**
 * The status of the latest action:
 *   busy      The action is still running.
 *   changing  Its change is still waiting for the server, so a new action would cancel the change.
 *   failure   Null, or the `error` with a `retry()` function. `changeFailed` is true if the change
 *             failed, and false if only the refresh did.
 */
export const actionStatus = { busy: false, changing: false, failure: null };

let page;
let idleTask = null;

/**
 * Gives this module the two functions that it needs from the page. `draw()` shows the data that the
 * page has, and `refresh(options)` fetches the data that a change has made out of date.
 */
export function connectPage({ draw, refresh }) {
  page = { draw, refresh };
}

/** Makes a change that needs no call to the server, and redraws. A running action continues. */
export function updateLocally(change) {
  change();
  page.draw();
}

/**
 * Cancels the running action, calls `change`, which may return a promise, and refreshes the screen.
 * An error is not thrown, but kept in `actionStatus.failure`. The `options` are passed on to the
 * page's `refresh`. With `options.minimumMs`, the refresh lasts at least that long.
 */
export async function runAction(change = () => {}, options = {}) {
  const signal = cancelCalls();
  actionStatus.busy = true;
  actionStatus.failure = null;
  let changeIsDone = false;
  try {
    const result = change();
    actionStatus.changing = result instanceof Promise;
    page.draw();
    await result;
    signal.throwIfAborted();
    actionStatus.changing = false;
    changeIsDone = true;
    const { minimumMs } = options;
    await Promise.all([page.refresh(options), minimumMs && sleep(minimumMs, signal)]);
  } catch (error) {
    // A retry must not make the same change a second time.
    const retry = () => runAction(changeIsDone ? undefined : change, options);
    if (!signal.aborted) actionStatus.failure = { error, retry, changeFailed: !changeIsDone };
  }
  if (signal.aborted) return; // The status now belongs to a newer action.
  actionStatus.busy = false;
  actionStatus.changing = false;
  page.draw();
  if (idleTask) whenIdle(idleTask);
}

/**
 * Runs an action that puts new controls where the user has just tapped. The second tap of a double
 * tap is ignored, and the page stays busy until the user has had time to see the new controls.
 */
export function runGuardedAction(change) {
  ignoreSecondTap();
  return runAction(change, { minimumMs: DOUBLE_TAP_MS });
}

/**
 * Returns the result of `fetchFor(readInputs())`. The user can still change those inputs while the
 * server is slow. Then it fetches again, so that the result is for what is on the screen.
 */
export async function fetchForCurrentInputs(readInputs, fetchFor) {
  while (true) {
    const inputs = structuredClone(readInputs());
    const result = await fetchFor(inputs);
    if (sameJson(inputs, readInputs())) return result;
  }
}

/** Refreshes the screen, without cancelling the running action or hiding its failure. */
export function refreshWhenIdle(options) {
  whenIdle(() => {
    if (!actionStatus.failure) runAction(undefined, options);
  });
}

/** Calls `task` as soon as no action is running. If several tasks wait, only the last is called. */
function whenIdle(task) {
  if (actionStatus.busy) {
    idleTask = task;
  } else {
    idleTask = null;
    task();
  }
}

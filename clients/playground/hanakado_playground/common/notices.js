// Shows notices about problems with the server or with the browser's storage.
//
// The notices float over the page, so that no control moves when one appears.

import { actionStatus, runAction, updateLocally } from "../base/actions.js";
import { ApiError, isRefusal, slowCalls } from "../base/api.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { storageProblems } from "../base/store.js";
import { button } from "./widgets.js";

const UNREACHABLE_STATUSES = [0, 429, 502, 503, 504, 511];

let unsavedNoticeDismissed = false;

/** Builds all the notices that apply now. `screen` is the screen that the page shows. */
export function notices(screen) {
  const isWaiting = actionStatus.busy && slowCalls.count > 0;
  const hasBackups = Object.keys(storageProblems.backups).length > 0;
  const hasUnsavedRecords = storageProblems.unsavedRecords.size > 0;
  return h(
    "div",
    { class: "notices" },
    h("p", { class: "waiting", "aria-live": "polite" }, isWaiting && t.waitingForServer),
    actionStatus.failure && failureNotice(actionStatus.failure, screen),
    hasBackups && backupNotice(),
    hasUnsavedRecords && !unsavedNoticeDismissed && unsavedNotice(),
  );
}

/** Lifts the notices above the controls that have `data-keep-clear`, if they would cover those. */
export function keepNoticesClear() {
  const element = document.querySelector(".notices");
  const controls = document.querySelector("[data-keep-clear]")?.getBoundingClientRect();
  if (!element) return;
  element.style.translate = "";
  const { top, bottom, height } = element.getBoundingClientRect();
  const covers = (child) => {
    const { left, right } = child.getBoundingClientRect();
    return left < right && left < controls.right && controls.left < right;
  };
  const isLevel = controls && top < controls.bottom && controls.top < bottom;
  if (isLevel && [...element.children].some(covers)) {
    element.style.translate = `0 ${Math.max(controls.top - 4, height) - bottom}px`;
  }
}

function notice(message, ...controls) {
  return h("div", { class: "notice", role: "alert" }, h("p", {}, message), controls);
}

function failureNotice({ error, retry, changeFailed }, { record }) {
  const retryButton = button(t.retry, retry);
  if (error instanceof ApiError && !isRefusal(error)) {
    const isUnreachable = UNREACHABLE_STATUSES.includes(error.status);
    const cause = isUnreachable ? t.unreachable : t.serverError(error.status);
    return notice([cause, changeFailed && t.stepNotTaken], retryButton);
  }
  if (changeFailed || !record) {
    // An action without a change clears the failure.
    const dismissButton = button(t.dismiss, () => runAction());
    return notice(t.actionFailed, retryButton, dismissButton);
  }
  // The server works and no change failed, so the screen's stored data must be the cause.
  const reset = () => runAction(() => record.backUpAndReset());
  return notice(t.cannotOpen, retryButton, button(t.backUpAndReset, reset));
}

function backupNotice() {
  const json = JSON.stringify(storageProblems.backups);
  const href = `data:application/json,${encodeURIComponent(json)}`;
  const downloadLink = h("a", { class: "button", href, download: "hanakado.json" }, t.download);
  const dismiss = () => updateLocally(() => (storageProblems.backups = {}));
  return notice(t.backedUp, downloadLink, button(t.dismiss, dismiss));
}

function unsavedNotice() {
  const dismiss = () => updateLocally(() => (unsavedNoticeDismissed = true));
  return notice(t.unsaved, button(t.dismiss, dismiss));
}

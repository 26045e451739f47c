// Notices about the server and the browser's storage. They float, so that nothing moves for them.

import { act, edit, progress } from "../base/actions.js";
import { ApiError, isRefusal, server } from "../base/api.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { storage } from "../base/store.js";
import { button } from "./widgets.js";

let knowsOfUnsaved = false;

const notice = (message, ...controls) =>
  h("div", { class: "notice", role: "alert" }, h("p", {}, message), controls);

export const notices = (screen) =>
  h(
    "div",
    { class: "notices" },
    h("p", { class: "waiting", "aria-live": "polite" }, isWaiting() && t.waitingForServer),
    progress.failure && failure(progress.failure, screen),
    Object.keys(storage.keptAside).length > 0 && keptAside(),
    storage.unsaved.size > 0 &&
      !knowsOfUnsaved &&
      notice(
        t.unsaved,
        button(t.dismiss, () => edit(() => (knowsOfUnsaved = true))),
      ),
  );

const isWaiting = () => progress.busy && server.slowCalls > 0;

function failure({ error, retry, wasAsked }, { record }) {
  const again = button(t.retry, retry);
  if (error instanceof ApiError && !isRefusal(error)) {
    const isAway = [0, 429, 502, 503, 504].includes(error.status);
    return notice([isAway ? t.unreachable : t.failed(error.status), wasAsked && t.notDone], again);
  }
  if (wasAsked || !record) return notice(t.broken, again, button(t.dismiss, act));
  return notice(
    t.cannotOpen,
    again,
    button(t.startAnew, () => act(() => record.startAnew())),
  );
}

function keptAside() {
  const file = `data:application/json,${encodeURIComponent(JSON.stringify(storage.keptAside))}`;
  return notice(
    t.keptAside,
    h("a", { class: "button", href: file, download: "hanakado.json" }, t.download),
    button(t.dismiss, () => edit(() => (storage.keptAside = {}))),
  );
}

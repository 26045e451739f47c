// Opens, closes and draws the page's modal dialog. Only one is open at a time.

import { updateLocally } from "../base/actions.js";
import { h } from "../base/dom.js";
import { ignoreSecondTap } from "../base/double-tap.js";
import { t } from "../base/i18n.js";
import { button } from "./widgets.js";

let shown = null;

/** Opens the dialog with the title `t[titleKey]`. Each redraw calls `renderContent()` again. */
export function openDialog(titleKey, renderContent) {
  ignoreSecondTap();
  updateLocally(() => {
    shown = { titleKey, renderContent };
  });
  document.querySelector("dialog").showModal();
}

/** Closes the dialog, if it is open. */
export function closeDialog() {
  document.querySelector("dialog")?.close();
  shown = null;
}

/** Builds the <dialog> element, which is always on the page and is empty while it is closed. */
export function dialog() {
  const attributes = {
    "aria-labelledby": shown && "dialog-title",
    onclick({ target }) {
      // The content fills the dialog, so a tap on the element itself is a tap on its backdrop.
      if (target.matches("dialog")) closeDialog();
    },
    onclose({ target }) {
      // This event comes late, and the dialog may have been opened again by then.
      if (!target.open) updateLocally(closeDialog);
    },
  };
  return h("dialog", attributes, shown && dialogBody(shown));
}

function dialogBody({ titleKey, renderContent }) {
  const title = h("h2", { id: "dialog-title" }, t[titleKey]);
  const header = h("header", {}, title, button(t.close, closeDialog));
  return h("div", { class: "stack" }, header, renderContent());
}

// The one dialog that may be over the page.

import { edit } from "../base/actions.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";
import { ignoreSecondTap } from "../base/taps.js";
import { button } from "./widgets.js";

let current = null;

/** `title` is a key of the words, and `content()` builds its nodes anew at each drawing. */
export function openDialog(title, content) {
  ignoreSecondTap();
  edit(() => (current = { title, content }));
  document.querySelector("dialog").showModal();
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
  current = null;
}

/** A tap on the dialog itself is one on its backdrop, since its content fills it. */
export const dialog = () =>
  h(
    "dialog",
    {
      "aria-labelledby": current && "dialog-title",
      onclick: ({ target }) => target.matches("dialog") && closeDialog(),
      onclose: ({ target }) => target.open || edit(closeDialog),
    },
    current &&
      h(
        "div",
        { class: "stack" },
        h(
          "header",
          {},
          h("h2", { id: "dialog-title" }, t[current.title]),
          button(t.close, closeDialog),
        ),
        current.content(),
      ),
  );

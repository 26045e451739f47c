// Builds the buttons that copy text to the clipboard.

import { updateLocally } from "../base/actions.js";
import { t } from "../base/i18n.js";
import { button } from "./widgets.js";

// The `text` that the user last asked to copy, and whether it `wasCopied`.
let lastCopy = null;

/**
 * Builds a button that copies `text`, and then says what it did. A page that is served over plain
 * HTTP has no clipboard. There it selects the element with the id `elementId` for the user to copy.
 */
export function copyButton(label, text, elementId, attributes = {}) {
  async function copy() {
    const wasCopied = await copyOrSelect(text, elementId);
    updateLocally(() => (lastCopy = { text, wasCopied }));
  }
  const outcome = lastCopy?.text === text && (lastCopy.wasCopied ? t.copied : t.copyItYourself);
  return button(outcome || label, copy, { "aria-live": "polite", ...attributes });
}

/** Gives every copy button its own label again. */
export function forgetCopy() {
  lastCopy = null;
}

async function copyOrSelect(text, elementId) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    getSelection().selectAllChildren(document.getElementById(elementId));
    return false;
  }
}

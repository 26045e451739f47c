// Keeps the keyboard focus in a sensible place while controls appear and disappear.
//
// When a redraw removes the focused control, the focus moves to the nearest ancestor that is marked
// as a fallback. For a keyboard user, it then moves on to the control that has `data-focus-next`.

/** The attributes that mark an element as a fallback for the focus. */
export const FOCUS_FALLBACK = { tabindex: -1, "data-focus-fallback": true };

const FALLBACK_SELECTOR = "[data-focus-fallback]";

let usesKeyboard = false;
addEventListener("keydown", () => (usesKeyboard = true), { capture: true });
addEventListener("pointerdown", () => (usesKeyboard = false), { capture: true });

/** Returns whether the user's last input came from the keyboard. */
export const isUsingKeyboard = () => usesKeyboard;

const firstFallbackOfScreen = () => document.querySelector(`main ${FALLBACK_SELECTOR}`);

/** Calls `redraw`, and moves the focus to a fallback if the redraw removed the focused control. */
export function preserveFocus(redraw) {
  const focused = document.activeElement;
  const nearestFallback = focused.closest(FALLBACK_SELECTOR);
  redraw();
  if (!focused.isConnected) {
    const fallback = nearestFallback?.isConnected ? nearestFallback : firstFallbackOfScreen();
    // Only someone who uses the keyboard needs to see where the focus has gone.
    fallback?.focus({ preventScroll: !usesKeyboard });
  }
  if (usesKeyboard && document.activeElement.matches(FALLBACK_SELECTOR)) {
    document.querySelector("[data-focus-next]")?.focus();
  }
}

/**
 * Scrolls to the top and moves the focus there. On a phone, most buttons are far below the game.
 */
export function focusTopOfScreen() {
  scrollTo(0, 0);
  firstFallbackOfScreen()?.focus({ preventScroll: true });
}

/** Scrolls just far enough to show the status line, which says who has won. */
export function showStatusLine() {
  document.querySelector(".status")?.scrollIntoView({ block: "nearest" });
}

/** Shows and focuses the first control that is marked as invalid. */
export const focusFirstInvalid = () => focusMarked(".invalid");

/** Shows and focuses the first control that matches a selector, even inside a closed panel. */
export function focusMarked(selector) {
  const marked = document.querySelector(selector);
  if (!marked) return;
  for (let element = marked; element; element = element.parentElement) {
    if (element.open === false) element.open = true;
  }
  marked.scrollIntoView({ block: "center" });
  // The marked element may be a group of controls.
  const control = marked.querySelector("input, button:not([tabindex='-1'])") ?? marked;
  control.focus();
}

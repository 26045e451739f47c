// Stops the second tap of a double tap from pressing a control that the first tap has just shown.
//
// A tap here is any click event, whether it comes from a finger, a mouse or the keyboard.

/** Two taps within this many milliseconds can be a double tap. */
export const DOUBLE_TAP_MS = 500;

const DOUBLE_TAP_RADIUS_PX = 40;

let lastTap = null;
let lastTapTime = 0;
let ignoreUntil = 0;

/** Ignores any repeat of the last tap for the next `DOUBLE_TAP_MS` milliseconds. */
export function ignoreSecondTap() {
  ignoreUntil = performance.now() + DOUBLE_TAP_MS;
}

// A click event's `detail` counts the pointer's clicks, so it is 0 for Enter or Space.
const isFromKeyboard = (tap) => tap.detail === 0;

/** Returns whether both taps came from the keyboard, or both from a pointer at about one place. */
function isRepeat(tap, firstTap) {
  if (isFromKeyboard(tap) !== isFromKeyboard(firstTap)) return false;
  if (isFromKeyboard(tap)) return true;
  const distance = Math.hypot(tap.clientX - firstTap.clientX, tap.clientY - firstTap.clientY);
  return distance < DOUBLE_TAP_RADIUS_PX;
}

function hasDisappeared(target) {
  const control = target.closest("a, button") ?? target;
  return control.getClientRects().length === 0;
}

/** Repeats are ignored just after `ignoreSecondTap`, and just after a tapped control disappears. */
function isIgnoringRepeats() {
  const now = performance.now();
  if (now < ignoreUntil) return true;
  return now < lastTapTime + DOUBLE_TAP_MS && hasDisappeared(lastTap.target);
}

function filterTap(tap) {
  if (lastTap && isIgnoringRepeats() && isRepeat(tap, lastTap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else {
    lastTap = tap;
    lastTapTime = performance.now();
  }
}

addEventListener("click", filterTap, { capture: true });
addEventListener("keydown", (event) => {
  // Holding Enter down would otherwise press one button after another.
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

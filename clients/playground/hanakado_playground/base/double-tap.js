// Stops the second tap of a double tap from pressing a control that the first tap has just shown,
// or has just moved under the finger.
//
// A tap here is any click event, whether it comes from a finger, a mouse or the keyboard.

/** Two taps within this many milliseconds can be a double tap. */
export const DOUBLE_TAP_MS = 500;

const DOUBLE_TAP_RADIUS_PX = 40;
const NOTICEABLE_SHIFT_PX = 2;

// The last tap's `event`, its `time`, its `control`, and the `place` where that control then was.
let lastTap = null;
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

const controlOf = ({ target }) => target.closest("a, button, summary, label") ?? target;

/** Returns whether a tapped control has since moved on the screen, or has disappeared. */
function hasMoved({ control, place }) {
  if (control.getClientRects().length === 0) return true;
  const { x, y } = control.getBoundingClientRect();
  return Math.hypot(x - place.x, y - place.y) > NOTICEABLE_SHIFT_PX;
}

function isAccidental(event) {
  if (!lastTap || !isRepeat(event, lastTap.event)) return false;
  const now = performance.now();
  if (now < ignoreUntil) return true;
  const isQuick = now < lastTap.time + DOUBLE_TAP_MS;
  return isQuick && controlOf(event) !== lastTap.control && hasMoved(lastTap);
}

function filterTap(event) {
  if (isAccidental(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    const control = controlOf(event);
    lastTap = { event, time: performance.now(), control, place: control.getBoundingClientRect() };
  }
}

addEventListener("click", filterTap, { capture: true });
addEventListener("keydown", (event) => {
  // After any other key, such as Tab or an arrow, the next press is meant for another control.
  if (!["Enter", " "].includes(event.key)) lastTap = null;
  // Holding Enter down would otherwise press one button after another.
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

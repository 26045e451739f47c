// Keeps the second half of a double tap, or of Enter pressed twice, from landing on whatever the
// first half brought up.

export const DOUBLE_TAP_MS = 500;
const FINGER_PX = 40;

let lastTap = null;
let deafUntil = 0;

export function ignoreSecondTap() {
  deafUntil = performance.now() + DOUBLE_TAP_MS;
}

const byKey = (tap) => tap.detail === 0;

const repeats = (tap, first) =>
  byKey(tap) || byKey(first)
    ? byKey(tap) && byKey(first)
    : Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < FINGER_PX;

function screen(tap) {
  if (performance.now() < deafUntil && lastTap && repeats(tap, lastTap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else {
    lastTap = tap;
  }
}

addEventListener("click", screen, { capture: true });
addEventListener("keydown", (press) => {
  if (press.repeat && press.key === "Enter") press.preventDefault();
});

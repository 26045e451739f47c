// Keeps the second half of a double tap, or of Enter pressed twice, from landing on whatever the
// first half brought up.

export const DOUBLE_TAP_MS = 500;
const FINGER_PX = 40;

let lastTap = null;
let lastTapAt = 0;
let deafUntil = 0;

export function ignoreSecondTap() {
  deafUntil = performance.now() + DOUBLE_TAP_MS;
}

const byKey = (tap) => tap.detail === 0;

const repeats = (tap, first) =>
  byKey(tap) || byKey(first)
    ? byKey(tap) && byKey(first)
    : Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < FINGER_PX;

const hasGone = (target) => (target.closest("a, button") ?? target).getClientRects().length === 0;

/** Just after a change that asked for it, or after a tap that took its own control away. */
const isTooSoon = () =>
  performance.now() < deafUntil ||
  (performance.now() < lastTapAt + DOUBLE_TAP_MS && hasGone(lastTap.target));

function screen(tap) {
  if (lastTap && isTooSoon() && repeats(tap, lastTap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else {
    [lastTap, lastTapAt] = [tap, performance.now()];
  }
}

addEventListener("click", screen, { capture: true });
addEventListener("keydown", (press) => {
  if (press.repeat && press.key === "Enter") press.preventDefault();
});

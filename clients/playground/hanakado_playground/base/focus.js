// Keeps the focus in sight while controls come and go. When the focused one goes, the focus waits
// in the `harbour` round it, and a keyboard then carries on from the control with `data-next`.

export const harbour = { tabindex: -1, "data-harbour": "" };

let usesKeyboard = false;
addEventListener("keydown", () => (usesKeyboard = true), { capture: true });
addEventListener("pointerdown", () => (usesKeyboard = false), { capture: true });

export function keepingFocus(redraw) {
  const focused = document.activeElement;
  const around = focused.closest("[data-harbour]");
  redraw();
  if (!focused.isConnected) (around?.isConnected ? around : headline())?.focus();
  if (usesKeyboard && document.activeElement.matches("[data-harbour]")) {
    document.querySelector("[data-next]")?.focus();
  }
}

const headline = () => document.querySelector("main [data-harbour]");

/** On a phone, the table is far above most buttons. */
export function goToTable() {
  scrollTo(0, 0);
  headline()?.focus({ preventScroll: true });
}

/** The first control that is marked as wrong, even in a folded panel. */
export function goToFault() {
  const marked = document.querySelector(".faulty");
  for (let node = marked; node; node = node.parentElement)
    if (node.open === false) node.open = true;
  marked?.scrollIntoView({ block: "center" });
  (marked?.querySelector("input, button:not([tabindex='-1'])") ?? marked)?.focus();
}

// Returns what is wrong with the page's layout, as a list of sentences. Playwright calls this.
() => {
  const area = document.querySelector("dialog[open]") ?? document.getElementById("page");
  const shown = (selector) =>
    [...area.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && element.getBoundingClientRect().width > 1,
    );
  const describe = (element) => element.outerHTML.slice(0, 120);
  const faults = [];

  if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways.");

  for (const control of shown("a, button, select, summary, input, .tap-target")) {
    const target = control.type === "checkbox" ? control.closest("label") : control;
    const { width, height } = target.getBoundingClientRect();
    let least = 44;
    // The board has seven targets across, and the corners have eight. Both must fit the screen.
    if (control.matches(".tap-target, .corner input") && innerWidth < 390) least = 36;
    if (control.matches(".tap-target") && innerHeight < 500) least = 24;
    if (Math.min(width, height) < least - 0.1) faults.push(`Too small: ${describe(control)}`);
  }

  // Text that stays inside its own box cannot overlap other text, unless the boxes overlap.
  for (const box of shown("button, a, label, th, td, p, li, h1, h2, h3, .badge, .die, .panel")) {
    if (getComputedStyle(box).display === "inline") continue;
    const isWider = box.scrollWidth > box.clientWidth + 1;
    const isTaller = box.scrollHeight > box.clientHeight + 8; // A font may reach beyond its line.
    if (isWider || isTaller) faults.push(`Overflows: ${describe(box)}`);
  }
  for (const input of shown("input[inputmode]")) {
    if (input.scrollWidth > input.clientWidth) faults.push(`Cut off: ${describe(input)}`);
  }

  // Notices and a dialog's header float above the rest on purpose.
  const boxes = shown("button, a, select, input, p, h3, .picture-area > svg")
    .filter((element) => !element.closest(".notices, dialog header"))
    .map((element) => [element, element.getBoundingClientRect()]);
  for (const [index, [one, a]] of boxes.entries()) {
    for (const [other, b] of boxes.slice(index + 1)) {
      const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      // A sheet's results scroll by themselves, so their boxes may reach beyond what is shown.
      const scrollTogether = one.closest(".results") === other.closest(".results");
      if (width > 1 && height > 1 && scrollTogether && !one.contains(other)) {
        faults.push(`Overlap: ${describe(one)} and ${describe(other)}`);
      }
    }
  }
  return faults;
};

// Finds what overflows, overlaps, is cut off or is covered. It runs in the page.

export function layoutFaults() {
  const faults = [];
  const name = (element) =>
    `${element.localName} “${(element.ariaLabel ?? (element.id || element.textContent)).slice(0, 30)}”`;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility() && element.getBoundingClientRect().width > 1,
    );
  const scrolls = (element, axis) => /auto|scroll/.test(getComputedStyle(element)[axis]);

  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");

  const boxes = "header, nav, .card, .notice, .trouble, .finish, .field, button, .button, a";
  for (const box of shown(boxes)) {
    // Pixels are rounded, and a ring of focus or choice takes one more.
    const isWide = box.scrollWidth > box.clientWidth + 2;
    const isTall = box.scrollHeight > box.clientHeight + 2 && !scrolls(box, "overflowY");
    if (box.clientWidth > 0 && (isWide || isTall)) faults.push(`${name(box)} overflows`);
  }

  const controls = "a, button, .button, select, textarea, summary, input:not(.unseen)";
  // The tools of a stale book are switched off on purpose.
  for (const control of shown(controls).filter((one) => !one.closest("[inert]"))) {
    const isReached = (block) => {
      control.scrollIntoView({ block, inline: "center" });
      const { left, top, width, height } = control.getBoundingClientRect();
      return [0.2, 0.8].every((share) =>
        control.contains(document.elementFromPoint(left + width * share, top + height * share)),
      );
    };
    if (!["nearest", "center", "end", "start"].some(isReached))
      faults.push(`${name(control)} is covered or cut off`);
  }
  for (const element of document.querySelectorAll("*")) element.scrollTo(0, 0);
  return faults;
}

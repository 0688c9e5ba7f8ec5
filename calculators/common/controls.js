// A tracker's defence against a double tap, and its keyboard.
const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 30;
// Two quick taps on one of these mean two.
const REPEATED = ["face", "erase", "step", "toggle", "undo", "redo"];

/** Counts a double tap once, also when another control has appeared under the finger. */
export function ignoreDoubleTaps(tracker, signal) {
  let last;
  const judge = (event) => {
    // Keys and assistive tools click with no count.
    if (!event.detail) return;
    const { timeStamp: at, clientX: x, clientY: y } = event;
    const pressed = event.target.closest("[data-do]")?.dataset.do;
    const again = last && at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
    if (again && !(pressed === last.pressed && REPEATED.includes(pressed))) {
      event.stopPropagation();
      event.preventDefault();
      last = null;
    } else last = pressed && { at, x, y, pressed };
  };
  tracker.addEventListener("click", judge, { capture: true, signal });
  tracker.addEventListener("input", () => (last = null), { signal });
}

/** A letter presses the control that names it. A digit is a die's face, or else an option, or else a foe. */
export function listenForKeys(tracker, signal) {
  const visible = (selector) => [...tracker.querySelectorAll(selector)].filter((each) => each.offsetParent);
  const press = (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || target.closest("dialog")) return;
    if (key !== "Escape" && target.matches("input[type=text], select, textarea")) return;
    const [faces, options, foes] = ["[data-do=face]", "[data-do=option]", "[data-attack]"].map(visible);
    const numbered = tracker.querySelector(".rs-move") ? [...faces, ...options] : foes;
    const named = [...visible("[aria-keyshortcuts]"), ...visible("[data-do=roll]")].find(
      (each) => (each.getAttribute("aria-keyshortcuts") ?? "R").toLowerCase() === key.toLowerCase(),
    );
    const control = /^\d$/.test(key) ? numbered[(Number(key) || 10) - 1] : named;
    if (!control) return;
    event.preventDefault();
    control.click();
  };
  document.addEventListener("keydown", press, { signal });
}

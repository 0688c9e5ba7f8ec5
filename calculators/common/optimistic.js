// Shows what a button is about to do to its field or its tray, ahead of Python, whose reply then has the last word.
const WHOLE = /^[+-]?\d+$/;

/** @type {(pressed: HTMLElement, input: HTMLInputElement | null) => void} */
export function showAtOnce(pressed, input) {
  const { do: action, text } = pressed.dataset;
  if (action === "toggle" && pressed.ariaPressed) pressed.ariaPressed = String(pressed.ariaPressed === "false");
  if (action === "face") pressed.closest(".rs-tray")?.querySelector(".rs-tray-due b")?.append(` ${text}`);
  if (action === "step" && input?.type === "text") {
    const now = (input.value || input.placeholder).replace("−", "-");
    const [low, high, step] = String(input.dataset.range).split(" ").map(Number);
    if (WHOLE.test(now)) input.value = String(Math.min(high, Math.max(low, Number(now) + step * Number(text))));
  }
}

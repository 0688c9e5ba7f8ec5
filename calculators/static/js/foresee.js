// Shows what a button is about to do to its field, ahead of Python, whose reply then has the last word.
const WHOLE = /^[+-]?\d+$/;

export function foresee(pressed, input) {
  const { do: action, text } = pressed.dataset;
  if (action === "toggle" && pressed.ariaPressed) pressed.ariaPressed = pressed.ariaPressed === "false";
  if (input?.type !== "text") return;
  if (action === "step") {
    const now = (input.value || input.placeholder).replace("−", "-");
    const [low, high, step] = input.dataset.range.split(" ").map(Number);
    if (WHOLE.test(now)) input.value = Math.min(high, Math.max(low, Number(now) + step * text));
  } else if (action === "face") {
    // A finished roll has no prompt, and a tap on it begins the next.
    const finished =
      input.value === input.defaultValue && !input.closest(".rs-field").querySelector(".rs-prompt")?.textContent;
    input.value = finished ? text : `${input.value} ${text}`.trim();
  }
}

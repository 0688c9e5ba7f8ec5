import { element } from "./elements.js";

const SHOWN_MS = 3500;
// In the page from the start, as screen readers only announce changes to a region that they know.
const tray = document.body.appendChild(element("div", { className: "rs-toasts", role: "status" }));

/** A short message under the header. With buttons it stays until one is pressed. */
export function toast(message, ...buttons) {
  const note = tray.appendChild(element("div", {}, element("span", {}, message), ...buttons));
  if (buttons.length) note.onclick = ({ target }) => target.closest("button") && note.remove();
  else setTimeout(() => note.remove(), SHOWN_MS);
}

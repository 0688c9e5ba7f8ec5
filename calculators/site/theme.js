// The switch between the light and the dark theme. The header's own script applies the choice before the first paint.
import { root } from "../common/site.js";

function flip() {
  const scheme = document.body.dataset.mdColorScheme === "slate" ? "default" : "slate";
  document.body.dataset.mdColorScheme = scheme;
  try {
    localStorage.setItem(`${new URL(root).pathname}.__palette`, JSON.stringify({ color: { scheme } }));
  } catch {
    // The choice then lasts until the next full load.
  }
}

export function offerThemes() {
  document.getElementById("rs-theme-button")?.addEventListener("click", flip);
}

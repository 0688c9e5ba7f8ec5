// What calculators and trackers share: starting Python, turning events into taps, and patching the page.
import { Idiomorph } from "idiomorph";
import { button, element } from "./elements.js";
import { python } from "./python.js";
import { fromFile, outdated, root, tab } from "./site.js";

const SLOW_MS = 20000;
// One past Python's limit, so that it still refuses the text but is never handed megabytes.
export const MAX_TEXT = 2501;

const textOf = (input) => (input.type === "checkbox" ? (input.checked ? "yes" : "no") : input.value.slice(0, MAX_TEXT));

/** Shows text in a control before Python can draw it. */
export function fill(input, text) {
  if (input.type === "checkbox") input.checked = text === "yes";
  else if (input.type === "radio") input.checked = input.value === text;
  else input.value = text;
}

function differsFromMarkup(input) {
  if (input.options) return [...input.options].some((option) => option.selected !== option.defaultSelected);
  if (input.type === "text") return input.value !== input.defaultValue;
  return input.checked !== input.defaultChecked;
}

const typedEarly = (input) => differsFromMarkup(input) && (input.checked || input.type !== "radio");

/** Subclasses give `packs`, `open(taps)` for when Python is up, and `send(tap)`. */
export class Widget extends HTMLElement {
  connectedCallback() {
    if (this.body) return;
    this.dataset.state = "loading";
    this.body = this.querySelector(".rs-body");
    this.name = this.getAttribute("name");
    this.game = this.name.split("/")[0];
    if (fromFile) {
      this.dataset.state = "static";
      this.say("To take your own numbers, this needs a web address (http or https). It was opened from a file.");
      return;
    }
    const early = [...this.querySelectorAll("[name][data-key]")].filter(typedEarly);
    this.waiting = [...(tab.get(this.retryKey) ?? []), ...early.map((input) => this.typed(input))];
    tab.set(this.retryKey, null);
    this.listen();
    if (outdated()) location.reload();
    else this.start();
  }

  get retryKey() {
    return `retry:${location.pathname}:${this.id}`;
  }

  typed(input) {
    return { do: "set", key: input.dataset.key, text: textOf(input) };
  }

  listen() {
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      if (event.target.dataset.submit) this.tap({ do: event.target.dataset.submit });
    });
    this.addEventListener("input", ({ target }) => target.dataset.key && this.tap(this.typed(target)));
    this.addEventListener("click", ({ target }) => {
      const pressed = target.closest("[data-do]");
      if (!pressed) return;
      const { key } = pressed.closest("[data-key]")?.dataset ?? {};
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      this.tap({ do: pressed.dataset.do, key, text: pressed.dataset.text, seed });
    });
    // Shapes in a drawing are buttons only by their role.
    this.addEventListener("keydown", (event) => {
      if (!event.target.matches("[data-do][role=button]") || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    });
  }

  async start() {
    const slow = setTimeout(() => this.offerRetry("Python is slow to arrive. What you enter is kept."), SLOW_MS);
    try {
      const { ask, rules } = await python(this.packs);
      this.ask = (request, fresh = false) =>
        ask({ ...request, name: this.name, place: { root, prefix: this.id, rules, fresh } });
      this.say();
      if (!this.isConnected) return;
      await this.open(this.waiting);
      this.waiting = null;
      this.dataset.state = "ready";
    } catch (error) {
      this.fail("Python could not start. Check your connection. What you entered is kept.", error);
    } finally {
      clearTimeout(slow);
    }
  }

  async tap(tap) {
    if (this.waiting) {
      this.waiting.push(tap);
      this.toggleAttribute("stale", true);
      return;
    }
    try {
      await this.send(tap);
    } catch (error) {
      this.waiting = [];
      this.fail("That went wrong on our side, so there is no answer to show.", error);
    }
  }

  fail(message, error) {
    console.error(error);
    this.dataset.state = "failed";
    if (this.ask) this.toggleAttribute("stale", true);
    this.offerRetry(message);
  }

  offerRetry(message) {
    // Browsers remember a failed module for the life of the page, so only a reload tries again.
    const retry = () => {
      tab.set(this.retryKey, this.waiting);
      location.reload();
    };
    this.say(message, button("Retry", retry));
  }

  /** Shows a message above the widget, or clears it. */
  say(...parts) {
    this.querySelector(":scope > [role=alert]")?.remove();
    if (parts.length) this.body.before(element("div", { className: "rs-status", role: "alert" }, ...parts));
  }

  /** Patches the page, so that focus and the keyboard stay put. Folds are the player's to close. */
  paint(html, target = this.body) {
    // Most of the page stays as it is, and can be skipped, unless a control shows what its markup does not.
    const touched = [...target.querySelectorAll("input, select")].filter(differsFromMarkup);
    const same = (old, next) => old.isEqualNode(next) && !touched.some((input) => old.contains(input));
    Idiomorph.morph(target, html, {
      morphStyle: "innerHTML",
      callbacks: {
        beforeNodeMorphed: (old, next) => !same(old, next),
        beforeAttributeUpdated: (name, _, change) => !(name === "open" && change === "remove"),
      },
    });
    this.removeAttribute("stale");
  }
}

// What calculators and trackers share: starting Python, turning events into taps, and patching the page.
import { Idiomorph } from "idiomorph";
import { button, element } from "./elements.js";
import { whenWanted } from "./folds.js";
import { showAtOnce } from "./optimistic.js";
import { PythonError, python } from "./python.js";
import { tab } from "./site.js";

// Idiomorph moves nodes with this where it exists, and Chromium then leaves some with their old style, or unseen.
delete Element.prototype.moveBefore;

const SLOW_MS = 20000;
// One past Python's limit, so that it still refuses the text but is never handed megabytes.
export const MAX_TEXT = 2501;

function textOf(input) {
  if (input.type === "checkbox") return input.checked ? "yes" : "no";
  // A box with a limit of its own counts an emoji as one character, where JavaScript counts two.
  return input.value.slice(0, 2 * input.dataset.most + 2 || MAX_TEXT);
}

/** Shows text in a control before Python can draw it. */
export function fill(input, text) {
  if (input.type === "checkbox") input.checked = text === "yes";
  else if (input.type === "radio") input.checked = input.value === text;
  else input.value = text;
}

function differsFromMarkup(input) {
  if (input.options) return [...input.options].some((option) => option.selected !== option.defaultSelected);
  if (["text", "textarea"].includes(input.type)) return input.value !== input.defaultValue;
  return input.checked !== input.defaultChecked;
}

const typedEarly = (input) => differsFromMarkup(input) && (input.checked || input.type !== "radio");

/**
 * Subclasses give the `kind` of their main request, `open()` for the first drawing, and `send(tap)`. Each is awaited before the next begins.
 * `data-state` is "loading" until then, and afterwards "busy" whenever something is still to be answered,
 * or the subclass says that it is `working`.
 */
export class Widget extends HTMLElement {
  #queue = Promise.resolve();
  #tasks = 0;
  #live = false;

  connectedCallback() {
    if (this.body) return;
    this.dataset.state = "loading";
    this.body = this.querySelector(".rs-body");
    this.name = this.getAttribute("name");
    this.game = this.name.split("/")[0];
    const early = [...this.querySelectorAll("[name][data-key]")].filter(typedEarly);
    // The taps that have not been sent yet.
    this.waiting = [...(tab.get(this.retryKey) ?? []), ...early.map((input) => this.typed(input))];
    tab.set(this.retryKey, null);
    this.listen();
    whenWanted(this, () => this.start());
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
      const { submit } = event.target.dataset;
      if (!submit) return;
      // Python is about to take this text, so the next keystroke must not be added to it. A refusal puts it back.
      const input = event.target.querySelector("[data-key]");
      input.value = "";
      this.tap({ do: submit, key: input.dataset.key });
    });
    this.addEventListener("input", ({ target }) => {
      const last = this.waiting.at(-1);
      // A long text is slow to read, so keystrokes that Python has not got to yet count as one.
      if (target.type === "textarea" && last?.do === "set" && last.key === target.dataset.key) this.waiting.pop();
      if (target.dataset.key) this.tap(this.typed(target));
    });
    this.addEventListener("click", ({ target }) => {
      const pressed = target.closest("[data-do]");
      if (!pressed) return;
      const { key } = pressed.closest("[data-key]")?.dataset ?? {};
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      showAtOnce(pressed, this.querySelector(`input[data-key="${key}"]`));
      this.tap({ do: pressed.dataset.do, key, text: pressed.dataset.text, seed });
    });
    this.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      if (!event.target.matches("[data-submit] textarea")) return;
      event.preventDefault();
      event.target.form.requestSubmit();
    });
    // Shapes in a drawing are buttons only by their role.
    this.addEventListener("keydown", (event) => {
      if (!event.target.matches("[data-do][role=button]") || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    });
  }

  /**
   * Resolves to Python's reply. With `fresh`, folds that hold something are drawn open.
   * @template {keyof py.Routes} Kind
   * @param {Kind} kind
   * @param {py.Routes[Kind]["request"]} request
   */
  ask(kind, request, { fresh = false, worker = python } = {}) {
    return worker.ask(kind, { name: this.name, prefix: this.id, fresh }, request);
  }

  async start() {
    const slow = () => this.say("Python is slow to arrive. What you enter is kept.", this.#reloadButton());
    const timer = setTimeout(slow, SLOW_MS);
    try {
      await python.load(this.kind, this.game).finally(() => clearTimeout(timer));
      this.say();
      if (!this.isConnected) return;
      await this.enqueue(async () => {
        await this.open();
        this.#live = true;
        await this.#sendWaiting();
      });
    } catch (error) {
      this.#fail("Python could not start. Check your connection. What you entered is kept.", error);
    }
  }

  async tap(tap) {
    this.waiting.push(tap);
    if (this.#live) await this.enqueue(() => this.#sendWaiting());
    else this.toggleAttribute("stale", true);
  }

  /** Runs a task after those before it, so that nothing changes under a tap while Python works on it. */
  enqueue(task) {
    const count = (change) => {
      this.#tasks += change;
      if (this.#live) this.dataset.state = this.#tasks || this.working ? "busy" : "ready";
    };
    count(1);
    const done = this.#queue.then(task).finally(() => count(-1));
    this.#queue = done.catch(() => {});
    return done;
  }

  async #sendWaiting() {
    while (this.#live && this.waiting.length) {
      const tap = this.waiting.shift();
      await this.send(tap).catch((error) => this.#interrupt(tap, error));
    }
  }

  #interrupt(tap, error) {
    this.toggleAttribute("stale", true);
    if (error instanceof PythonError) {
      this.#fail("That went wrong on our side, so there is no answer to show.", error);
      return;
    }
    this.waiting.unshift(tap);
    // Without a reload, which would lose a fight that storage has refused.
    const retry = () => {
      this.say();
      this.#live = true;
      this.enqueue(() => this.#sendWaiting());
    };
    this.#fail("Python stopped, and could not start again. What you entered is kept.", error, button("Retry", retry));
  }

  #fail(message, error, retry = this.#reloadButton()) {
    console.error(error);
    this.#live = false;
    this.dataset.state = "failed";
    this.say(message, retry);
  }

  // Browsers remember a failed module for the life of the page, so only a reload tries again.
  #reloadButton() {
    return button("Retry", () => {
      tab.set(this.retryKey, this.waiting);
      location.reload();
    });
  }

  /** Shows a message above the widget, or clears it. */
  say(...parts) {
    this.querySelector(":scope > [role=alert]")?.remove();
    if (parts.length) this.body.before(element("div", { className: "rs-status", role: "alert" }, ...parts));
  }

  /**
   * Patches the page, so that focus and the keyboard stay put.
   * Folds are the player's to close, and `data-apart` is painted apart.
   */
  paint(html, target = this.body) {
    // Most of the page stays as it is, and can be skipped, unless a control shows what its markup does not.
    const touched = [...target.querySelectorAll("input, select, textarea")].filter(differsFromMarkup);
    const same = (old, next) => old.isEqualNode(next) && !touched.some((input) => old.contains(input));
    // A control that has been used again since shows something newer than this reply.
    const used = new Set(this.waiting.map((tap) => tap.key).filter(Boolean));
    const newer = (old) => used.has(old.dataset?.key) && old.matches("input, select, textarea, [data-do=toggle]");
    Idiomorph.morph(target, html, {
      morphStyle: "innerHTML",
      callbacks: {
        beforeNodeMorphed: (old, next) => !old.hasAttribute?.("data-apart") && !newer(old) && !same(old, next),
        beforeAttributeUpdated: (name, _, change) => !(name === "open" && change === "remove"),
      },
    });
    this.removeAttribute("stale");
  }
}

// What all widgets share: starting Python, turning events into taps, and answering them in order.
import { button, closest, element, one } from "./elements.js";
import { whenWanted } from "./folds.js";
import { showAtOnce } from "./optimistic.js";
import { controlsIn, differsFromMarkup, patch, textOf } from "./patch.js";
import { PythonError, python } from "./python.js";
import { tab } from "./site.js";

const SLOW_MS = 20000;

/**
 * A subclass gives `kind`, `open` and `send`. Each call is awaited before the next begins. `data-state` is
 * "loading" at first, and afterwards "busy" whenever something is still to be answered or it is `working`.
 */
export class Widget extends HTMLElement {
  name = this.getAttribute("name") ?? "";
  game = this.name.split("/")[0];
  body = one(".rs-body", this);
  /** The taps that have not been sent yet. @type {py.common.Tap[]} */
  waiting = [];
  #leaving = new AbortController();
  /** Aborts when the player leaves the page. */
  signal = this.#leaving.signal;
  #retryKey = `retry:${location.pathname}:${this.id}`;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #tasks = 0;
  #live = false;

  /** The kind of its main request, whose packs are loaded first. @returns {keyof py.Routes} */
  get kind() {
    return "calculate";
  }

  get working() {
    return false;
  }

  /** Draws the widget for the first time. */
  async open() {}

  /** Answers one tap. @param {py.common.Tap} _tap */
  async send(_tap) {}

  connectedCallback() {
    this.dataset.state = "loading";
    const early = controlsIn(this).filter((each) => differsFromMarkup(each) && (each.checked || each.type !== "radio"));
    this.waiting = [...(tab.get(this.#retryKey) ?? []), ...early.map((input) => this.typed(input))];
    tab.set(this.#retryKey, null);
    this.listen();
    whenWanted(this, () => this.start());
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }

  /** The tap for what a control now shows. @type {(input: HTMLInputElement) => py.common.Tap} */
  typed(input) {
    return { do: "set", key: input.dataset.key, text: textOf(input) };
  }

  listen() {
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      const form = closest(event, "[data-submit]");
      if (!form?.dataset.submit) return;
      // Python is about to take this text, so the next keystroke must not be added to it. A refusal puts it back.
      const [input] = controlsIn(form);
      input.value = "";
      this.tap({ do: form.dataset.submit, key: input.dataset.key });
    });
    this.addEventListener("input", (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      const last = this.waiting.at(-1);
      // A long text is slow to read, so keystrokes that Python has not got to yet count as one.
      if (input.type === "textarea" && last?.do === "set" && last.key === input.dataset.key) this.waiting.pop();
      if (input.dataset.key) this.tap(this.typed(input));
    });
    this.addEventListener("click", (event) => {
      const pressed = closest(event, "[data-do]");
      if (!pressed?.dataset.do) return;
      const key = pressed.closest("[data-key]")?.getAttribute("data-key") ?? undefined;
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      showAtOnce(pressed, this.querySelector(`input[data-key="${CSS.escape(key ?? "")}"]`));
      this.tap({ do: pressed.dataset.do, key, text: pressed.dataset.text, seed });
    });
    this.addEventListener("keydown", (event) => {
      const submits = event.key === "Enter" && !event.shiftKey && !event.isComposing;
      const form = submits ? closest(event, "[data-submit] textarea")?.closest("form") : null;
      // Shapes in a drawing are buttons only by their role.
      const shape = ["Enter", " "].includes(event.key) ? closest(event, "[data-do][role=button]") : null;
      if (form || shape) event.preventDefault();
      form?.requestSubmit();
      shape?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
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
      this.#fail(`Python could not start. ${causeOf(error)} What you entered is kept.`, error);
    }
  }

  /** @param {py.common.Tap} tap */
  async tap(tap) {
    this.waiting.push(tap);
    if (this.#live) await this.enqueue(() => this.#sendWaiting());
    else this.toggleAttribute("stale", true);
  }

  /**
   * Runs a task after those before it, so that nothing changes under a tap while Python works on it.
   * @type {<Result>(task: () => Result | Promise<Result>) => Promise<Result>}
   */
  enqueue(task) {
    const count = (change = 1) => {
      this.#tasks += change;
      if (this.#live) this.dataset.state = this.#tasks || this.working ? "busy" : "ready";
    };
    count();
    const done = this.#queue.then(task).finally(() => count(-1));
    this.#queue = done.catch(() => {});
    return done;
  }

  async #sendWaiting() {
    while (this.#live && this.waiting.length) {
      const [tap] = this.waiting.splice(0, 1);
      await this.send(tap).catch((error) => this.#interrupt(tap, error));
    }
  }

  /** @type {(tap: py.common.Tap, error: unknown) => void} */
  #interrupt(tap, error) {
    this.toggleAttribute("stale", true);
    if (error instanceof PythonError) {
      this.#fail("That went wrong on our side, so there is no answer to show.", error);
      return;
    }
    this.waiting.unshift(tap);
    // Without a reload, which would lose a fight that storage has refused.
    const retry = button("Retry", () => {
      this.say();
      this.#live = true;
      this.enqueue(() => this.#sendWaiting());
    });
    this.#fail(`Python stopped, and could not start again. ${causeOf(error)} What you entered is kept.`, error, retry);
  }

  /** @type {(message: string, error: unknown, retry?: Node) => void} */
  #fail(message, error, retry = this.#reloadButton()) {
    console.error(error);
    this.#live = false;
    this.dataset.state = "failed";
    this.say(message, retry);
  }

  // Browsers remember a failed module for the life of the page, so only a reload tries again.
  #reloadButton() {
    return button("Retry", () => {
      tab.set(this.#retryKey, this.waiting);
      location.reload();
    });
  }

  /** Shows a message above the widget, or clears it. @param {(Node | string)[]} parts */
  say(...parts) {
    this.querySelector(":scope > [role=alert]")?.remove();
    if (parts.length) this.body.before(element("div", { className: "rs-status", role: "alert" }, ...parts));
  }

  /** Shows a message with a button that closes it. @param {string} text */
  complain(text) {
    const close = button("Close", () => this.say());
    this.say(text, close);
  }

  /** Patches in Python's markup. @type {(html: string, target?: Element) => void} */
  paint(html, target = this.body) {
    const usedSince = this.waiting.flatMap(({ key }) => key || []);
    patch(target, html, usedSince);
    this.removeAttribute("stale");
  }
}

/** @param {unknown} error */
function causeOf(error) {
  // Each engine has its own words for a download that failed.
  const download = /fetch|network|load failed|import|answered \d/i.test(String(error));
  if (error instanceof PythonError) return "The fault is on our side.";
  return download ? "Check your connection." : `The browser said: ${error}.`;
}

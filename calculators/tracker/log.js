// A tracker's log: on screen, and as text to post. It is drawn apart, so that its length costs a tap nothing.
import { copy } from "../common/clipboard.js";
import { one } from "../common/elements.js";
import { slices } from "../common/files.js";
import { device } from "../common/site.js";

const PAGE = 12;

export class Log {
  #tracker;
  #shown = PAGE;
  /** The number of the entry whose working is open. */
  #opened = 0;
  /** Not remembered, so that a later copy is never cut short unasked. */
  #round = false;
  #drawn = "";

  /** @param {import("./tracker.js").RulesFight} tracker */
  constructor(tracker) {
    this.#tracker = tracker;
  }

  /** @returns {py.tracker.Style} */
  get #style() {
    return { format: "text", working: false, enemies: false, ...device.get("log-style"), round: this.#round };
  }

  /** The work for a tap, if it is the log's. @param {py.common.Tap} tap */
  taskFor({ do: what, text = "" }) {
    if (what === "copy-log")
      return () => copy(this.#text(text), this.#round ? "This round copied" : "Log copied", this.#tracker);
    if (what === "show" && text === "log") this.#openLatest();
    if (what === "more-log") this.#shown *= 3;
    else if (what === "entry") this.#opened = Number(text);
    else if (what === "log-style" && text === "round") this.#round = !this.#round;
    else if (what === "log-style") device.set("log-style", { ...this.#style, [text]: !Reflect.get(this.#style, text) });
    else return;
    return () => this.draw();
  }

  /** Opens the working of the last result. */
  #openLatest() {
    const { history } = this.#tracker;
    const { from, to } = history.now;
    const before = history.steps.get(history.cursor - 1)?.to ?? from;
    const latest = history.entries(Math.min(PAGE, to - before));
    const place = latest.findLastIndex((entry) => entry.working.length && !entry.passing);
    this.#opened = to - from - (place < 0 ? 0 : latest.length - 1 - place);
  }

  async draw() {
    const tracker = this.#tracker;
    const { history } = tracker;
    const count = history.now.to - history.now.from;
    // Only the open entry's steps are read, and sending the others' would cost a good part of a tap.
    const log = history.entries(this.#shown).map((entry, index, { length }) => {
      const isOpen = count - length + index + 1 === this.#opened;
      return isOpen ? entry : { ...entry, working: entry.working.slice(0, 1) };
    });
    const request = { log, count, opened: this.#opened, style: this.#style };
    const target = one(".rs-log", tracker);
    const wanted = JSON.stringify(request);
    if (wanted === this.#drawn && target.firstChild) return;
    tracker.paint((await tracker.ask("log", request)).html, target);
    this.#drawn = wanted;
  }

  /** @param {string} format */
  async #text(format) {
    const tracker = this.#tracker;
    const style = /** @type {py.tracker.Style} */ ({ ...this.#style, format });
    const { fight: text, entries } = tracker.history.played;
    const last = entries.findLast((entry) => !entry.passing)?.round ?? 0;
    /** @type {py.tracker.LogPart} */
    let part = { text: "", round: null };
    let whole = "";
    for (const [, log] of slices(entries)) {
      part = await tracker.ask("log-text", { fight: { text }, log, round_before: part.round, last, style });
      whole += part.text;
    }
    if (style.enemies) whole += (await tracker.ask("enemies-text", { fight: { text }, style })).text;
    return whole.trimStart();
  }
}

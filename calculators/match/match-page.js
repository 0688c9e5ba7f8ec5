// A match's page: keeps its inputs, its address and what the device remembers in step with the run.

import { copy } from "../common/clipboard.js";
import { button } from "../common/elements.js";
import { Python } from "../common/python.js";
import { rememberedRulings, rememberRulings } from "../common/rulings.js";
import * as site from "../common/site.js";
import { encoded } from "../engine/inputs.js";
import { Library, linesOf } from "../library/library.js";
import { openSession } from "../sheet/session.js";
import { go } from "../site/navigation.js";
import { WorkerPool } from "./worker-pool.js";

// Drawing takes a core from the fights, so it grows rarer as the answer settles.
const [FIRST_REDRAW_MS, LAST_REDRAW_MS] = [250, 1000];
const SLOW_EDIT_MS = 250;
const MAX_UNDO = 100;
const LOG_PAGE = 60;
// One past Python's limits, so that it still refuses a link but is never handed megabytes.
const MAX_TEXT = 20001;
const MAX_PAIRS = 200;
// One fight of sixty may take a phone this long.
const PATIENCE_MS = [120000, 120000];
const RUNNING = "#running";

export class MatchPage {
  /** Whether the answer on show is still to change. */
  working = false;
  #leaving = new AbortController();
  #earlier = [];
  #saved = [];
  #redraw;

  constructor(widget) {
    Object.assign(this, { widget, game: widget.game, key: `match:${widget.game}`, path: location.pathname });
    this.pool = new WorkerPool({
      start: () => new Python(PATIENCE_MS),
      load: (python) => python.load("match-batch", widget.game),
      ask: (python, request) => widget.ask("match-batch", request, { worker: python }),
      onProgress: () => this.#showSoon(),
      onFault: (error) => this.#fault(error),
    });
    this.query = [...new URLSearchParams(location.search)]
      .slice(0, MAX_PAIRS)
      .map((pair) => pair.map((part) => part.slice(0, MAX_TEXT)));
    this.#showEarly(this.query.length ? this.query : this.#own);
    // So that it starts beside the worker that draws. A failure is met again by its first batch.
    this.pool.workers[0].python.load("match-batch", widget.game).catch(() => {});
  }

  /** Puts the sides in their boxes before Python can, so that nobody types into the example by mistake. */
  #showEarly(pairs) {
    for (const box of pairs ? this.widget.querySelectorAll("textarea") : []) {
      if (this.widget.waiting.some(({ key }) => key === box.name)) continue;
      box.value = pairs.flatMap(([name, text]) => (name === box.name ? [text] : [])).join("\n");
    }
  }

  async open() {
    const { signal } = this.#leaving;
    const pairs = this.#own;
    this.visit = pairs && this.query.length ? "link" : null;
    if (location.hash === RUNNING) await this.#useRunning();
    await this.#draw({ query: this.query, pairs, pinned: false });
    const redraw = () => this.widget.enqueue(() => this.#draw());
    addEventListener("storage", ({ key }) => key?.includes(":rulings:") && redraw(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && redraw(), { signal });
    const library = new Library(this.game);
    const list = async () => {
      const { characters, encounters } = await library.read();
      const saved = [...characters, ...encounters].map((each) => [
        each.name,
        each.side ?? "enemy",
        linesOf(each).join("\n"),
      ]);
      if (String(saved) === String(this.#saved)) return;
      this.#saved = saved;
      await redraw();
    };
    // Stat lines need no storage.
    const tryList = () => list().catch(console.warn);
    library.watch(tryList, signal);
    tryList();
  }

  close() {
    this.#leaving.abort();
    this.pool.close();
  }

  get #own() {
    return site.device.pairs(this.key);
  }

  async send(tap) {
    const { widget, pool } = this;
    const inLog = (change) => () => this.sample?.said && this.#showSample(Object.assign(this.sample, change));
    const own = {
      stop: () => this.#stop(true),
      "go-on": () => this.#stop(false),
      copy: () => copy(location.origin + this.path + encoded(this.reply.link), "Link copied", widget),
      watch: () => void (pool.jobs.length && this.#watch().catch((error) => this.#fault(error))),
      entry: inLog({ opened: Number(tap.text) }),
      "more-log": inLog({ shown: this.sample?.shown + LOG_PAGE }),
      "to-tracker": () => this.#toTracker(),
    };
    if (own[tap.do]) return own[tap.do]();
    // Each keystroke carries all of its box's text, so only the last that waits need be read.
    const [next] = widget.waiting;
    if (tap.do === "set" && next?.do === "set" && next.key === tap.key) return;
    const slow = setTimeout(() => widget.toggleAttribute("stale", true), SLOW_EDIT_MS);
    await this.#change(tap).finally(() => clearTimeout(slow));
    if (!this.visit) site.device.set(this.key, this.reply.pairs);
    const address = this.running ? RUNNING : this.reply.pinned || this.visit ? encoded(this.reply.link) : "";
    try {
      if (widget.isConnected) history.replaceState(history.state, "", this.path + address);
    } catch {
      // Safari refuses when a stepper is tapped very fast. The next tap catches up.
    }
  }

  async #change(tap) {
    const { pairs, pinned, rulings } = this.reply;
    const typing = tap.do === "set" && tap.key === this.lastSet;
    this.lastSet = tap.do === "set" && tap.key;
    this.widget.say();
    const now = { pairs, pinned, visit: this.visit };
    const mine = { pairs: this.#own, pinned: false };
    switch (tap.do) {
      case "undo": {
        const { visit, ...request } = this.#earlier.pop() ?? now;
        this.visit = visit;
        return this.#draw(request);
      }
      case "running":
        await this.#useRunning();
        return this.#draw();
      case "lines":
        this.running = false;
        return this.#draw();
      case "example":
        this.visit = mine.pairs && "example";
        this.#earlier = [now];
        return this.#draw({ pairs: null, pinned: false });
      case "leave":
        this.visit = null;
        this.#earlier = [];
        return this.#draw(mine);
      case "keep":
        this.visit = null;
        this.#earlier = [mine];
        return this.#draw();
    }
    // A ruling belongs to the table, and not to this match.
    if (!(typing || rulings.includes(tap.key))) this.#earlier = [...this.#earlier.slice(1 - MAX_UNDO), now];
    await this.#draw({ tap });
  }

  async #draw(request) {
    const { widget, pool } = this;
    const { pairs, pinned } = this.reply ?? {};
    const page = { saved: this.#saved, visit: this.visit };
    const rulings = rememberedRulings(this.game);
    this.fight = this.running ? this.session.history.now.fight : null;
    this.reply = await widget.ask("match-tap", { pairs, pinned, rulings, page, fight: this.fight, ...request });
    if (!widget.isConnected) return;
    rememberRulings(this.game, this.reply.moved);
    this.visit = this.reply.visit;
    pool.play(this.reply.jobs);
    await this.#show(this.reply.html);
  }

  /** Paints the answer as it stands, together with the inputs if they are new. */
  async #show(html) {
    const { widget, pool } = this;
    const { jobs, stopped, playing } = pool;
    const { parts } = await widget.ask("match-answer", {
      pairs: this.reply.pairs,
      fight: this.fight,
      tallies: jobs.map((job) => job.tally),
      wanted: jobs.reduce((sum, job) => sum + job.fights, 0),
      stopped,
      undoable: this.#earlier.length > 0,
    });
    if (html) widget.paint(html);
    for (const [name, part] of Object.entries(parts)) this.#paint(name, part);
    if (this.sample && this.sample.job !== jobs[0]?.text) {
      this.sample = null;
      this.#paint("sample", "");
    }
    this.working = playing;
  }

  #paint(name, html) {
    const part = this.widget.querySelector(`#${this.widget.id}-${name}`);
    if (part) this.widget.paint(html, part);
  }

  #showSoon() {
    const show = async () => {
      if (this.widget.isConnected) await this.#show();
    };
    const soon = (ms) => {
      clearTimeout(this.#redraw);
      this.#redraw = setTimeout(() => {
        this.#redraw = null;
        this.widget.enqueue(show).catch((error) => this.#fault(error));
      }, ms);
    };
    const [main] = this.pool.jobs;
    const first = main !== this.begun;
    if (first) Object.assign(this, { begun: main, pause: FIRST_REDRAW_MS });
    if (first || !this.pool.playing) soon(0);
    else if (!this.#redraw) {
      soon(this.pause);
      this.pause = Math.min(LAST_REDRAW_MS, 1.5 * this.pause);
    }
  }

  #stop(stopped) {
    this.widget.say();
    this.pool.stop(stopped);
    return this.#show();
  }

  #fault(error) {
    if (error.name === "AbortError") return;
    console.error(error);
    const { widget } = this;
    this.pool.stop();
    const ours = error.name === "PythonError";
    const said = ours
      ? "A fight went wrong on our side, so the run has stopped."
      : "Python stopped, and so has the run.";
    widget.enqueue(async () => {
      widget.say(
        `${said} What you entered is kept.`,
        button("Retry", () => widget.tap({ do: "go-on" })),
      );
      await this.#show();
    });
  }

  /** Not in the widget's turn, as one large fight takes seconds. A change to the match drops it. */
  async #watch() {
    const { widget, pool } = this;
    const job = pool.jobs[0].text;
    const number = this.sample ? this.sample.number + 1 : 0;
    const sample = { job, number, entries: [], shown: LOG_PAGE, opened: 0 };
    this.sample = sample;
    this.#paint("sample", "<p>Playing one…</p>");
    while (!sample.said) {
      const { entries, fight, said } = await widget.ask("match-sample", { job, number, first: sample.entries.length });
      if (this.sample !== sample || !widget.isConnected) return;
      sample.entries.push(...entries);
      Object.assign(sample, { fight: JSON.stringify(fight), said });
    }
    await widget.enqueue(() => this.sample === sample && this.#showSample(sample));
  }

  async #showSample({ said, entries, shown, opened }) {
    const request = { said, entries: entries.slice(0, shown), more: entries.length > shown, opened };
    this.#paint("sample", (await this.widget.ask("match-log", request)).html);
  }

  /** The tracker's own session, so that a fight is read as it is there. */
  async #openSession() {
    const { widget, game } = this;
    this.session ??= await openSession({
      game,
      ask: (kind, request) => widget.ask(kind, request),
      enqueue: (task) => widget.enqueue(task),
      refresh: () => this.running && widget.isConnected && this.#draw(),
      get isConnected() {
        return widget.isConnected;
      },
    });
  }

  async #useRunning() {
    await this.#openSession();
    const { fight } = this.session.history.now;
    this.running = fight !== null && JSON.parse(fight).fighters.length > 0;
    if (!this.running) this.widget.say("The tracker has no fight running, so these are stat lines.");
  }

  async #toTracker() {
    const { sample, game } = this;
    if (!sample?.said) return;
    await this.#openSession();
    this.session.handed = sample;
    go(new URL(`${site.root}fight/${game}/`));
  }
}

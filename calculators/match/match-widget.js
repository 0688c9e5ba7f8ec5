// <rules-match>: keeps a match's inputs in step with the run that answers them.
import { copy } from "../common/clipboard.js";
import { button } from "../common/elements.js";
import { listenForTextFiles } from "../common/files.js";
import { linkTo, onNewLink, openPastedLinks, pairsIn } from "../common/links.js";
import { Python } from "../common/python.js";
import { rememberedRulings } from "../common/rulings.js";
import { root } from "../common/site.js";
import { causeOf, Store } from "../common/store.js";
import { toast } from "../common/toast.js";
import { limited, replaceAddress } from "../engine/address.js";
import { FormWidget } from "../engine/form-widget.js";
import { Library, linesOf, same } from "../sheet/library-store.js";
import { conditionsOf } from "../sheet/played.js";
import { openSession } from "../sheet/session.js";
import { go } from "../site/navigation.js";
import { WorkerPool } from "./worker-pool.js";

// Drawing takes a core from the fights, so it grows rarer as the answer settles.
const [FIRST_REDRAW_MS, LAST_REDRAW_MS] = [250, 1000];
const SLOW_EDIT_MS = 250;
const LOG_PAGE = 60;
// One past Python's limit for a side.
const MAX_TEXT = 1000001;
// One fight of sixty may take a phone this long.
const PATIENCE_MS = [120000, 120000];
const RUNNING = "#running";

/**
 * One fight to watch. It has `said` and `fight` once it is over. `shown` entries are on screen, and one is `opened`.
 * @typedef {{job: string, number: number, entries: py.Routes["match-log"]["request"]["entries"],
 *   shown: number, opened: number, said?: string, fight?: string}} Sample
 */

/** @extends {FormWidget<py.match.Tapped>} */
class RulesMatch extends FormWidget {
  #pool = new WorkerPool({
    start: () => new Python(PATIENCE_MS),
    load: (python) => python.load("match-batch", this.game),
    ask: (python, request) => this.ask("match-batch", request, { worker: python }),
    onProgress: (done) => this.#showSoon(done),
    onFault: (error) => this.#fault(error),
  });
  #playing = false;
  /** The library, as name, side and lines. @type {[string, string, string][]} */
  #saved = [];
  /** Everyone who has a sheet, as they now stand. @type {py.sheet.Condition[]} */
  #played = [];
  /** The tracker's own session, so that a fight is read as it is there. @type {Awaited<ReturnType<typeof openSession>> | undefined} */
  #session;
  /** Whether the tracker's fight stands in place of the sides. */
  #running = false;
  /** That fight, as last drawn. @type {string | null} */
  #fight = null;
  /** @type {Sample | null} */
  #sample = null;
  /** The main job when progress was last shown. @type {unknown} */
  #begun;
  #pause = FIRST_REDRAW_MS;
  #redraw = 0;

  /** @returns {keyof py.Routes} */
  get kind() {
    return "match-tap";
  }

  get storageKey() {
    return `match:${this.game}`;
  }

  get working() {
    return this.#playing;
  }

  start() {
    this.toggleAttribute("stale", true);
    this.#showEarly();
    // So that it starts beside the worker that draws. A failure is met again by its first batch.
    this.#pool.workers[0].python.load("match-batch", this.game).catch(() => {});
    this.signal.addEventListener("abort", () => this.#pool.close());
    return super.start();
  }

  /** The sides go in their boxes before Python can put them there, so that nobody types into the example by mistake. */
  async #showEarly() {
    const query = await pairsIn(location).catch(() => []);
    const pairs = query.length ? query : this.mine.pairs;
    for (const box of pairs.length && !this.reply ? this.querySelectorAll("textarea") : []) {
      if (this.waiting.some(({ key }) => key === box.name)) continue;
      box.value = pairs.flatMap(([name, text]) => (name === box.name ? [text] : [])).join("\n");
    }
  }

  async #openAddress() {
    this.#running = false;
    if (location.hash === RUNNING) await this.#useRunning();
    const query = location.hash !== RUNNING && (await pairsIn(location).catch((error) => this.complain(error.message)));
    await this.draw(this.mine, undefined, limited(query || [], MAX_TEXT));
  }

  async open() {
    listenForTextFiles(this);
    openPastedLinks(this);
    onNewLink(() => this.enqueue(() => this.#openAddress()), this.signal);
    // Stat lines need no storage.
    const readSheets = async () => (this.#played = await conditionsOf(this.game).catch(() => []));
    await readSheets();
    await this.#openAddress();
    new Store("fights").watch(() => this.enqueue(() => readSheets().then(() => this.draw(this.state))), this.signal);
    const library = new Library(this.game);
    const list = async () => {
      const { characters, encounters } = await library.entries();
      /** @type {[string, string, string][]} */
      const saved = [...characters, ...encounters].map((each) => [
        each.name,
        "side" in each ? each.side : "enemy",
        linesOf(each).join("\n"),
      ]);
      if (String(saved) === String(this.#saved)) return;
      this.#saved = saved;
      await this.enqueue(() => this.draw(this.state));
    };
    const tryList = () => list().catch(console.warn);
    library.watch(tryList, this.signal);
    tryList();
  }

  /** @param {py.common.Tap} tap */
  async send(tap) {
    switch (tap.do) {
      case "stop":
      case "go-on":
        this.say();
        this.#pool.stop(tap.do === "stop");
        return this.#show();
      case "copy":
        return copy(linkTo(`match/${this.game}/`, this.reply?.link ?? []), "Link copied", this);
      case "watch":
        return void (this.#pool.named("main") && this.#watch().catch((error) => this.#fault(error)));
      case "entry":
        return this.#showSample({ opened: Number(tap.text) });
      case "more-log":
        return this.#showSample({ shown: (this.#sample?.shown ?? 0) + LOG_PAGE });
      case "to-tracker":
        return this.#sample?.said ? this.#toTracker({ fight: null, ...this.#sample, sample: true }) : undefined;
      case "run":
        return this.#toTracker({ fight: JSON.stringify((await this.#forTheTable()).fight), entries: [] });
      case "save":
        return this.#save().catch((error) => this.complain(`It was not saved: ${causeOf(error)}`));
    }
    const slow = setTimeout(() => this.toggleAttribute("stale", true), SLOW_EDIT_MS);
    this.say();
    await this.#change(tap).finally(() => clearTimeout(slow));
  }

  /** @param {py.common.Tap} tap */
  async #change(tap) {
    if (tap.do === "example") {
      await this.step(() => this.draw({ pairs: [], visit: this.mine.pairs.length ? "example" : null }));
    } else if (["running", "lines"].includes(tap.do)) {
      this.#running = false;
      if (tap.do === "running") await this.#useRunning();
      await this.draw(this.state);
    } else return super.send(tap);
    this.remember();
  }

  /** @param {py.match.Tapped} reply */
  keepAddress({ state, link }) {
    this.enqueue(async () => {
      const own = state.pinned || state.visit ? new URL(await linkTo("", link)).hash : "";
      if (this.isConnected) replaceAddress(this.#running ? RUNNING : own);
    });
  }

  /** @type {(state: py.engine.FormState, tap?: py.common.Tap, query?: string[][]) => Promise<void>} */
  async draw(state, tap, query) {
    this.#fight = this.#running ? (this.#session?.history.now.fight ?? null) : null;
    const page = {
      rulings: rememberedRulings(this.game),
      saved: this.#saved,
      fight: this.#fight,
      played: this.#played,
    };
    this.reply = await this.ask("match-tap", { ...page, state, tap, query });
    if (!this.isConnected) return;
    this.#pool.play(this.reply.jobs);
    await this.#show(this.reply.html);
  }

  /** Paints the answer as it stands, together with the inputs if they are new. */
  async #show(html = "") {
    const { jobs, stopped } = this.#pool;
    const answer = await this.ask("match-answer", {
      pairs: this.state.pairs,
      fight: this.#fight,
      played: this.#played,
      runs: jobs.map(({ key, fights, tally }) => ({ key, fights, tally })),
      stopped,
      undoable: this.earlier.length > 0,
    });
    if (!this.isConnected) return;
    this.#pool.extend(answer.jobs);
    if (html) this.paint(html);
    for (const [name, part] of Object.entries(answer.parts)) this.#paintPart(name, part);
    if (this.#sample && this.#sample.job !== this.#pool.named("main")?.text) {
      this.#sample = null;
      this.#paintPart("sample", "");
    }
    this.#playing = !(stopped || answer.finished);
  }

  /** @type {(name: string, html: string) => void} */
  #paintPart(name, html) {
    const part = this.querySelector(`#${this.id}-${name}`);
    if (part) this.paint(html, part);
  }

  /** A job that is `done` is shown at once, as Python then says what to play next. */
  #showSoon(done = false) {
    const soon = (ms = 0) => {
      clearTimeout(this.#redraw);
      this.#redraw = setTimeout(() => {
        this.#redraw = 0;
        this.enqueue(async () => this.isConnected && this.#show()).catch((error) => this.#fault(error));
      }, ms);
    };
    const main = this.#pool.named("main");
    if (!main?.tally && !done) return;
    const first = main !== this.#begun;
    this.#begun = main;
    if (first) this.#pause = FIRST_REDRAW_MS;
    if (first || done) soon();
    else if (!this.#redraw) {
      soon(this.#pause);
      this.#pause = Math.min(LAST_REDRAW_MS, 1.5 * this.#pause);
    }
  }

  /** @param {Error} error */
  #fault(error) {
    if (error.name === "AbortError") return;
    console.error(error);
    this.#pool.stop();
    const ours = error.name === "PythonError";
    const said = ours
      ? "A fight went wrong on our side, so the run has stopped."
      : "Python stopped, and so has the run.";
    const retry = button("Retry", () => this.tap({ do: "go-on" }));
    this.enqueue(() => {
      this.say(`${said} What you entered is kept.`, retry);
      return this.#show();
    });
  }

  /** Not in the widget's turn, as one large fight takes seconds. A change to the match drops it. */
  async #watch() {
    const job = this.#pool.named("main")?.text ?? "";
    const number = this.#sample ? this.#sample.number + 1 : 0;
    /** @type {Sample} */
    const sample = { job, number, entries: [], shown: LOG_PAGE, opened: 0 };
    this.#sample = sample;
    this.#paintPart("sample", "<p>Playing one…</p>");
    while (!sample.said) {
      const { entries, fight, said } = await this.ask("match-sample", { job, number, first: sample.entries.length });
      if (this.#sample !== sample || !this.isConnected) return;
      sample.entries.push(...entries);
      sample.fight = JSON.stringify(fight);
      sample.said = said;
    }
    await this.enqueue(async () => this.#sample === sample && this.#showSample({}));
  }

  /** @param {Partial<Sample>} change */
  async #showSample(change) {
    if (!this.#sample?.said) return;
    const { said = "", entries, shown, opened } = Object.assign(this.#sample, change);
    const request = { said, entries: entries.slice(0, shown), more: entries.length > shown, opened };
    this.#paintPart("sample", (await this.ask("match-log", request)).html);
  }

  async #openSession() {
    this.#session ??= await openSession(this);
    return this.#session;
  }

  /** The tracker's session calls this when its fight changes in another tab. */
  async refresh() {
    if (this.#running && this.isConnected) await this.draw(this.state);
  }

  async #useRunning() {
    const { fight } = (await this.#openSession()).history.now;
    this.#running = fight !== null && JSON.parse(fight).fighters.length > 0;
    if (!this.#running) this.say("The tracker has no fight running, so these are stat lines.");
  }

  /** @param {import("../sheet/history.js").Played} fight */
  async #toTracker(fight) {
    (await this.#openSession()).handed = fight;
    go(new URL(`${root}fight/${this.game}/`));
  }

  #forTheTable() {
    return this.ask("match-table", { pairs: this.state.pairs, played: this.#played });
  }

  /** Keeps the enemies as an encounter, and never in place of another of the same name. */
  async #save() {
    const { encounter } = await this.#forTheTable();
    const library = new Library(this.game);
    const saved = await library.all("encounters");
    const twin = saved.find((each) => same(each, encounter));
    if (twin) return toast(`Already saved, as “${twin.name}”`);
    const { name } = encounter;
    for (let n = 2; saved.some((each) => each.name === encounter.name); n++) encounter.name = `${name} (${n})`;
    await library.change([[null, encounter]]);
    toast(`Saved to your library as “${encounter.name}”`);
  }
}

customElements.define("rules-match", RulesMatch);

// <rules-fight>: passes taps to Python, and what comes of them to the history.
import { copy } from "./clipboard.js";
import { button } from "./elements.js";
import { rememberedRulings, rememberRulings } from "./rulings.js";
import * as site from "./site.js";
import { toast } from "./toast.js";
import { Widget } from "./widget.js";

const LOG_PAGE = 8;
const LOOK = { do: "look" };
let kit;

export class RulesFight extends Widget {
  logShown = LOG_PAGE;

  get packs() {
    return ["core", "fight", this.game, `${this.game}-fight`];
  }

  get history() {
    return this.session.history;
  }

  start() {
    this.toggleAttribute("stale", true);
    this.loading = import(site.asset("fight.js"));
    return super.start();
  }

  async open() {
    kit = await this.loading;
    this.session = await kit.openSession(this, site);
    // So that looking up a rule in mid-attack loses nothing.
    this.view = site.tab.get(`view:${this.game}`);
    this.leaving = new AbortController();
    this.awake = new kit.Awake(site.device, this.leaving.signal, () => this.inTurn(() => this.play(LOOK)));
    const picker = this.querySelector("input[type=file]");
    picker.onchange = () => this.inTurn(() => this.import(picker));
    await this.refresh();
    if (!this.isConnected) this.disconnectedCallback();
  }

  disconnectedCallback() {
    this.leaving?.abort();
  }

  async send(tap) {
    const own = {
      undo: () => this.travel(-1),
      redo: () => this.travel(1),
      export: () => this.export(),
      import: () => this.querySelector("input[type=file]").click(),
      awake: () => this.toggleAwake(),
      "copy-log": () => this.copyLog(),
      "more-log": () => this.drawLog(this.logShown * 3),
    };
    const focused = document.activeElement;
    const before = this.focal;
    await (own[tap.do] ? own[tap.do]() : this.play(tap));
    if (this.isConnected) this.keepInSight(before, focused);
  }

  async play(tap, view = this.view) {
    const reply = await this.ask({
      tracker: "tap",
      tap,
      view,
      fight: JSON.parse(this.history.now.fight),
      rulings: rememberedRulings(this.game),
      history: { ...this.history.titles, awake: this.awake.on, unsaved: this.session.unsaved },
    });
    this.view = reply.view;
    site.tab.set(`view:${this.game}`, reply.view);
    this.paint(reply.html);
    if (!reply.entry) return;
    this.session.record(reply.entry.title, reply.fight, [reply.entry], reply.restart, () => this.play(tap, view));
    rememberRulings(this.game, reply.rulings);
    await this.drawLog(LOG_PAGE);
  }

  async travel(direction) {
    if (!this.history.titles[direction < 0 ? "undo" : "redo"]) return;
    // Repeated on top of another tab's action, it would undo something other than what its button said.
    const overtaken = () => toast("Another tab changed the fight first, so nothing was undone or redone.");
    if (!(await this.session.travel(direction, overtaken))) {
      this.say("That step of the stored fight cannot be read, so the fight stays as it is.");
      return;
    }
    this.view = { joining: this.view.joining };
    await this.refresh();
  }

  async refresh() {
    await this.play(LOOK);
    await this.drawLog(this.logShown);
    kit.showNotices(this.session);
  }

  async drawLog(shown) {
    this.logShown = shown;
    const { from, to } = this.history.now;
    const { html } = await this.ask({ tracker: "log", log: this.history.entries(shown), count: to - from });
    this.paint(html, this.querySelector(".rs-log"));
  }

  /** The move being filled in, or else the open card. */
  get focal() {
    return this.querySelector(".rs-move") ?? this.querySelector(".rs-fighter[aria-expanded=true]");
  }

  keepInSight(before, focused) {
    const { focal } = this;
    this.style.setProperty("--rs-bar", `${this.querySelector(".rs-bar").offsetHeight}px`);
    if (focal !== before && focal) (focal.closest("li") ?? focal).scrollIntoView({ block: "start" });
    if (!focused.isConnected) (focal ?? this.querySelector(".rs-bar .rs-primary")).focus({ preventScroll: true });
  }

  export() {
    const day = new Date().toISOString().slice(0, 10);
    kit.download(`rulespy-${this.game}-${day}.json`, kit.exported(this.session.save()));
  }

  async import(picker) {
    const [file] = picker.files;
    if (!file) return;
    try {
      const save = await kit.parsed(file);
      await kit.check(this, save);
      this.session.record(`Import of ${file.name}`, save.fight, save.log, true);
      this.view = null;
      this.say();
      await this.refresh();
      toast("Fight imported");
    } catch (error) {
      const cause = error instanceof kit.BadFile ? error.message : `It could not be read (${error.message}).`;
      this.say(
        `${file.name} was not imported. ${cause} Your fight is unchanged.`,
        button("Close", () => this.say()),
      );
    }
    picker.value = "";
    this.scrollIntoView();
  }

  copyLog() {
    const entries = this.history.entries();
    const part = ([first, log]) =>
      this.ask({ tracker: "markdown", log, round_before: entries[first - 1]?.round ?? null });
    const joined = (parts) =>
      parts
        .map(({ text }) => text)
        .join("")
        .trimStart();
    return copy(Promise.all([...kit.slices(entries)].map(part)).then(joined), "Log copied", this);
  }

  async toggleAwake() {
    if (!(await this.awake.toggle())) toast("This browser will not keep the screen awake.");
    await this.play(LOOK);
  }
}

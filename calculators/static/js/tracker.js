// <rules-fight>: passes taps to Python, and what comes of them to the history.
import { copy } from "./clipboard.js";
import { button, element } from "./elements.js";
import { rememberedRulings, rememberRulings } from "./rulings.js";
import { asset, device, scoped, tab } from "./site.js";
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
    this.loading = import(asset("fight.js"));
    return super.start();
  }

  async open() {
    kit = await this.loading;
    this.session = new kit.Session(scoped("fights"), this.game, this);
    await this.session.open();
    // So that looking up a rule in mid-attack loses nothing.
    this.view = tab.get(`view:${this.game}`);
    this.leaving = new AbortController();
    const returned = () => {
      if (!document.hidden) this.session.catchUp();
      kit.keepAwake(device.get("awake"));
    };
    document.addEventListener("visibilitychange", returned, { signal: this.leaving.signal });
    const picker = this.querySelector("input[type=file]");
    picker.onchange = () => this.inTurn(() => this.import(picker));
    await this.refresh();
    returned();
    if (!this.isConnected) this.disconnectedCallback();
  }

  disconnectedCallback() {
    this.leaving?.abort();
    this.session?.close();
    kit?.keepAwake(false);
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
      history: { ...this.history.titles, awake: device.get("awake"), unsaved: this.session.unsaved },
    });
    this.view = reply.view;
    tab.set(`view:${this.game}`, reply.view);
    this.paint(reply.html);
    if (!reply.entry) return;
    this.history.push(reply.entry.title, JSON.stringify(reply.fight), [reply.entry], reply.restart);
    this.session.change(() => this.play(tap, view));
    rememberRulings(this.game, reply.rulings);
    await this.drawLog(LOG_PAGE);
  }

  async travel(direction) {
    const { history, session } = this;
    if (!history.titles[direction < 0 ? "undo" : "redo"]) return;
    if (!(await session.readable(history, history.cursor + direction))) {
      this.say("That step of the stored fight cannot be read, so the fight stays as it is.");
      return;
    }
    history.cursor += direction;
    // Repeated on top of another tab's action, it would undo something other than what its button said.
    session.change(() => toast("Another tab changed the fight first, so nothing was undone or redone."));
    this.view = { joining: this.view.joining };
    await this.refresh();
  }

  async refresh() {
    await this.play(LOOK);
    await this.drawLog(this.logShown);
    this.offerUnreadable();
  }

  async drawLog(shown) {
    this.logShown = shown;
    const { from, to } = this.history.now;
    const { html } = await this.ask({ tracker: "log", log: this.history.entries(shown), count: to - from });
    this.paint(html, this.querySelector(".rs-log"));
  }

  /** Above the fight until it has been downloaded once, and below it ever after. */
  offerUnreadable() {
    const { store } = this.session;
    if (!store.shelf) return;
    const seenKey = `unreadable:${this.game}`;
    const download = async () => {
      kit.download(`rulespy-${this.game}-unreadable.json`, JSON.stringify(await store.unreadable()));
      device.set(seenKey, store.shelf);
      this.offerUnreadable();
    };
    const text = "An earlier fight stored here cannot be read. It is kept untouched.";
    this.unreadable ??= element("div", { className: "rs-status" }, text, button("Download it", download));
    if (device.get(seenKey) === store.shelf) this.append(this.unreadable);
    else this.prepend(this.unreadable);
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
      const replace = () => {
        this.history.push(`Import of ${file.name}`, JSON.stringify(save.fight), save.log, true);
        this.session.change(replace);
      };
      replace();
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

  async copyLog() {
    const entries = this.history.entries();
    const part = ([first, log]) =>
      this.ask({ tracker: "markdown", log, round_before: entries[first - 1]?.round ?? null });
    const parts = await Promise.all([...kit.slices(entries)].map(part));
    return copy(
      parts
        .map(({ text }) => text)
        .join("")
        .trimStart(),
      "Log copied",
      this,
    );
  }

  async toggleAwake() {
    const wanted = !device.get("awake");
    const granted = await kit.keepAwake(wanted);
    device.set("awake", wanted && granted);
    if (!granted) toast("This browser will not keep the screen awake.");
    await this.play(LOOK);
  }
}

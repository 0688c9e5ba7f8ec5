// <rules-fight>: passes taps to Python, and what comes of them to the history.
import { copy } from "../common/clipboard.js";
import { download, exported, opened, parsed } from "../common/files.js";
import { Refused } from "../common/python.js";
import { rememberedRulings, rememberRulings } from "../common/rulings.js";
import { ScreenWidget } from "../common/screen-widget.js";
import * as site from "../common/site.js";
import { toast } from "../common/toast.js";
import { showNotices } from "../sheet/notices.js";
import { openSession } from "../sheet/session.js";
import { Awake } from "./awake.js";
import { LibraryPicks } from "./library-picks.js";
import { Log } from "./log.js";

// As in fight.css: from this width, the roster, a card and the log stand side by side.
const WIDE_PX = 700;
const ROW_PX = 44;
const SCROLLING_MS = 60;
const LOOK = { do: "look" };

/** @extends {ScreenWidget<py.tracker.View>} */
class RulesFight extends ScreenWidget {
  get kind() {
    return "tracker-tap";
  }

  get history() {
    return this.session.history;
  }

  async prepare() {
    const { signal } = this;
    this.picks = new LibraryPicks(this, signal);
    this.session = await openSession(this);
    this.log = new Log(this, site.device);
    const redraw = () => this.enqueue(() => this.refresh());
    this.awake = new Awake(site.device, signal, redraw);
    addEventListener("resize", () => this.wide !== this.drawnWide && redraw(), { signal });
    this.addEventListener("scroll", () => this.fillChances(), { capture: true, signal });
  }

  async open() {
    await super.open();
    const { handed } = this.session;
    this.session.handed = null;
    if (handed) await this.replace("Opened a sample fight", handed);
  }

  get wide() {
    return this.offsetWidth >= WIDE_PX;
  }

  /** The places of the roster's first and last rows that are on screen, or would be once a panel closes. */
  get rowsInSight() {
    const list = this.querySelector(".rs-people");
    if (list.offsetParent) this.firstRow = Math.floor(list.scrollTop / ROW_PX);
    const first = this.firstRow ?? 0;
    return [first, first + Math.ceil(this.offsetHeight / ROW_PX)];
  }

  /** In a long roster, only the rows in sight have their chances worked out. This asks for any that now lack one. */
  fillChances() {
    clearTimeout(this.scrolling);
    const { top, bottom } = this.querySelector(".rs-people").getBoundingClientRect();
    const inSight = (box) => box.height && box.top < bottom && box.bottom > top;
    const lacking = [...this.querySelectorAll("[data-later]")].some((chip) => inSight(chip.getBoundingClientRect()));
    if (lacking) this.scrolling = setTimeout(() => this.enqueue(() => this.play(LOOK)), SCROLLING_MS);
  }

  async send(tap) {
    const inLog = (change) => () => {
      change();
      return this.log.draw();
    };
    const own = {
      undo: () => this.undoOrRedo(-1),
      redo: () => this.undoOrRedo(1),
      export: () => this.export(),
      import: () => this.querySelector("input[type=file]").click(),
      awake: () => this.toggleAwake(),
      "copy-log": () => copy(this.log.text(tap.text), "Log copied", this),
      "more-log": inLog(() => this.log.showMore()),
      "log-style": inLog(() => this.log.toggle(tap.text)),
      entry: inLog(() => (this.log.opened = Number(tap.text))),
    };
    if (tap.do === "show" && tap.text === "log") this.log.openLatest();
    const focused = document.activeElement;
    const before = { panel: this.panel?.id, up: this.up?.id };
    const task = this.picks.taskFor(tap) ?? own[tap.do];
    await (task ? task() : this.play(tap));
    if (this.isConnected) this.keepInSight(before, focused);
  }

  async play(tap, view = this.view) {
    const { history, session } = this;
    const { fight, replaced } = history.now;
    this.drawnWide = this.wide;
    const page = { ...history.titles, replaced, awake: this.awake.on, unsaved: session.unsaved, wide: this.drawnWide };
    const request = {
      tap,
      view: view ?? null,
      page: { ...page, rows: this.rowsInSight },
      rulings: rememberedRulings(this.game),
    };
    const reply = await session.sender.ask((sent) => this.ask("tracker-tap", { ...request, fight: sent }), fight);
    this.view = reply.view;
    this.paint(reply.html);
    if (reply.step) {
      session.record({ ...reply.step, fight: reply.fight }, () => this.play(tap, view));
      rememberRulings(this.game, reply.rulings);
    }
    if (this.drawnWide || this.view.pane === "log") await this.log.draw();
    await this.picks.draw();
  }

  async undoOrRedo(direction) {
    const tap = { do: direction < 0 ? "undo" : "redo" };
    if (this.querySelector(`[data-do=${tap.do}][data-die]`)) return this.play(tap);
    // Steps stored in format 2 call the dialog `sheet`.
    const dialog = this.history.now.dialog ?? this.history.now.sheet;
    if (!this.history.titles[direction < 0 ? "undo" : "redo"]) return;
    // Repeated on top of another tab's action, it would undo something other than what its button said.
    const overtaken = () => toast("Another tab changed the fight first, so nothing was undone or redone.");
    if (await this.session.undoOrRedo(direction, overtaken)) {
      await this.play({ do: "reopen", text: direction < 0 && dialog ? JSON.stringify(dialog) : "" });
    } else this.say("That step of the stored fight cannot be read, so the fight stays as it is.");
  }

  async refresh() {
    await this.play(LOOK);
    showNotices(this.session);
    if (!this.contains(document.activeElement)) this.showWhoIsUp();
  }

  /** The dialog, card, menu or log that the GM has opened. */
  get panel() {
    if (this.querySelector(".rs-tracker").dataset.showing === "roster") return null;
    return [...this.querySelectorAll(".rs-panel")].find((each) => each.offsetParent);
  }

  get up() {
    return this.querySelector("[data-fighter][aria-current]");
  }

  showWhoIsUp() {
    const { up } = this;
    const list = this.querySelector(".rs-people");
    if (up)
      list.scrollTop = Math.min(
        up.offsetTop,
        Math.max(list.scrollTop, up.offsetTop + up.offsetHeight - list.clientHeight),
      );
  }

  keepInSight(before, focused) {
    const { panel, up } = this;
    if (up?.id !== before.up) this.showWhoIsUp();
    this.fillChances();
    const lost = !focused.offsetParent || (panel && panel.id !== before.panel && !focused.closest(".rs-steps"));
    if (!lost) return;
    const highlighted = "[data-highlight=attack] [data-attack], .rs-bar .rs-primary";
    (panel ?? this.querySelector(highlighted) ?? this.querySelector(".rs-onward")).focus({ preventScroll: true });
  }

  async export() {
    const save = await this.ask("export-fight", { fight: { text: this.history.now.fight } });
    const { format, version, game, fight } = save;
    const named = fight.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
    // Swedish writes the local date as year-month-day.
    const name = ["rulespy", game, named, new Date().toLocaleDateString("sv")].filter(Boolean).join("-");
    download(`${name}.json`, exported({ format, version, game, fight, log: this.history.entries() }));
  }

  async replace(title, save) {
    const replaced = Boolean(this.querySelector("[data-fighter]"));
    this.session.replace(title + (replaced ? ", in place of your fight" : ""), save, replaced);
    this.view = null;
    this.say();
    await this.refresh();
  }

  async openFile(file) {
    try {
      const save = await opened(this.game, await parsed(file));
      await this.replace(`Imported ${file.name}`, save);
    } catch (error) {
      const cause = error instanceof Refused ? error.message : `It could not be read (${error.message}).`;
      this.complain(`${file.name} was not imported. ${cause} Your fight is unchanged.`);
    }
  }

  async toggleAwake() {
    if (!(await this.awake.toggle())) toast("This browser will not keep the screen awake.");
    await this.play(LOOK);
  }
}

customElements.define("rules-fight", RulesFight);

// <rules-sheet>: one played character at a time, on their own history or on the running fight that holds them.
import { all, closest, one } from "../../common/elements.js";
import { onNewLink, pastedPairs } from "../../common/links.js";
import { Refused } from "../../common/python.js";
import { rememberedRulings } from "../../common/rulings.js";
import { device, tab } from "../../common/site.js";
import { Store } from "../../common/store.js";
import { FightWidget, LOOK } from "../fight-widget.js";
import { randomId } from "../history.js";
import { holds, listSheet, sheetKey, sheetsOf } from "../played.js";
import { openSession } from "../session.js";
import { SheetLink } from "./link.js";
import { NAME, NameBox } from "./name-box.js";
import { SavedStats } from "./saved-stats.js";

/** @import { Session } from "../session.js" */

const LOG_SHOWN = 20;
// As in sheet.css: from this width, a panel stands beside the sheet.
const WIDE_PX = 700;
// Another tab writes the library first and the sheet a moment later. Looking in between would repeat its change.
const SETTLING_MS = 300;

/** @extends {FightWidget<py.sheet.View>} */
class RulesSheet extends FightWidget {
  #id = String(device.get(`sheet:${this.game}`) ?? randomId());
  /** The character's own history. `session` is this, or the running fight. */
  #own = this.session;
  /** @type {Session | undefined} */
  #running;
  /** @type {import("../played.js").PlayedCharacter[]} */
  #sheets = [];
  #library = new SavedStats(this.game);
  #nameBox = new NameBox(this);
  #link = new SheetLink(this);
  /** Nothing of this game is stored, so the page as it was built is all that there is to draw until a tap. */
  #newcomer = false;
  #prepared = false;
  /** Something has been stored since `#sheets` was read. */
  #moved = false;
  #stuck = false;
  #refitted = false;
  #settling = 0;

  /** @returns {keyof py.Routes} */
  get kind() {
    return this.#newcomer ? "start" : "sheet-tap";
  }

  get viewKey() {
    return `screen:${sheetKey(this.game, this.#id)}`;
  }

  get #name() {
    return this.#own.history.now.name ?? "";
  }

  get #inFight() {
    return this.session !== this.#own;
  }

  /** @returns {py.sheet.People} */
  get #people() {
    const others = this.#sheets.filter(({ id }) => id !== this.#id).map(({ name }) => name);
    const played = this.#name ? [this.#name, ...others] : others;
    const saved = this.#library.party.filter((name) => !played.includes(name));
    return { played, saved, enemies: this.#library.enemies };
  }

  async start() {
    this.toggleAttribute("returning", Boolean(device.get(`mine:${this.game}`)));
    // A phone raises its keyboard only within the tap itself.
    this.addEventListener("click", (event) => {
      const amount = closest(event, "[data-place]") && this.querySelector(".rs-take input");
      if (amount instanceof HTMLInputElement && !amount.value) amount.focus();
    });
    this.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && closest(event, ".rs-take input")) one("[data-do=take]", this).click();
    });
    await super.start();
  }

  /** @param {string} html @param {Element} [target] */
  paint(html, target) {
    super.paint(html, target);
    this.removeAttribute("returning");
  }

  async storedSource() {
    const [sheets] = await Promise.all([sheetsOf(this.game), this.#library.look()]);
    const known = sheets.length || this.#library.party.length || device.get(`sheet:${this.game}`);
    this.#newcomer = !(known || location.hash || this.#nameBox.text || this.#prepared);
    if (this.#newcomer) this.removeAttribute("returning");
    const me = sheets.find(({ id }) => id === this.#id);
    return me && !location.hash ? this.#source(me.name, me.revision) : null;
  }

  get drawnSource() {
    const { savedAs } = this.session;
    if (!savedAs) return null;
    // The list of people is drawn from more than this character.
    const mine = this.#name && !this.#link.shared && this.view?.pane !== "people";
    return mine ? this.#source(this.#name, savedAs) : null;
  }

  /** @type {(name: string, revision: string) => unknown[]} */
  #source(name, revision) {
    return [this.#id, revision, this.#library.named(name)?.line];
  }

  async prepare() {
    this.#prepared = true;
    const changed = () => {
      this.#moved = true;
      clearTimeout(this.#settling);
      this.#settling = setTimeout(() => this.isConnected && this.#takeUpChanges(), SETTLING_MS);
    };
    for (const store of [new Store("fights"), this.#library]) store.watch(changed, this.signal);
    onNewLink(() => this.enqueue(() => this.#openSheet().then(() => this.refresh())), this.signal);
    await (this.#newcomer ? this.ask("start", {}) : this.#openSheet());
  }

  /** Opens the sheet that was last on screen, and any link in the address. */
  async #openSheet() {
    this.#newcomer = false;
    await this.#lookAround();
    const known = device.get(`sheet:${this.game}`);
    await this.#turnTo(known || !this.#sheets.length ? this.#id : this.#sheets[0].id);
    await this.#link.openAddress();
  }

  async #lookAround() {
    // A session says so when storage fails.
    [this.#sheets] = await Promise.all([sheetsOf(this.game).catch(() => this.#sheets), this.#library.look()]);
  }

  /** Redraws if another tab has changed who is where, or the library. */
  async #takeUpChanges() {
    if (this.#newcomer) return this.enqueue(() => this.#openSheet().then(() => this.refresh()));
    const seen = () => JSON.stringify([this.#people, this.#library.named(this.#name), this.#storedAsRunning]);
    const before = seen();
    await this.#lookAround();
    if (seen() !== before) await this.enqueue(() => this.refresh());
  }

  get #storedAsRunning() {
    return this.#sheets.some(({ id, running }) => running && id === this.#id);
  }

  /** Makes the sheet with this id the one on screen. @param {string} id */
  async #turnTo(id) {
    if (id !== this.#id) {
      this.view &&= { ...this.view, pane: "" };
      this.#id = id;
      this.view = device.get(this.viewKey);
    }
    device.set(`sheet:${this.game}`, id);
    this.session = this.#own = await openSession(this, sheetKey(this.game, id));
    this.#own.alongside = async (records) => listSheet(records, this.game, id);
    await this.#findHolder();
  }

  /** Points `session` at whichever history holds the character now. */
  async #findHolder() {
    // A tap on their own history would be lost if another tab has just put them into the fight.
    if (this.#moved && !this.#running) {
      this.#moved = false;
      const sheets = await sheetsOf(this.game).catch(() => []);
      if (sheets.some(({ running }) => running)) this.#running = await openSession(this);
    }
    if (this.#storedAsRunning) this.#running ??= await openSession(this);
    this.session = this.#running && holds(this.#running.history.now, this.#name) ? this.#running : this.#own;
  }

  /** @type {FightWidget<py.sheet.View>["askAbout"]} */
  async askAbout({ page, ...request }) {
    const { history } = this;
    const before = history.cursor > history.first ? history.step(history.cursor - 1).to : history.now.to;
    const asked = request.tap.text === "log" || request.view?.pane === "log";
    const log = asked ? { log: history.entries(LOG_SHOWN), in_last: history.now.to - before } : {};
    const reply = await this.ask("sheet-tap", {
      ...request,
      page: { ...page, ...log, wide: this.offsetWidth >= WIDE_PX },
      name: this.#name,
      running: this.#inFight,
      people: this.#people,
      rulings: rememberedRulings(this.game),
    });
    const { name, state, step } = reply;
    if (!this.#own.unopened) device.set(`mine:${this.game}`, name ? { name, state, at: Date.now() } : null);
    if (this.#inFight) return reply;
    this.#refitted = Boolean(reply.refitted);
    const named = step && { ...step, name, line: history.now.line };
    return { ...reply, step: named };
  }

  /** @param {py.common.Tap} tap */
  async play(tap, view = this.view) {
    await this.#findHolder();
    // Their own history is out of date until the save that took them out of the fight gets through.
    const cause = !this.#inFight && this.#storedAsRunning && this.#running?.unsaved;
    if (this.#stuck && !cause) this.say();
    this.#stuck = Boolean(cause);
    if (cause) return this.say(`Not saved (${cause}). Trying again. Until then, ${this.#name} stays as shown.`);
    const called = this.#name;
    await super.play(tap, view);
    // Their own history gets its last step from the save that takes them out of the fight.
    if (tap.do === "leave") this.session.sync().then(() => this.#own.sync());
    if (this.#refitted) await this.#saveStats(called);
    await this.#nameBox.restore();
  }

  async refresh() {
    if (this.#newcomer) return this.removeAttribute("stale");
    if (this.#link.shared) return this.paint(this.#link.shared.html);
    await this.#findHolder();
    const saved = this.#library.named(this.#name);
    if (saved && saved.side !== "enemy" && !this.#inFight && saved.line !== this.history.now.line) {
      await this.#take(saved.line, `${saved.name}'s stats, as changed in the library`);
    }
    await super.refresh();
  }

  /** @param {py.common.Tap} tap */
  async send(tap) {
    if (this.#newcomer) await this.#openSheet();
    const { do: what, key, text = "" } = tap;
    const before = { panel: this.#panel?.id, focused: document.activeElement };
    if (what === "join") await this.#join();
    else if (key === NAME) await this.#type(tap);
    else if (what === "pick" || what === "ready") await this.#pick(what, text);
    else if (what === "put-away") await this.#putAway();
    else if (what === "copy-link") await this.#link.copy(this.exportable());
    else if (what.endsWith("-shared")) await this.#settleLink(what === "add-shared");
    else await super.send(tap);
    if (this.isConnected) this.#keepFocus(before);
  }

  get #panel() {
    return all(".rs-sheet:not([data-showing=sheet]) > section", this).find((each) => each.offsetParent);
  }

  /** @param {{panel?: string, focused: Element | null}} before */
  #keepFocus({ panel, focused }) {
    const now = this.#panel;
    const lost = focused instanceof HTMLElement && !focused.offsetParent;
    const next = now ?? this.querySelector("[data-do=attack]");
    if (next instanceof HTMLElement && (lost || (now && now.id !== panel))) next.focus({ preventScroll: true });
  }

  /** @param {-1 | 1} direction */
  async undoOrRedo(direction) {
    const { history } = this;
    const { name, line } = history.steps.get(history.cursor + direction) ?? {};
    if (name && line && line !== history.now.line) await this.#library.save({ name, line }, this.#name || name);
    await super.undoOrRedo(direction);
  }

  async exportable() {
    const { history } = this;
    const save = await this.ask("export-character", { fight: { text: history.now.fight }, name: this.#name });
    return { ...save, title: this.#name, log: this.#inFight ? [] : history.entries() };
  }

  /** A link that is pasted into the Name box is opened. @param {py.common.Tap} tap */
  async #type(tap) {
    await this.#link.open(await pastedPairs(tap, this.game));
    await this.#nameBox.type(this.#link.shared ? "" : tap.text);
    if (this.#link.shared) await this.refresh();
  }

  /** @param {boolean} adding */
  async #settleLink(adding) {
    const { shared } = this.#link;
    this.#link.close();
    if (shared && adding) {
      const { name, line, own } = shared;
      await this.#become(name, line, true);
      await this.#library.save({ name, line });
      this.#own.record({ title: `${name}, from a link`, name, line, fight: JSON.stringify(own), entries: [] });
      await this.#findHolder();
      if (this.#inFight) await this.play({ do: "update", text: JSON.stringify(own.fighters[0]) });
    }
    await this.refresh();
  }

  async #join() {
    const characters = await this.#nameBox.take();
    const bare = characters.length === 1 && characters[0].name === this.#nameBox.text.trim();
    // The first of several ends up on screen.
    for (const { name, line } of characters.toReversed()) await this.#become(name, line, bare);
    if (!characters.length) return;
    await this.#nameBox.type("");
    await this.play(LOOK);
  }

  /** A `pick` names somebody on this device, and a `ready` one is a stat line. @type {(what: string, text: string) => Promise<void>} */
  async #pick(what, text) {
    const name = what === "pick" ? text : text.split(":")[0];
    await this.#become(name, text, true);
    await this.refresh();
  }

  /**
   * Turns to the sheet of this name, which is begun if there is none. What is saved under the name comes first,
   * and unless that is all that is `meant`, the line follows it as a step that can be undone.
   * @type {(name: string, line: string, meant: boolean) => Promise<void>}
   */
  async #become(name, line, meant) {
    const known = name === this.#name ? this.#id : this.#sheets.find((each) => each.name === name)?.id;
    // Until storage has been read again, the sheet that is being left must still be listed.
    if (this.#name && !this.#sheets.some(({ id }) => id === this.#id)) {
      this.#sheets.push({ id: this.#id, name: this.#name, line: "", fight: "", running: false, revision: "" });
    }
    await this.#turnTo(known ?? (this.#own.history.last ? randomId() : this.#id));
    this.view &&= { ...this.view, pane: "" };
    if (!this.#name) await this.#take(this.#library.named(name)?.line ?? line, `${name} is your character`);
    if (!meant && line !== this.#own.history.now.line) await this.#take(line, `${name}'s stats are replaced`);
    // They may be in the running fight already.
    this.#running ??= await openSession(this);
    // Calculators open with them picked.
    device.set(`actor:${this.game}`, name);
    tab.set(`actor:${this.game}`, null);
  }

  /** Gives the character on screen the stats of a line. They keep their condition. @type {(line: string, title: string) => Promise<void>} */
  async #take(line, title) {
    const { fight: text } = this.#own.history.now;
    try {
      const fight = this.#name ? { text } : null;
      const { name, own } = await this.ask("begin-sheet", { line, fight, name: this.#name });
      await this.#library.save({ name, line });
      this.#own.record({ title, name, line, fight: JSON.stringify(own), entries: [] });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.complain(`That stat line cannot be used. ${error.message}`);
    }
  }

  /** Puts the stats that the last step has changed into the library. @param {string} called */
  async #saveStats(called) {
    this.#refitted = false;
    const { title, fight } = this.history.now;
    const { name, line } = await this.ask("write-line", { fight: { text: fight }, name: this.#name });
    await this.#library.save({ name, line }, called);
    this.#own.record({ title, name, line, fight: fight ?? "", entries: [], joins: true }, () => {});
  }

  async #putAway() {
    this.#own.replace(`${this.#name}'s sheet is put away`, { fight: null, entries: [] });
    this.view = null;
    await this.play(LOOK);
  }
}

customElements.define("rules-sheet", RulesSheet);

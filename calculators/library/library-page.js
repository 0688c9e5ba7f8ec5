// The library page: passes taps to Python, with only as much of the library as is on screen.
import { copy } from "../common/clipboard.js";
import { ignoreDoubleTaps, listenForKeys } from "../common/controls.js";
import { button, element } from "../common/elements.js";
import { Refused } from "../common/python.js";
import * as site from "../common/site.js";
import { WriteConflict } from "../common/store.js";
import { kindOf, linesOf } from "../sheet/library-store.js";
import { go } from "../site/navigation.js";
import { saveFile } from "./backup.js";
import { Changes } from "./changes.js";
import { matchLink, sharedHere, shareLink } from "./links.js";

const LOOK = { do: "look" };
const TABS = ["party", "enemy", "encounter"];
// A phone's screenful.
const ROWS = 10;
const MORE_ROWS = 100;
const CLASHES = 10;
const SUMMARY_LETTERS = 160;

const tabOf = ({ members, side }) => (members ? "encounter" : side === "party" ? side : "enemy");
const summary = ({ members, line }) =>
  (members?.map(({ count, name }) => `${count} × ${name}`).join(", ") ?? line).slice(0, SUMMARY_LETTERS);

export class LibraryPage {
  tab = "party";
  search = "";
  rows = ROWS;
  menu = false;
  /** What is being handed over, as {title, entries, link}. */
  sharing = null;
  shared = sharedHere();
  view = null;

  constructor(widget) {
    const { game, dataset } = widget;
    Object.assign(this, { widget, game, memory: `library:${game}` });
    this.changes = new Changes(game, dataset.games.split(" "));
  }

  async open(signal) {
    const { widget, changes } = this;
    // What is half entered outlives a look at a rule, a reload, and the tab itself.
    const { tab, view, clashes = [] } = site.tab.get(this.memory) ?? site.device.get(this.memory) ?? {};
    Object.assign(this, { tab: TABS.includes(tab) ? tab : "party", view });
    changes.clashes = clashes;
    ignoreDoubleTaps(widget, signal);
    listenForKeys(widget, signal);
    const look = () => this.#trying("The library could not be opened", () => changes.read());
    changes.library.watch(() => widget.enqueue(() => look().then(() => this.#play(LOOK))), signal);
    const picker = widget.querySelector("input[type=file]");
    picker.onchange = () => widget.enqueue(() => this.#restore(picker));
    await look();
    await this.#play(LOOK).catch((error) => {
      // A view that Python cannot use must not keep anyone from their characters.
      if (error.name !== "PythonError") throw error;
      this.view = null;
      changes.clashes = [];
      return this.#play(LOOK);
    });
  }

  async send(tap) {
    const { widget } = this;
    const before = widget.querySelector(".rs-panel").id;
    widget.say();
    let forPython = LOOK;
    await this.#trying("Nothing was changed", async () => (forPython = (await this.#own(tap)) ?? LOOK));
    if (!widget.isConnected) return;
    await this.#play(forPython);
    const panel = widget.querySelector(".rs-panel");
    if (panel.id !== before || !widget.contains(document.activeElement)) panel.focus({ preventScroll: true });
    if (["section", "fit", "tab"].includes(tap.do)) panel.querySelector(".rs-scroll").scrollTop = 0;
  }

  /** Does the page's part of a tap. Resolves to the tap for Python, if it has a part. */
  async #own(tap) {
    const { changes, sharing, widget, game } = this;
    const { index, clashes } = changes;
    const { key, text } = tap;
    if (tap.do === "open" || tap.do === "enlist") {
      const entry = index.named(tap.do === "open" && this.tab === "encounter" ? "encounters" : "characters", text);
      if (entry?.members) this.search = "";
      return entry && { ...tap, text: tap.do === "open" ? JSON.stringify(entry) : entry.line };
    }
    const closing = (this.shared && (() => this.#forgetLink())) || (clashes.length && (() => (changes.clashes = [])));
    const task = {
      set: key === "search" && (() => Object.assign(this, { search: text, rows: ROWS })),
      tab: () => Object.assign(this, { tab: text, rows: ROWS }),
      more: () => (this.rows += MORE_ROWS),
      menu: () => (this.menu = true),
      close: closing || ((sharing || this.menu) && (() => Object.assign(this, { sharing: null, menu: false }))),
      undo: () => changes.undo(),
      settle: () => clashes.length && changes.settle(key, text === "all" ? clashes : [clashes[text] ?? clashes[0]]),
      accept: () => this.shared && this.#accept(),
      "back-up": () => changes.backUp(),
      restore: () => widget.querySelector("input[type=file]").click(),
      match: () => go(new URL(matchLink(site.root, game, index.party, this.view.opened.entry))),
      "share-party": () => this.#share("the party", index.party),
      "copy-link": () => copy(sharing.link, "Link copied", widget),
      // Not awaited, as the sheet stays open for as long as the player likes.
      "share-sheet": () => void navigator.share({ title: sharing.title, url: sharing.link }).catch(() => {}),
      "share-file": () => saveFile(game, { [game]: { [kindOf(sharing.entries[0])]: sharing.entries } }),
    }[tap.do];
    if (!task) return tap;
    await task();
  }

  async #play(tap) {
    const { widget, changes } = this;
    const kind = this.view?.opened ? kindOf(this.view.opened.entry) : "encounters";
    const taken = ["copy", "new-encounter"].includes(tap.do) ? changes.index.taken(kind) : "";
    const wasOpen = this.view?.opened?.entry.members;
    const { view, job, html, fault } = await widget
      .ask("library-tap", { tap, view: this.view ?? null, taken, page: this.#page })
      .catch((error) => (error instanceof Refused ? { fault: error.message } : Promise.reject(error)));
    if (fault) return this.#say(fault);
    // If storage refuses, what was entered stays on screen.
    if (job && !(await this.#trying("Not saved", () => this.#do(job)))) return this.#play(LOOK);
    this.view = view;
    const landed = job?.add?.at(-1) ?? job?.save;
    if (landed) this.tab = tabOf(landed);
    const leftEncounter = wasOpen && !view.opened;
    if (leftEncounter || job?.add) this.search = "";
    if (job || leftEncounter) return this.#play(LOOK);
    for (const memory of [site.tab, site.device])
      memory.set(this.memory, { tab: this.tab, view, clashes: changes.clashes });
    widget.paint(html);
    await this.#drawCode();
  }

  #do({ add, save, before, start, share, delete: gone }) {
    if (add) return this.changes.add(add);
    if (save) return this.changes.save(save, before, start);
    return share ? this.#share(share.name, [share]) : this.changes.delete(gone);
  }

  /** See calculators/library/on_screen.py. */
  get #page() {
    const { tab, search, sharing, menu, shared } = this;
    const { index, clashes, last, steps } = this.changes;
    const found = Object.fromEntries(TABS.map((each) => [each, index.matching(each, search)]));
    const enemies = tab === "encounter" ? found.enemy : [];
    const clash = ({ game, ruling, saved, entry }) => {
      const name = `${ruling ? `Ruling ${ruling}` : entry.name}${game === this.game ? "" : ` (${game})`}`;
      return [name, ...[saved, entry].map((each) => (ruling ? each : linesOf(each).join("; "))), !ruling];
    };
    return {
      ...{ tab, search, menu, shared, last },
      counts: Object.fromEntries(TABS.map((each) => [each, found[each].length])),
      rows: found[tab].slice(0, this.rows).map((each) => [each.name, summary(each), Boolean(each.ready)]),
      enemies: [enemies.slice(0, ROWS).map(({ name }) => name), Math.max(0, enemies.length - ROWS)],
      match: "match" in this.widget.dataset && index.party.length > 0,
      sharing: sharing && { title: sharing.title, length: sharing.link.length, system: Boolean(navigator.share) },
      clashes: clashes.slice(0, CLASHES).map(clash),
      clashing: clashes.length,
      undo: steps.at(-1)?.title ?? null,
    };
  }

  #share(title, entries) {
    this.sharing = { title, entries, link: shareLink(site.root, this.game, entries) };
  }

  async #drawCode() {
    const box = this.widget.querySelector(".rs-code:empty");
    if (!box) return;
    await this.#trying("The QR code could not be drawn", async () => {
      const { qrCode } = await import("./qr.js");
      box.append(element("img", { src: qrCode(this.sharing.link), alt: `QR code for ${this.sharing.title}` }));
    });
  }

  async #accept() {
    const { entries } = await this.widget.ask("read-lines", { shared: this.shared });
    await this.changes.add(entries);
    this.#forgetLink();
    this.tab = tabOf(entries[0]);
  }

  #forgetLink() {
    this.shared = null;
    history.replaceState(history.state, "", location.pathname);
  }

  async #restore(picker) {
    const [file] = picker.files;
    if (!file) return;
    await this.#trying(`${file.name} was not restored, and nothing was changed`, async () => {
      await this.changes.restore(file, (done) => this.widget.say(`Checking ${file.name}: ${done}`));
      this.widget.say();
      this.menu = false;
    });
    picker.value = "";
    await this.#play(LOOK);
  }

  /** Resolves to whether a task worked. If storage or a file failed it, says so. */
  async #trying(outcome, task) {
    try {
      await task();
      return true;
    } catch (error) {
      const ours = error instanceof Refused || error instanceof WriteConflict;
      if (!ours && error.name === "PythonError") throw error;
      this.#say(`${outcome}. ${ours ? error.message : `The browser said: ${error.message || error.name}`}`);
      return false;
    }
  }

  #say(text) {
    this.widget.say(
      text,
      button("Close", () => this.widget.say()),
    );
  }
}

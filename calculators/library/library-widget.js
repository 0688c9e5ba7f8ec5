// <rules-characters>: Python holds what is open and typed. This stores, and tells it of what is on screen.
import { copy } from "../common/clipboard.js";
import { element, one } from "../common/elements.js";
import { download, slices, today } from "../common/files.js";
import { linkTo, MAX_LINK, onNewLink, pairsIn, pastedPairs, textsOf, withLines } from "../common/links.js";
import { PythonError, Refused } from "../common/python.js";
import { ScreenWidget } from "../common/screen-widget.js";
import { device, tab } from "../common/site.js";
import { causeOf, WriteConflict } from "../common/store.js";
import { kindOf, linesOf } from "../sheet/library-store.js";
import { numbersOf } from "../sheet/own-weapons.js";
import { conditionsOf } from "../sheet/played.js";
import { go } from "../site/navigation.js";
import { backUp, saveFile } from "./backup.js";
import "./backup-line.js";
import { Changes } from "./changes.js";
import { matching } from "./library-index.js";
import { counted } from "./merge.js";
import { mergeOf } from "./restore.js";

const LOOK = { do: "look" };
// A phone's screenful.
const ROWS = 10;
const SUMMARY_LETTERS = 160;
// Lines go to Python a few at a time, so that it is never thought to hang.
const SLICE = 10;

/** @param {py.library.Entry} entry */
const summary = ({ members, line = "" }) =>
  (members?.map(({ count, name }) => `${count} × ${name}`).join(", ") ?? line).slice(0, SUMMARY_LETTERS);

/** A link's pairs for the lines of some entries. @type {(name: string, entries: py.library.Entry[]) => string[][]} */
const under = (name, entries) => entries.flatMap(linesOf).map((line) => [name, line]);

/** @extends {ScreenWidget<py.library.View>} */
class RulesCharacters extends ScreenWidget {
  #changes = new Changes(this.game);
  #clashesKey = `clashes:${this.game}`;
  /** What a link has brought. @type {py.library.Shared | null} */
  #shared = null;
  /** The link to what is being shared. */
  #link = "";

  /** @returns {keyof py.Routes} */
  get kind() {
    return "library-tap";
  }

  get viewKey() {
    return `library:${this.game}`;
  }

  async prepare() {
    // The first release kept the view within this.
    const old = tab.get(this.viewKey) ?? device.get(this.viewKey);
    if (old?.view) this.view = { ...old.view, tab: old.tab };
    this.#changes.clashes = old?.clashes ?? tab.get(this.#clashesKey) ?? device.get(this.#clashesKey) ?? [];
    const read = () => this.#trying("The library could not be opened", () => this.#changes.read());
    const readLink = () => this.#trying("Nothing was added", async () => this.#receive(await pairsIn(location)));
    /** @param {() => Promise<unknown>} task */
    const thenDraw = (task) => () => this.enqueue(() => task().then(() => this.refresh()));
    this.#changes.library.watch(thenDraw(read), this.signal);
    onNewLink(thenDraw(readLink), this.signal);
    await read();
    await readLink();
  }

  refresh() {
    return this.#play(LOOK);
  }

  /** @param {py.common.Tap} tap */
  async send(tap) {
    const before = one(".rs-panel", this).id;
    this.say();
    const task = this.#tasks(tap).get(tap.do);
    if (task) await this.#trying("Nothing was changed", task);
    await this.#play(task ? LOOK : await this.#filledIn(tap));
    const panel = one(".rs-panel", this);
    if (panel.id !== before || !this.contains(document.activeElement)) panel.focus({ preventScroll: true });
    if (["section", "fit", "tab"].includes(tap.do)) one(".rs-scroll", panel).scrollTop = 0;
  }

  /** @param {File} file */
  async openFile(file) {
    const restored = await this.#trying(`${file.name} was not restored, and nothing was changed`, async () => {
      await this.#changes.merge(...(await mergeOf(file, (done) => this.say(`Checking ${file.name}: ${done}`))));
      this.say();
    });
    await this.#play(restored ? { do: "show" } : LOOK);
  }

  /** The work of the taps that are for storage or the browser alone. @param {py.common.Tap} tap */
  #tasks({ key, text }) {
    const changes = this.#changes;
    const { clashes } = changes;
    const tasks = {
      undo: () => changes.undo(),
      settle: () =>
        clashes.length && changes.settle(key, text === "all" ? clashes : [clashes[Number(text)] ?? clashes[0]]),
      "back-up": async () => (changes.last = await backUp()),
      csv: () => this.#exportCsv(),
      collect: () => this.#collectWeapons(),
      "delete-weapon": () => {
        const weapon = matching(changes.index.weapons, this.view?.search ?? "")[Number(text)];
        return weapon && changes.delete(weapon, weapon.weapon);
      },
      restore: () => one("input[type=file]", this).click(),
      "copy-link": () => copy(this.#link, "Link copied", this),
      // Not awaited, as the system's dialog stays open for as long as the player likes.
      "share-link": () => void navigator.share({ url: this.#link }).catch(() => {}),
      "share-file": () => saveFile(this.game, [[this.game, { [kindOf(this.#sharing[0])]: this.#sharing }]]),
    };
    return new Map(Object.entries(tasks));
  }

  async #exportCsv() {
    const lines = this.#changes.index.saved.flatMap(linesOf);
    let text = "";
    for (const [first, some] of slices(lines, SLICE))
      text += (await this.ask("write-csv", { lines: some, first })).text;
    download(`rulespy-${this.game}-${today()}.csv`, text, "text/csv");
    this.#changes.last = `Exported ${counted({ characters: lines.length })}.`;
  }

  async #collectWeapons() {
    const weapons = [];
    for (const [, now] of slices(this.#changes.index.saved.flatMap(linesOf), SLICE))
      weapons.push(...(await this.ask("weapons-gained", { now, before: [] })).weapons);
    await this.#changes.add([...new Map(weapons.map((each) => [each.name, each])).values()]);
  }

  /** A tap with what Python lacks: the entry of a name, or the lines of a pasted link. @param {py.common.Tap} tap */
  async #filledIn(tap) {
    if (tap.do === "open" || tap.do === "enlist") {
      const entry = this.#changes.index.named(tap.key === "encounter" ? "encounters" : "characters", tap.text);
      return entry ? { ...tap, text: tap.do === "open" ? JSON.stringify(entry) : entry.line } : LOOK;
    }
    const pairs = await pastedPairs(tap, this.game);
    if (this.view?.opened || !textsOf(pairs, "encounter").length) return withLines(tap, pairs);
    this.#receive(pairs);
    return { ...tap, text: "" };
  }

  /** @type {(tap: py.common.Tap) => Promise<void>} */
  async #play(tap) {
    const { index } = this.#changes;
    const like = this.view?.opened?.entry ?? { members: [] };
    const taken = ["copy", "new-encounter"].includes(tap.do) ? index.taken(like) : "";
    const request = { tap, view: this.view, taken, page: await this.#page(tap) };
    const reply = await this.ask("library-tap", request).catch((error) => {
      if (!(error instanceof Refused)) throw error;
      this.complain(error.message);
    });
    if (!reply) return;
    // If storage refuses, what was entered stays on screen.
    if (await this.#trying("Not saved", () => this.#do(reply.job))) this.view = reply.view;
    if (!reply.html) return this.refresh();
    for (const memory of [tab, device]) memory.set(this.#clashesKey, this.#changes.clashes);
    this.paint(reply.html);
    await this.#trying("The QR code could not be drawn", () => this.#drawCode());
  }

  /** @param {py.library.Job} job */
  async #do({ add, save, weapons, delete: gone, dismiss, match }) {
    const changes = this.#changes;
    if (add) await changes.add(add, weapons);
    if (save) await changes.save(save, weapons);
    if (gone) await changes.delete(gone);
    if (dismiss === "clashes") changes.clashes = [];
    if (dismiss === "link") {
      this.#shared = null;
      history.replaceState(history.state, "", location.pathname);
    }
    if (match && !changes.clashes.length)
      go(new URL(await linkTo(`match/${this.game}/`, [...under("a", changes.index.party), ...under("b", [match])])));
  }

  /** @param {string[][]} pairs */
  #receive(pairs) {
    const lines = textsOf(pairs, "add");
    if (lines.length) this.#shared = { lines, encounter: textsOf(pairs, "encounter")[0] ?? null };
  }

  /** The entries that are being shared. */
  get #sharing() {
    if (this.view?.panel !== "share") return [];
    return this.view.opened ? [this.view.opened.entry] : this.#changes.index.party;
  }

  /** @type {(tap: py.common.Tap) => Promise<py.library.Page>} */
  async #page(tap) {
    const { index, clashes, last, steps } = this.#changes;
    const { tab = "party", search = "", rows = ROWS, panel, opened } = this.view ?? {};
    const [party, enemy, encounter] = [index.party, index.enemies, index.encounters].map((all) =>
      matching(all, search),
    );
    const enemies = opened?.entry.members ? enemy : [];
    const weapons = panel === "weapons" ? matching(index.weapons, search) : [];
    const open = tap.do === "open" ? JSON.parse(tap.text ?? "") : opened?.start;
    const played = open?.line ? await conditionsOf(this.game).catch(() => []) : [];
    const sharing = this.#sharing;
    const pairs = [...(sharing[0]?.members ? [["encounter", sharing[0].name]] : []), ...under("add", sharing)];
    this.#link = sharing.length ? await linkTo(`characters/${this.game}/`, pairs) : "";
    return {
      counts: { party: party.length, enemy: enemy.length, encounter: encounter.length, weapon: weapons.length },
      rows:
        panel === "weapons"
          ? weapons.slice(0, rows).map((each) => [each.weapon, numbersOf(each), false])
          : { party, enemy, encounter }[tab].slice(0, rows).map((each) => [each.name, summary(each), !!each.ready]),
      saved: index.saved.length,
      enemies: [enemies.slice(0, ROWS).map(({ name }) => name), enemies.length > ROWS],
      party: index.party.length,
      matches: "match" in this.dataset,
      link: this.#link.length <= MAX_LINK ? this.#link.length : 0,
      can_share: Boolean(navigator.share),
      shared: this.#shared,
      clashes: clashes.slice(0, ROWS).map((clash) => {
        const game = clash.game === this.game ? "" : ` (${clash.game})`;
        if ("ruling" in clash) return [`Ruling ${clash.ruling}${game}`, clash.saved, clash.entry, false];
        if ("sheet" in clash) return [`${clash.sheet}'s sheet${game}`, clash.saved.says, clash.entry.says, false];
        return [clash.entry.name + game, linesOf(clash.saved).join("; "), linesOf(clash.entry).join("; "), true];
      }),
      clashing: clashes.length,
      played: played.filter(({ name }) => name === open.name),
      last,
      undo: steps.at(-1)?.title ?? null,
    };
  }

  async #drawCode() {
    const box = this.querySelector(".rs-code");
    if (!(box instanceof HTMLElement) || box.dataset.link === this.#link) return;
    const { qrCode } = await import("./qr.js");
    box.replaceChildren(element("img", { src: qrCode(this.#link), alt: "QR code of the link" }));
    box.dataset.link = this.#link;
  }

  /** Resolves to whether a task worked. If storage or a file failed it, says so. @type {(outcome: string, task: () => unknown) => Promise<boolean>} */
  async #trying(outcome, task) {
    try {
      await task();
      return true;
    } catch (error) {
      const worded = error instanceof Refused || error instanceof WriteConflict;
      if (!worded && error instanceof PythonError) throw error;
      this.complain(worded ? `${outcome}. ${error.message}` : `${outcome} (${causeOf(error)}).`);
      return false;
    }
  }
}

customElements.define("rules-characters", RulesCharacters);

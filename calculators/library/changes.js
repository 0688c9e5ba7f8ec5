// Makes the library page's changes, and undoes them.
import { python } from "../common/python.js";
import { rememberRulings } from "../common/rulings.js";
import { WriteConflict } from "../common/store.js";
import { Library, same } from "../sheet/library-store.js";
import { LibraryIndex } from "./library-index.js";
import { counted, Merge } from "./merge.js";

/**
 * @import { Change } from "../sheet/library-store.js"
 * @import { Clash, EntryClash, RulingChange } from "./merge.js"
 * @typedef {py.library.Entry} Entry
 */

/** By game. They outlive the page's widget, so that Undo survives a look at the tracker. @type {Record<string, {title: string, changes: Change[], rulings: RulingChange[]}[]>} */
const undoable = {};

/** A method that changes anything throws if storage refuses, and has then changed nothing. */
export class Changes {
  index = new LibraryIndex();
  /** What waits for the player to choose between the saved and the new. @type {Clash[]} */
  clashes = [];
  /** The latest change, in words. */
  last = "";
  /** @type {Entry[] | undefined} */
  #ready;

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    this.library = new Library(game);
    this.steps = undoable[game] ??= [];
  }

  async read() {
    this.#ready ??= (await python.ask("ready-enemies", { name: this.game }, {})).entries;
    this.index = new LibraryIndex(await this.library.entries(), this.#ready);
  }

  /** @param {Entry[]} entries */
  add(entries) {
    return this.#onLatest(() => {
      const merge = new Merge();
      const saved = [...this.index.characters.filter((each) => !each.ready), ...this.index.encounters];
      merge.take(this.game, saved, entries);
      return this.merge(merge, merge.summary);
    });
  }

  /** Saves an edit of what was stored as `before`, and opened as `start`. @param {py.library.Edit} edit */
  save({ entry, before, start }) {
    return this.#onLatest(() => {
      const there = this.index.stored(entry);
      const kept = before?.name === entry.name;
      // Changed in another tab meanwhile, or renamed to another's name: nothing may be replaced unseen.
      if ((before && !same(this.index.stored(before), before)) || (there && !kept)) return this.add([entry]);
      /** @type {Change[]} */
      const renamed = before && !kept ? [[before, null]] : [];
      const following = entry.line && (before || start.name === entry.name) ? this.index.following(start, entry) : [];
      const also = following.length ? `, also in ${counted({ encounters: following.length })}` : "";
      return this.#change(`Saved ${entry.name}${also}.`, [[there, entry], ...renamed, ...following]);
    });
  }

  /** @param {Entry} entry */
  delete(entry) {
    return this.#change(`Deleted ${entry.name}.`, [[entry, null]]);
  }

  /** Ends these clashes by keeping the "saved", the "new" or "both". @type {(choice: string | undefined, clashes: Clash[]) => Promise<void>} */
  async settle(choice, clashes) {
    const [first] = clashes;
    if (choice === "both" && !("ruling" in first)) await this.#keepBoth(first);
    if (choice === "new") {
      const own = clashes.length === 1 && first.game === this.game && !("ruling" in first) && first.entry.line;
      const changes = own ? this.index.following(first.saved, first.entry) : [];
      /** @type {RulingChange[]} */
      const rulings = [];
      for (const clash of clashes) {
        if ("ruling" in clash) rulings.push([clash.game, clash.ruling, clash.saved, clash.entry]);
        else changes.push([clash.saved, clash.entry, clash.game]);
      }
      const name = "ruling" in first ? first.ruling : first.entry.name;
      await this.#change(`Replaced ${clashes.length > 1 ? clashes.length : name} with the new.`, changes, rulings);
    }
    this.clashes = this.clashes.filter((each) => !clashes.includes(each));
  }

  async undo() {
    const step = this.steps.at(-1);
    if (!step) return;
    await this.#write(step.changes.map(([before, after, game]) => [after, before, game])).catch((error) => {
      // It can never be undone now, and must not bar the way to those before it.
      if (error instanceof WriteConflict) this.steps.pop();
      throw error;
    });
    for (const [game, name, before] of step.rulings) rememberRulings(game, [[name, before]]);
    this.steps.pop();
    if (step.title === this.last) this.clashes = [];
    this.last = `Undone: ${step.title}`;
  }

  /** @type {(merge: Merge, summary: string) => Promise<void>} */
  async merge({ changes, rulings, clashes }, summary) {
    if (changes.length || rulings.length) await this.#change(summary, changes, rulings);
    this.clashes = [...new Map([...this.clashes, ...clashes].map((clash) => [JSON.stringify(clash), clash])).values()];
    this.last = summary;
  }

  /** @param {EntryClash} clash */
  async #keepBoth({ game, entry }) {
    const taken = new LibraryIndex(await new Library(game).entries(), this.#ready).taken(entry);
    const [copy] = (await python.ask("rename-entry", { name: game }, { entry, taken })).entries;
    await this.#change(`Added ${copy.name}.`, [[null, copy, game]]);
  }

  /** Runs a task again if another tab's change turns out to have come first. @param {() => Promise<void>} task */
  async #onLatest(task) {
    try {
      await task();
    } catch (error) {
      if (!(error instanceof WriteConflict)) throw error;
      await this.read();
      await task();
    }
  }

  /** @type {(title: string, changes: Change[], rulings?: RulingChange[]) => Promise<void>} */
  async #change(title, changes, rulings = []) {
    await this.#write(changes);
    for (const [game, name, , after] of rulings) rememberRulings(game, [[name, after]]);
    this.steps.push({ title, changes, rulings });
    this.last = title;
  }

  /** @param {Change[]} changes */
  async #write(changes) {
    await this.library.change(changes);
    this.index = this.index.after(changes.filter(([, , game = this.game]) => game === this.game));
  }
}

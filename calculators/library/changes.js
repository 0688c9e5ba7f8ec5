// Makes the library page's changes, and undoes them.
import { python } from "../common/python.js";
import { rememberRulings } from "../common/rulings.js";
import { WriteConflict } from "../common/store.js";
import { Library, same } from "../sheet/library-store.js";
import { LibraryIndex } from "./library-index.js";
import { counted, Merge } from "./merge.js";
import { prepareSheets, renamingSheet } from "./sheets.js";

/**
 * @import { Change } from "../sheet/library-store.js"
 * @import { Clash, EntryClash, RulingChange } from "./merge.js"
 * @import { SheetChange } from "./sheets.js"
 * @typedef {py.library.Entry} Entry
 * @typedef {{changes: Change[], rulings?: RulingChange[], sheets?: SheetChange[]}} Step
 */

/** By game. They outlive the page's widget, so that Undo survives a look at the tracker. @type {Record<string, (Step & {title: string})[]>} */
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
    const [entries, weapons] = await Promise.all([this.library.entries(), this.library.all("weapons")]);
    this.index = new LibraryIndex({ ...entries, weapons }, this.#ready);
  }

  /** Adds entries, and without a word the weapons that they bring. @type {(entries: Entry[], weapons?: Entry[]) => Promise<void>} */
  add(entries, weapons = []) {
    return this.#onLatest(() => {
      const [merge, { index }] = [new Merge(), this];
      merge.take(this.game, [...index.saved, ...index.encounters, ...index.weapons], entries);
      const { summary } = merge;
      merge.changes.push(...this.#collecting(weapons));
      return this.merge(merge, summary);
    });
  }

  /** Saves an edit of what was stored as `before`, and opened as `start`. @type {(edit: py.library.Edit, weapons?: Entry[]) => Promise<void>} */
  save({ entry, before, start }, weapons = []) {
    return this.#onLatest(async () => {
      const there = this.index.stored(entry);
      const kept = before?.name === entry.name;
      // Changed in another tab meanwhile, or renamed to another's name: nothing may be replaced unseen.
      if ((before && !same(this.index.stored(before), before)) || (there && !kept)) return this.add([entry], weapons);
      const following = entry.line && (before || start.name === entry.name) ? this.index.following(start, entry) : [];
      const also = following.length ? `, also in ${counted({ encounters: following.length })}` : "";
      /** @type {Change[]} */
      const changes = [[there, entry], ...following, ...this.#collecting(weapons)];
      if (before && !kept) changes.push([before, null]);
      const sheets = before && !kept ? await renamingSheet(this.game, before.name, entry) : [];
      return this.#change(`Saved ${entry.name}${also}.`, { changes, sheets });
    });
  }

  /** @param {Entry} entry */
  delete(entry, name = entry.name) {
    return this.#change(`Deleted ${name}.`, { changes: [[entry, null]] });
  }

  /** Ends these clashes by keeping the "saved", the "new" or "both". @type {(choice: string | undefined, clashes: Clash[]) => Promise<void>} */
  async settle(choice, clashes) {
    const [first] = clashes;
    const alone = clashes.length === 1 && !("ruling" in first || "sheet" in first) && first;
    if (choice === "both" && alone) await this.#keepBoth(alone);
    if (choice === "new") {
      const own = alone && alone.game === this.game && alone.entry.line;
      /** @type {Required<Step>} */
      const step = { changes: own ? this.index.following(alone.saved, alone.entry) : [], rulings: [], sheets: [] };
      for (const clash of clashes) {
        if ("ruling" in clash) step.rulings.push([clash.game, clash.ruling, clash.saved, clash.entry]);
        else if ("sheet" in clash) step.sheets.push([clash.saved, clash.entry, clash.game]);
        else step.changes.push([clash.saved, clash.entry, clash.game]);
      }
      const name = "ruling" in first ? first.ruling : first.entry.name;
      await this.#change(`Replaced ${clashes.length > 1 ? clashes.length : name} with the new.`, step);
    }
    this.clashes = this.clashes.filter((each) => !clashes.includes(each));
  }

  async undo() {
    const step = this.steps.at(-1);
    if (!step) return;
    /** @type {Step} */
    const back = {
      changes: step.changes.map(([before, after, game]) => [after, before, game]),
      sheets: step.sheets?.map(([before, after, game]) => [after, before, game]),
    };
    await this.#write(`Undone: ${step.title}`, back).catch((error) => {
      // It can never be undone now, and must not bar the way to those before it.
      if (error instanceof WriteConflict) this.steps.pop();
      throw error;
    });
    for (const [game, name, before] of step.rulings ?? []) rememberRulings(game, [[name, before]]);
    this.steps.pop();
    if (step.title === this.last) this.clashes = [];
    this.last = `Undone: ${step.title}`;
  }

  /** @type {(merge: Merge, summary: string) => Promise<void>} */
  async merge({ changes, rulings, sheets, clashes }, summary) {
    if (changes.length || rulings.length || sheets.length) await this.#change(summary, { changes, rulings, sheets });
    this.clashes = [...new Map([...this.clashes, ...clashes].map((clash) => [JSON.stringify(clash), clash])).values()];
    this.last = summary;
  }

  /** @param {EntryClash} clash */
  async #keepBoth({ game, entry }) {
    const taken = new LibraryIndex(await new Library(game).entries(), this.#ready).taken(entry);
    const [copy] = (await python.ask("rename-entry", { name: game }, { entry, taken })).entries;
    await this.#change(`Added ${copy.name}.`, { changes: [[null, copy, game]] });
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

  /** The changes that add those of some weapons that the list lacks. @type {(weapons: Entry[]) => Change[]} */
  #collecting(weapons) {
    const merge = new Merge();
    merge.take(this.game, weapons.length ? this.index.weapons : [], weapons);
    return merge.changes;
  }

  /** @type {(title: string, step: Step) => Promise<void>} */
  async #change(title, step) {
    await this.#write(title, step);
    for (const [game, name, , after] of step.rulings ?? []) rememberRulings(game, [[name, after]]);
    this.steps.push({ ...step, title });
    this.last = title;
  }

  /** @type {(title: string, step: Step) => Promise<void>} */
  async #write(title, { changes, sheets = [] }) {
    const writeSheets = await prepareSheets(sheets, title);
    await this.library.change(changes);
    // Sheets are in a database of their own, so one transaction cannot cover both.
    await writeSheets().catch(async (error) => {
      await this.library.change(changes.map(([before, after, game]) => [after, before, game]));
      throw error;
    });
    this.index = this.index.after(changes.filter(([, , game = this.game]) => game === this.game));
  }
}

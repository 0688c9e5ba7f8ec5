// Makes the library page's changes, and undoes them.
import { parsed } from "../common/files.js";
import { python } from "../common/python.js";
import { rememberRulings } from "../common/rulings.js";
import { WriteConflict } from "../common/store.js";
import { kindOf, Library, same } from "../sheet/library-store.js";
import { entriesOf, holdings, partsOf, saveFile } from "./backup.js";
import { LibraryIndex } from "./library-index.js";
import { counted, Merge } from "./merge.js";

// By game. They outlive the page's widget, so that Undo survives a look at the tracker.
const undoable = new Map();

/** A method that changes anything throws if storage refuses, and has then changed nothing. */
export class Changes {
  index = new LibraryIndex({ characters: [], encounters: [] });
  clashes = [];
  /** The latest change, in words. */
  last = "";

  constructor(game, games) {
    if (!undoable.has(game)) undoable.set(game, []);
    Object.assign(this, { game, games, library: new Library(game), steps: undoable.get(game) });
  }

  async read() {
    this.ready ??= (await python.ask("ready-enemies", { name: this.game }, {})).entries;
    this.index = new LibraryIndex(await this.library.entries(), this.ready);
  }

  add(entries) {
    return this.#onLatest(() => this.#merge(new Merge().take(this.game, this.index, entries)));
  }

  /** Saves an edit of what was stored as `before`, and opened as `start`. */
  save(entry, before, start) {
    return this.#onLatest(() => this.#save(entry, before, start));
  }

  /** Runs a task again if another tab's change turns out to have come first. */
  async #onLatest(task) {
    try {
      await task();
    } catch (error) {
      if (!(error instanceof WriteConflict)) throw error;
      await this.read();
      await task();
    }
  }

  async #save(entry, before, start) {
    const { index } = this;
    const there = index.stored(entry);
    const kept = before?.name === entry.name;
    // Changed in another tab meanwhile, or renamed to another's name: nothing may be replaced unseen.
    if ((before && !same(index.stored(before), before)) || (there && !kept)) return this.add([entry]);
    const renamed = before && !kept ? [[before, null]] : [];
    const following = entry.line && (before || start.name === entry.name) ? index.following(start.line, entry) : [];
    const also = following.length ? `, also in ${counted({ encounters: following.length })}` : "";
    await this.#change(`Saved ${entry.name}${also}.`, [[there, entry], ...renamed, ...following]);
  }

  delete(entry) {
    return this.#change(`Deleted ${entry.name}.`, [[entry, null]]);
  }

  /** Ends these clashes by keeping the "saved", the "new" or "both". */
  async settle(choice, clashes) {
    const [first] = clashes;
    if (choice === "both") {
      const { game, entry } = first;
      const taken = new LibraryIndex(await holdings(game), this.ready).taken(kindOf(entry));
      const [copy] = (await python.ask("rename-entry", { name: game }, { entry, taken })).entries;
      await this.#change(`Added ${copy.name}.`, [[null, copy, game]]);
    } else if (choice === "new") {
      const entries = clashes.filter(({ ruling }) => !ruling);
      const own = entries.length === 1 && first.game === this.game && first.entry.line;
      await this.#change(
        `Replaced ${clashes.length > 1 ? clashes.length : (first.ruling ?? first.entry.name)} with the new.`,
        [
          ...entries.map(({ game, saved, entry }) => [saved, entry, game]),
          ...(own ? this.index.following(first.saved.line, first.entry) : []),
        ],
        clashes.filter(({ ruling }) => ruling).map(({ game, ruling, saved, entry }) => [game, ruling, saved, entry]),
      );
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

  async backUp() {
    const held = await Promise.all(this.games.map((game) => holdings(game)));
    saveFile("backup", Object.fromEntries(this.games.map((game, at) => [game, held[at]])));
    const counts = Object.keys(held[0]).map((kind) => [kind, held.flatMap((each) => each[kind]).length]);
    this.last = `Backed up ${counted(Object.fromEntries(counts)) || "an empty library"}.`;
  }

  /** Throws a Refused before anything is changed, if any of the file is unsound. */
  async restore(file, progress) {
    const merge = new Merge();
    for (const [game, parts] of partsOf(await parsed(file), this.games)) {
      const held = await holdings(game);
      merge.take(game, held, await entriesOf(game, parts, held, progress), Object.entries(parts.rulings));
    }
    await this.#merge(merge);
  }

  async #merge({ summary, changes, rulings, clashes }) {
    if (changes.length || rulings.length) await this.#change(summary, changes, rulings);
    const unsettled = new Map([...this.clashes, ...clashes].map((clash) => [JSON.stringify(clash), clash]));
    Object.assign(this, { clashes: [...unsettled.values()], last: summary });
  }

  async #change(title, changes, rulings = []) {
    await this.#write(changes);
    for (const [game, name, , after] of rulings) rememberRulings(game, [[name, after]]);
    this.steps.push({ title, changes, rulings });
    this.last = title;
  }

  async #write(changes) {
    await this.library.change(changes);
    this.index = this.index.after(changes.filter(([, , game = this.game]) => game === this.game));
  }
}

// Keeps a game's history in IndexedDB. Each save writes only what changed.
import { openDB } from "idb";
import { History } from "./history.js";

const VERSION = 1;
const RECORDS = "records";

export class Conflict extends Error {}

/**
 * Keys are [game, shelf, "head"], [game, shelf, "step", n] and [game, shelf, "log", n].
 * The highest shelf is in use. One that cannot be read is left as it is, and play goes on on the next.
 */
export class Store {
  shelf = 0;
  revision = null;

  constructor(name, game) {
    this.name = name;
    this.game = game;
  }

  async database() {
    // Opened at whatever version it has, and again after Safari drops the connection of a sleeping tab.
    const lost = () => {
      this.opened?.close();
      this.opened = null;
    };
    this.opened ??= await openDB(this.name, undefined, {
      upgrade: (database) => database.createObjectStore(RECORDS),
      blocking: lost,
      terminated: lost,
    });
    return this.opened;
  }

  close() {
    this.opened?.close();
    this.opened = null;
  }

  /** The saved history. `readable` is given it, to try its contents. */
  async load(readable) {
    const { store } = (await this.database()).transaction(RECORDS);
    const top = await store.openKeyCursor(within([this.game]), "prev");
    this.shelf = top?.key[1] ?? 0;
    this.revision = null;
    if (!top) return new History();
    const range = within([this.game, this.shelf]);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    const history = Object.assign(new History(), { steps: new Map(), unsaved: { step: Infinity, entry: Infinity } });
    let head;
    for (const [index, [, , kind, number]] of keys.entries()) {
      if (kind === "head") head = values[index];
      else (kind === "step" ? history.steps : history.log).set(number, values[index]);
    }
    Object.assign(history, { first: head?.first, cursor: head?.cursor, last: head?.last });
    if (head?.version === VERSION && history.whole && (await readable(history))) {
      this.revision = head.revision;
      return history;
    }
    this.shelf += 1;
    return new History();
  }

  async changedElsewhere() {
    const head = await (await this.database()).get(RECORDS, [this.game, this.shelf, "head"]);
    return (head?.revision ?? null) !== this.revision;
  }

  /** Saves all or nothing. Throws a Conflict if another tab has saved since this one last looked. */
  async save(history) {
    const { store, done } = (await this.database()).transaction(RECORDS, "readwrite");
    const key = (...rest) => [this.game, this.shelf, ...rest];
    const writes = [done];
    let unsaved;
    try {
      const head = await store.get(key("head"));
      if ((head?.revision ?? null) !== this.revision) throw new Conflict();
      const { first, cursor, last, steps, log } = history;
      ({ unsaved } = history);
      history.unsaved = { step: Infinity, entry: Infinity };
      const keep = (kind, records, from, to, changed) => {
        writes.push(store.delete(IDBKeyRange.bound(key(kind, -1), key(kind, from), false, true)));
        writes.push(store.delete(IDBKeyRange.bound(key(kind, to), key(kind, Infinity))));
        for (let n = Math.max(from, changed); n < to; n++) writes.push(store.put(records.get(n), key(kind, n)));
      };
      keep("step", steps, first, last + 1, unsaved.step);
      keep("log", log, steps.get(first).from, steps.get(last).to, unsaved.entry);
      const revision = crypto.getRandomValues(new Uint32Array(2)).join("-");
      writes.push(store.put({ version: VERSION, revision, first, cursor, last }, key("head")));
      store.transaction.commit?.();
      await Promise.all(writes);
      this.revision = revision;
    } catch (error) {
      if (unsaved) history.unsaved = { step: 0, entry: 0 };
      abandon(store.transaction);
      await Promise.allSettled(writes);
      throw error;
    }
  }

  /** Everything on the shelves that could not be read, as [key, value]. */
  async unreadable() {
    const range = IDBKeyRange.bound([this.game], [this.game, this.shelf]);
    const { store } = (await this.database()).transaction(RECORDS);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, index) => [key, values[index]]);
  }
}

// An array sorts after any number or text, so this spans every key that starts with the prefix.
const within = (prefix) => IDBKeyRange.bound(prefix, [...prefix, []]);

function abandon(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has already ended.
  }
}

// Keeps a game's history in IndexedDB. Each save writes only what changed.
import { database, RECORDS } from "../common/database.js";
import { History } from "./history.js";

const VERSION = 1;

/** Another tab has saved since this one last looked. */
export class Conflict extends Error {}

/** What is stored is not a later state of this tab's fight, so neither may replace the other unasked. */
export class DifferentFight extends Error {
  message = "a different fight is stored here";
}

/**
 * Keys are [game, generation, "head"], [game, generation, "step", n] and [game, generation, "log", n].
 * The highest generation is in use. One that cannot be read is left as it is, and play goes on on the next.
 * A revision is "<history>-<save>": the first part stays the same through all the saves of one history.
 */
export class Store {
  generation = 0;
  revision = null;
  /** The revision of the last try to save, which may have got through although its connection died. */
  #tried;

  constructor(name, game) {
    this.database = database(name);
    this.game = game;
  }

  /** The saved history. `readable` is given it, to try its contents. */
  async load(readable) {
    const { generation, records } = await this.database.use(async (connection) => {
      const { store } = connection.transaction(RECORDS);
      const generation = await this.#top(store);
      return { generation, records: await read(store, within([this.game, generation ?? 0])) };
    });
    const history = Object.assign(new History(), { steps: new Map(), unsaved: { step: Infinity, entry: Infinity } });
    let head;
    for (const [[, , kind, number], value] of records) {
      if (kind === "head") head = value;
      else (kind === "step" ? history.steps : history.log).set(number, value);
    }
    Object.assign(history, { first: head?.first, cursor: head?.cursor, last: head?.last });
    const good = head?.version === VERSION && history.whole && (await readable(history));
    this.generation = good ? generation : (generation ?? -1) + 1;
    this.revision = good ? head.revision : null;
    return good ? history : new History();
  }

  /** Resolves to the text of the stored fight as it now stands, if there is one, without reading its past. */
  present() {
    return this.database.use(async (connection) => {
      const { store } = connection.transaction(RECORDS);
      const generation = (await this.#top(store)) ?? 0;
      const head = await store.get([this.game, generation, "head"]);
      return head?.version === VERSION ? (await store.get([this.game, generation, "step", head.cursor]))?.fight : null;
    });
  }

  /** Resolves to whether this tab's saves have been erased. Throws as `save` does if another tab has saved. */
  erased() {
    return this.database.use((connection) => this.#erased(connection.transaction(RECORDS).store));
  }

  /** Saves all or nothing. Throws a Conflict or a DifferentFight if another tab has saved. */
  save(history) {
    return this.database.use(async (connection) => {
      const { store, done } = connection.transaction(RECORDS, "readwrite");
      const writes = [done];
      try {
        if (await this.#erased(store)) history.unsaved = { step: 0, entry: 0 };
        this.#write(store, history, writes);
        await Promise.all(writes);
        this.revision = this.#tried;
      } catch (error) {
        history.unsaved = { step: 0, entry: 0 };
        abandon(store.transaction);
        await Promise.allSettled(writes);
        throw error;
      }
    });
  }

  /** Everything on the generations that could not be read, as [key, value]. */
  unreadable() {
    const range = IDBKeyRange.bound([this.game], [this.game, this.generation]);
    return this.database.use((connection) => read(connection.transaction(RECORDS).store, range));
  }

  async #top(store) {
    return (await store.openKeyCursor(within([this.game]), "prev"))?.key[1];
  }

  async #erased(store) {
    const top = await this.#top(store);
    if (top === undefined) this.generation = 0;
    // A tab that found only unreadable generations has yet to write its own.
    if (top === undefined || (top < this.generation && !this.revision)) return Boolean(this.revision);
    const revision = (await store.get([this.game, top, "head"]))?.revision;
    if (top === this.generation && revision && [this.revision, this.#tried].includes(revision)) return false;
    throw this.revision && origin(revision) !== origin(this.revision) ? new DifferentFight() : new Conflict();
  }

  #write(store, history, writes) {
    const key = (...rest) => [this.game, this.generation, ...rest];
    const { first, cursor, last, steps, log, unsaved } = history;
    history.unsaved = { step: Infinity, entry: Infinity };
    const keep = (kind, records, from, to, changed) => {
      writes.push(store.delete(IDBKeyRange.bound(key(kind, -1), key(kind, from), false, true)));
      writes.push(store.delete(IDBKeyRange.bound(key(kind, to), key(kind, Infinity))));
      for (let n = Math.max(from, changed); n < to; n++) writes.push(store.put(records.get(n), key(kind, n)));
    };
    keep("step", steps, first, last + 1, unsaved.step);
    keep("log", log, steps.get(first).from, steps.get(last).to, unsaved.entry);
    const [one, other] = crypto.getRandomValues(new Uint32Array(2));
    this.#tried = `${this.revision ? origin(this.revision) : one}-${other}`;
    writes.push(store.put({ version: VERSION, revision: this.#tried, first, cursor, last }, key("head")));
    store.transaction.commit?.();
  }
}

const origin = (revision) => String(revision).split("-")[0];

// An array sorts after any number or text, so this spans every key that starts with the prefix.
const within = (prefix) => IDBKeyRange.bound(prefix, [...prefix, []]);

async function read(store, range) {
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return keys.map((key, index) => [key, values[index]]);
}

function abandon(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has already ended.
  }
}

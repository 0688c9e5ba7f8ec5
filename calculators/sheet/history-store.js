// Keeps a history in the store. Each save writes only what changed.
import { Store, WriteConflict } from "../common/store.js";
import { History, randomId } from "./history.js";

/** @import { Records } from "../common/store.js" */

const VERSION = 1;

/**
 * The history under one key: a game's name for its running fight, or any other text.
 *
 * Records are at [key, generation, "head"], [key, generation, "step", n] and [key, generation, "log", n].
 * The highest generation is in use. One that cannot be read is left as it is, and play goes on in the next.
 * A revision is "<history>-<save>": the first part stays the same through all the saves of one history.
 */
export class HistoryStore extends Store {
  generation = 0;
  /** @type {string | null} */
  revision = null;
  /** Whether the last conflict was with another history altogether, and not a later state of this one. */
  foreign = false;
  /** The revision of the last try to save, which may have got through although its connection died. */
  #tried = "";

  /** @param {string} key */
  constructor(key) {
    super("fights");
    this.key = key;
  }

  /** The saved history, or an empty one. @param {(history: History) => Promise<boolean>} readable */
  async load(readable) {
    const found = await this.read((records) => this.#find(records));
    return this.#adopt(found, found.sound && (await readable(found.history)));
  }

  /** The stored fight's text as it now stands, and its revision, without reading its past. @param {Records} [records] */
  async present(records) {
    /** @type {(records: Records) => Promise<{fight: string | null, revision: string | null, step?: import("./history.js").Step}>} */
    const look = async (records) => {
      const generation = (await this.#top(records)) ?? 0;
      const head = await records.get([this.key, generation, "head"]);
      const step = head?.version === VERSION && (await records.get([this.key, generation, "step", head.cursor]));
      return { fight: step?.fight ?? null, revision: head?.revision ?? null, step: step || undefined };
    };
    return records ? look(records) : this.read(look);
  }

  /** The stored fight's text and the end of its log, of which `recent` entries are its last step's. @param {number} most */
  latest(most) {
    return this.read(async (records) => {
      const { fight, step } = await this.present(records);
      const { from = 0, to = 0 } = step ?? {};
      const key = [this.key, (await this.#top(records)) ?? 0];
      const count = Math.min(most, to - from);
      const reading = Array.from({ length: count }, (_, index) => records.get([...key, "log", to - count + index]));
      const entries = /** @type {py.fight.Entry[]} */ (await Promise.all(reading));
      const before = await records.get([...key, "step", ((await records.get([...key, "head"]))?.cursor ?? 0) - 1]);
      return { fight, entries, recent: to - (before?.to ?? from) };
    });
  }

  /** Resolves to whether this tab's saves have been erased. Throws a WriteConflict if another tab has saved. */
  erased() {
    return this.read((records) => this.#erased(records));
  }

  /**
   * Saves all or nothing, with whatever `alongside` writes first. Throws a WriteConflict if another tab has saved.
   * @type {(history: History, alongside?: (records: Records) => Promise<void>) => Promise<void>}
   */
  async save(history, alongside) {
    let tries = 0;
    try {
      await this.write(async (records) => {
        if ((await this.#erased(records)) || tries++) history.unsaved = { step: 0, entry: 0 };
        await alongside?.(records);
        this.#put(records, history);
      });
      this.revision = this.#tried;
    } catch (error) {
      history.unsaved = { step: 0, entry: 0 };
      throw error;
    }
  }

  /** Changes what is stored, as a part of a write. @type {(records: Records, change: (history: History) => unknown) => Promise<void>} */
  async alter(records, change) {
    const found = await this.#find(records);
    const history = this.#adopt(found, found.sound);
    change(history);
    this.#put(records, history);
  }

  /** The records of the generations that could not be read. */
  async unreadable() {
    const all = await this.read((records) => records.under([this.key]));
    return all.filter(([[, generation]]) => Number(generation) < this.generation);
  }

  /** @param {Records} records */
  async #top(records) {
    return /** @type {number | undefined} */ ((await records.lastKey([this.key]))?.[1]);
  }

  /** @param {Records} records */
  async #find(records) {
    const generation = await this.#top(records);
    const history = new History();
    history.steps.clear();
    history.unsaved = { step: Infinity, entry: Infinity };
    let head;
    for (const [[, , kind, number], value] of await records.under([this.key, generation ?? 0])) {
      if (kind === "head") head = value;
      else (kind === "step" ? history.steps : history.log).set(Number(number), value);
    }
    [history.first, history.cursor, history.last] = [head?.first, head?.cursor, head?.last];
    const sound = head?.version === VERSION && history.whole;
    return { generation: generation ?? -1, history, revision: head?.revision, sound };
  }

  /** @type {(found: {generation: number, history: History, revision: string}, good: boolean) => History} */
  #adopt({ generation, history, revision }, good) {
    this.generation = good ? generation : generation + 1;
    this.revision = good ? revision : null;
    return good ? history : new History();
  }

  /** @param {Records} records */
  async #erased(records) {
    const top = await this.#top(records);
    if (top === undefined) this.generation = 0;
    // A tab that found only unreadable generations has yet to write its own.
    if (top === undefined || (top < this.generation && !this.revision)) return Boolean(this.revision);
    const revision = (await records.get([this.key, top, "head"]))?.revision;
    if (top === this.generation && revision && [this.revision, this.#tried].includes(revision)) return false;
    this.foreign = this.revision !== null && historyOf(revision) !== historyOf(this.revision);
    throw new WriteConflict("a different fight is stored here");
  }

  /** @type {(records: Records, history: History) => void} */
  #put(records, history) {
    /** @param {(string | number)[]} rest */
    const key = (...rest) => [this.key, this.generation, ...rest];
    /** @type {(kind: string, values: Map<number, unknown>, from: number, to: number, changed: number) => void} */
    const keep = (kind, values, from, to, changed) => {
      records.delete(IDBKeyRange.bound(key(kind, -1), key(kind, from), false, true));
      records.delete(IDBKeyRange.bound(key(kind, to), key(kind, Infinity)));
      for (let n = Math.max(from, changed); n < to; n++) records.put(key(kind, n), values.get(n));
    };
    const { first, cursor, last, unsaved } = history;
    history.unsaved = { step: Infinity, entry: Infinity };
    keep("step", history.steps, first, last + 1, unsaved.step);
    keep("log", history.log, history.step(first).from, history.step(last).to, unsaved.entry);
    this.#tried = `${this.revision ? historyOf(this.revision) : randomId()}-${randomId()}`;
    records.put(key("head"), { version: VERSION, revision: this.#tried, first, cursor, last });
  }
}

/** @param {unknown} revision */
const historyOf = (revision) => String(revision).split("-")[0];

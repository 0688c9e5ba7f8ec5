// The one store for all that players save: whole writes, news of them for other tabs, and why one failed.
import { unwrap } from "idb";
import { RECORDS, withDatabase } from "./database.js";
import { scoped } from "./site.js";

/** @typedef {(string | number)[]} Key */

/** Another tab has written since this one last read, so writing would replace something unseen. */
export class WriteConflict extends Error {}

/** @type {Record<string, string>} */
const CAUSES = {
  QuotaExceededError: "this device's storage is full",
  SecurityError: "this browser blocks cookies and site data",
};

/** Why storage failed, in words. @param {unknown} error */
export const causeOf = (error) =>
  error instanceof Error ? (CAUSES[error.name] ?? (error.message || error.name)) : String(error);

/** @type {Promise<boolean> | undefined} */
let persistent;

/** Asks the browser, once, never to erase the site's data by itself. Resolves to whether it has agreed. */
export const isPersistent = () => (persistent ??= Promise.resolve(navigator.storage?.persist?.()).catch(() => false));

/** Every user of a database makes a `Store` of their own, and hears of the others' writes. */
export class Store {
  #id = Math.random();

  /** @param {"fights" | "characters"} name */
  constructor(name) {
    this.name = scoped(name);
  }

  /** @type {<Result>(task: (records: Records) => Promise<Result>) => Promise<Result>} */
  read(task) {
    return withDatabase(this.name, (connection) => task(new Records(connection.transaction(RECORDS).store)));
  }

  /**
   * Makes all of a task's writes, or none if it throws. It may await nothing but `records`, and may be run again.
   * @param {(records: Records) => Promise<void>} task
   * @param {IDBTransactionDurability} [durability]
   */
  async write(task, durability) {
    await withDatabase(this.name, async (connection) => {
      const transaction = connection.transaction(RECORDS, "readwrite", { durability });
      const writing = task(new Records(transaction.store)).then(
        () => transaction.commit?.(),
        (error) => {
          if (!transaction.error) transaction.abort();
          throw error;
        },
      );
      await Promise.all([writing, transaction.done]);
    });
    const channel = new BroadcastChannel(this.name);
    channel.postMessage(this.#id);
    channel.close();
    isPersistent();
  }

  /** Calls `changed` after each write by anybody else. @type {(changed: () => unknown, signal?: AbortSignal) => void} */
  watch(changed, signal) {
    const channel = new BroadcastChannel(this.name);
    channel.onmessage = ({ data }) => data === this.#id || changed();
    signal?.addEventListener("abort", () => channel.close());
    // A phone delivers no messages to a tab that is asleep.
    document.addEventListener("visibilitychange", () => document.hidden || changed(), { signal });
  }
}

/** A database's records, within one transaction. What is read is unchecked. */
export class Records {
  #store;

  /** @param {import("idb").IDBPObjectStore<unknown, ["records"], "records", "readonly" | "readwrite">} store */
  constructor(store) {
    this.#store = store;
  }

  /** @param {Key} key */
  get(key) {
    return this.#store.get(key);
  }

  /** The records whose keys begin with a prefix, in order. @type {(prefix: Key) => Promise<[Key, any][]>} */
  async under(prefix) {
    const range = startingWith(prefix);
    const [keys, values] = await Promise.all([this.#store.getAllKeys(range), this.#store.getAll(range)]);
    return keys.map((key, index) => [/** @type {Key} */ (key), values[index]]);
  }

  /** The highest key that begins with a prefix. @param {Key} prefix */
  async lastKey(prefix) {
    return /** @type {Key | undefined} */ ((await this.#store.openKeyCursor(startingWith(prefix), "prev"))?.key);
  }

  /** @type {(key: Key, value: unknown) => void} */
  put(key, value) {
    unwrap(this.#store).put(value, key);
  }

  /** @param {Key | IDBKeyRange} keys */
  delete(keys) {
    unwrap(this.#store).delete(keys);
  }
}

/** An array sorts after any number or text, so this spans every key with the prefix. @param {Key} prefix */
const startingWith = (prefix) => IDBKeyRange.bound(prefix, [...prefix, []]);

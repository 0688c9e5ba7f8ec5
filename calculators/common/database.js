// An IndexedDB database with one store, `records`, that is opened again whenever its connection fails.
import { openDB } from "idb";

export const RECORDS = "records";
const PAUSES_MS = [50, 300];
// Safari has been known never to answer a request to open.
const PATIENCE_MS = 5000;

const databases = new Map();

/** One for each name, as a connection stays open, and in memory, long after the page that asked for it. */
export function database(name) {
  if (!databases.has(name)) databases.set(name, new Database(name));
  return databases.get(name);
}

class Database {
  #opening;

  constructor(name) {
    this.name = name;
  }

  /** Resolves to what the task does with the connection. It is run again on a new one if the browser fails it. */
  async use(task) {
    for (const pause of [...PAUSES_MS, null]) {
      try {
        this.#opening ??= this.#open();
        return await task(await inTime(this.#opening));
      } catch (error) {
        if (!(error instanceof DOMException)) throw error;
        this.#close();
        if (!pause || error.name === "TimeoutError") throw error;
        await new Promise((done) => setTimeout(done, pause));
      }
    }
  }

  #close() {
    this.#opening?.then((connection) => connection.close()).catch(() => {});
    this.#opening = null;
  }

  // At whatever version it has.
  async #open() {
    return openDB(this.name, undefined, {
      upgrade: (connection) => connection.createObjectStore(RECORDS),
      blocking: () => this.#close(),
    });
  }
}

function inTime(opening) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("Storage did not answer", "TimeoutError")), PATIENCE_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

// The connection to an IndexedDB database with one object store, opened again whenever it fails.
import { openDB } from "idb";

export const RECORDS = "records";
const PAUSES_MS = [50, 300];
// Safari has been known never to answer a request to open.
const PATIENCE_MS = 5000;

/** They stay open long after the page that asked for them. @type {Map<string, Promise<import("idb").IDBPDatabase>>} */
const connections = new Map();

/**
 * Resolves to what the task does with a database. It is run again on a new connection if the browser fails it.
 * @type {<Result>(name: string, task: (connection: import("idb").IDBPDatabase) => Promise<Result>) => Promise<Result>}
 */
export async function withDatabase(name, task) {
  for (let tries = 0; ; tries++) {
    try {
      return await task(await inTime(connections.get(name) ?? open(name)));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      close(name);
      if (tries === PAUSES_MS.length || error.name === "TimeoutError") throw error;
      await new Promise((done) => setTimeout(done, PAUSES_MS[tries]));
    }
  }
}

/** Opens a database at whatever version it has. @param {string} name */
function open(name) {
  const opening = openDB(name, undefined, {
    upgrade: (connection) => connection.createObjectStore(RECORDS),
    blocking: () => close(name),
  });
  connections.set(name, opening);
  return opening;
}

/** @param {string} name */
function close(name) {
  const opening = connections.get(name);
  connections.delete(name);
  opening?.then((connection) => connection.close()).catch(() => {});
}

/** @type {<Result>(opening: Promise<Result>) => Promise<Result>} */
function inTime(opening) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("Storage did not answer", "TimeoutError")), PATIENCE_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

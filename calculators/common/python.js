// Python in PyScript workers. A request's answer depends on the request alone, so a lost worker loses nothing.
import { download, startWorker } from "./pyscript.js";
import { root } from "./site.js";

const IDLE_MS = 100;
/** How long a worker may take over a request before it is replaced, and how long its replacement may. */
const PATIENCE_MS = [5000, 30000];

/** Our Python raised an exception, in a fresh interpreter too. Any other error means that it could not be asked. */
export class PythonError extends Error {
  name = "PythonError";
}

/** What was sent cannot be used. The message says why, in words for the player. */
export class Refused extends PythonError {
  /** @param {string} message */
  constructor(message, field = "") {
    super(message);
    this.field = field;
  }
}

/** An interpreter of its own, started by the first request. */
export class Python {
  /** @type {ReturnType<typeof startWorker> | null} */
  #worker = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #stopping = new AbortController();
  #idle = 0;

  constructor(patience = PATIENCE_MS) {
    this.patience = patience;
  }

  /**
   * Resolves to the reply of the handler in calculators/routes.py. Requests are answered in order.
   * @template {keyof py.Routes} Kind
   * @param {Kind} kind
   * @param {{name: string, prefix?: string, fresh?: boolean}} from The widget that asks.
   * @param {py.Routes[Kind]["request"]} request
   * @returns {Promise<py.Routes[Kind]["reply"]>}
   */
  async ask(kind, from, request) {
    const text = wellFormed({ ...request, kind, from: { root, prefix: "", ...from } });
    const { signal } = this.#stopping;
    /** @param {string[]} more */
    const answer = (more) => {
      const load = () => this.load(kind, from.name.split("/")[0], more);
      const [first, second] = this.patience.map((patience) => () => this.#attempt(load, text, patience, signal));
      return first().catch(second);
    };
    const asking = this.#queue.then(() => answer([])).then((reply) => (reply.needs ? answer(reply.needs) : reply));
    this.#queue = asking.catch(() => {});
    const reply = await asking;
    if (reply.fault) throw new Refused(reply.fault, reply.field);
    return reply;
  }

  /**
   * Starts the interpreter, and puts into it the packs that a kind of request needs.
   * @param {keyof py.Routes} kind
   * @param {string} game
   * @param {string[]} more Packs that Python has asked for besides.
   */
  async load(kind, game, more = []) {
    const packs = [...BUILD.packs[kind], ...more].map((name) => name.replace("*", game));
    this.#worker ??= startWorker();
    const starting = this.#worker;
    const files = Promise.all(packs.map(download));
    const ready = starting.then((worker) => worker.ready);
    ready.catch(() => this.#worker === starting && this.#end());
    const [worker, contents] = await Promise.all([ready, files]);
    worker.packs ??= new Set();
    for (const [index, name] of packs.entries()) {
      // Not awaited: the worker takes its messages in order.
      if (!worker.packs.has(name)) worker.sync.install(contents[index]);
      worker.packs.add(name);
    }
    return worker;
  }

  /** Ends the worker at once, and rejects what is unanswered with an AbortError. A later request starts another. */
  stop() {
    this.#stopping.abort();
    this.#stopping = new AbortController();
    this.#end();
  }

  #end() {
    this.#worker?.then((worker) => worker.terminate()).catch(() => {});
    this.#worker = null;
  }

  /** @type {(load: () => ReturnType<Python["load"]>, text: string, patience: number, signal: AbortSignal) => Promise<any>} */
  async #attempt(load, text, patience, signal) {
    signal.throwIfAborted();
    /** @type {(reason: unknown) => void} */
    let reject;
    /** @type {Promise<never>} */
    const lost = new Promise((_, fail) => (reject = fail));
    const stopped = () => reject(signal.reason);
    signal.addEventListener("abort", stopped);
    clearTimeout(this.#idle);
    let timer;
    try {
      const worker = await Promise.race([load(), lost]);
      timer = setTimeout(() => reject(new Error("Python did not answer")), patience);
      const reply = worker.sync.handle(text).catch((error) => Promise.reject(new PythonError(error.message)));
      const answer = parsed(await Promise.race([reply, lost]));
      // MicroPython collects garbage as a call begins. An empty call between taps keeps that out of the next.
      this.#idle = setTimeout(() => worker.sync.rest(), IDLE_MS);
      return answer;
    } catch (error) {
      if (timer && !signal.aborted) this.#end();
      throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", stopped);
    }
  }
}

/** The one that the page's widgets share. */
export const python = new Python();

/** @param {string} text */
function parsed(text) {
  const end = text.indexOf("\n");
  return { ...JSON.parse(text.slice(0, end)), html: text.slice(end + 1) };
}

/** Half an emoji would reach MicroPython as an escape that it cannot turn back into text. @param {object} request */
const wellFormed = (request) =>
  JSON.stringify(request).replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (found) => (found.length > 2 ? "\ufffd" : found));

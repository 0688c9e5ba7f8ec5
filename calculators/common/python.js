// Python in PyScript workers. A request's answer depends on the request alone, so a lost worker loses nothing.
import { element } from "./elements.js";
import { asset, root } from "./site.js";

const UNUSED_PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];
const IDLE_MS = 100;
/** How long a worker may take over a request before it is replaced, and how long its replacement may. */
const PATIENCE_MS = [5000, 30000];

const BRIDGE = `
def handle(request):
    from calculators.page import exchange
    return exchange(request)

def rest():
    pass

__export__ = ["handle", "rest"]
`;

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
  #worker;
  #queue = Promise.resolve();
  #stopping = new AbortController();
  #idle;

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
    const load = () => this.load(kind, from.name.split("/")[0]);
    const attempt = (patience) => this.#attempt(load, text, patience, signal);
    const asking = this.#queue.then(() => attempt(this.patience[0]).catch(() => attempt(this.patience[1])));
    this.#queue = asking.catch(() => {});
    const reply = await asking;
    if (reply.fault) throw new Refused(reply.fault, reply.field);
    return reply;
  }

  /** Starts the interpreter, and puts into it the packs that a kind of request needs. */
  async load(kind, game) {
    const packs = BUILD.packs[kind].map((name) => name.replace("*", game));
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

  async #attempt(load, text, patience, signal) {
    signal.throwIfAborted();
    const { promise: lost, reject } = withResolvers();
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

function parsed(text) {
  const end = text.indexOf("\n");
  return { ...JSON.parse(text.slice(0, end)), html: text.slice(end + 1) };
}

function withResolvers() {
  const made = {};
  made.promise = new Promise((resolve, reject) => Object.assign(made, { resolve, reject }));
  return made;
}

let pyscript;
const awaitingWorker = [];

async function startWorker() {
  pyscript ??= loadPyScript();
  await Promise.all([pyscript, fetchInterpreter()]);
  // So that this and loading PyScript are two short tasks, not one long one.
  await new Promise((done) => setTimeout(done));
  const script = element("script", { type: BUILD.scriptType }, BRIDGE);
  script.toggleAttribute("worker");
  document.body.append(script);
  const worker = await new Promise((resolve) => awaitingWorker.push(resolve));
  script.remove();
  return worker;
}

/** The worker would ask for these one after another. It finds them in the browser's cache instead. */
async function fetchInterpreter() {
  if (navigator.serviceWorker?.controller) return;
  await Promise.all(BUILD.interpreter.map(async (file) => (await fetch(root + file)).blob()));
}

async function loadPyScript() {
  // PyScript opens a database that we never use, which a browser that stores nothing refuses.
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof DOMException || event.reason instanceof Event) event.preventDefault();
  });
  // It fetches every plugin for a type of script that has no config, so both types get one.
  for (const type of ["mpy", "py"]) {
    const config = { plugins: UNUSED_PLUGINS.map((name) => `!${name}`), sync_main_only: true };
    if (type === BUILD.scriptType) config.interpreter = root + BUILD.interpreter[0];
    document.body.append(element(`${type}-config`, { hidden: true }, JSON.stringify(config)));
  }
  const { hooks } = await import(root + BUILD.pyscript);
  hooks.main.onWorker.add((_, worker) => awaitingWorker.shift()?.(worker));
  hooks.worker.onReady.add(offerInstall);
}

/** PyScript sends this to the worker as text, so it can use nothing else in this file. See sitegen/packs.py. */
function offerInstall({ interpreter: { FS } }, { sync }) {
  sync.install = (pack) => {
    let at = pack.indexOf(10) + 1;
    const folders = new Set();
    for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
      const file = `${FS.cwd()}/${path}`;
      const folder = file.slice(0, file.lastIndexOf("/"));
      if (!folders.has(folder)) FS.mkdirTree(folder);
      folders.add(folder);
      FS.writeFile(file, pack.subarray(at, at + size), { canOwn: true });
      at += size;
    }
  };
}

// Kept in the page, so that a further worker needs no download.
const downloads = new Map();

function download(name) {
  const unpacked = async () => {
    const response = await fetch(asset(`${name}.pack`));
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    return new Uint8Array(await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  };
  if (!downloads.has(name)) {
    downloads.set(name, unpacked());
    downloads.get(name).catch(() => downloads.delete(name));
  }
  return downloads.get(name);
}

// Half an emoji would reach MicroPython as an escape that it cannot turn back into text.
const wellFormed = (request) =>
  JSON.stringify(request).replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (found) => (found.length > 2 ? "\ufffd" : found));

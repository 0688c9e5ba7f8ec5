// Starts PyScript once, when the first widget asks, and feeds it our Python.
import { asset, root } from "./site.js";

const UNUSED_PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

let started;
const packs = new Map();

function start() {
  return new Promise((resolve, reject) => {
    // PyScript reports a failed download of the interpreter in no other way.
    addEventListener("unhandledrejection", (event) => {
      // It also opens a database that we never use, which a browser that stores nothing refuses.
      if (event.reason instanceof DOMException || event.reason instanceof Event) event.preventDefault();
      else reject(event.reason);
    });
    const script = document.createElement("script");
    script.type = BUILD.scriptType;
    script.textContent = "pass";
    const config = { interpreter: root + BUILD.interpreter, plugins: UNUSED_PLUGINS.map((name) => `!${name}`) };
    script.setAttribute("config", JSON.stringify(config));
    document.body.append(script);
    import(root + BUILD.pyscript)
      .then(({ hooks }) => hooks.main.onReady.add(({ interpreter }) => resolve(interpreter)))
      .catch(reject);
  });
}

async function install(name) {
  const response = await fetch(asset(`${name}.json`));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  const [pack, { FS }] = await Promise.all([response.json(), started]);
  for (const [path, source] of Object.entries(pack.files)) {
    const file = `${FS.cwd()}/${path}`;
    FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    // A precompiled Pyodide build sends bytecode, in base64.
    FS.writeFile(file, path.endsWith(".pyc") ? Uint8Array.from(atob(source), (byte) => byte.charCodeAt(0)) : source);
  }
  return pack.rules;
}

let handle;

/** Resolves to `ask`, which sends Python a request, and the addresses of the packs' rules. */
export async function python(names) {
  started ??= start();
  for (const name of names) if (!packs.has(name)) packs.set(name, install(name));
  const [interpreter, ...rules] = await Promise.all([started, ...names.map((name) => packs.get(name))]);
  if (!handle) {
    interpreter.runPython("from calculators.page import handle");
    handle = interpreter.globals.get("handle");
  }
  return { ask: (request) => JSON.parse(handle(wellFormed(request))), rules: Object.assign({}, ...rules) };
}

// Half an emoji would reach MicroPython as an escape that it cannot turn back into text.
const wellFormed = (request) =>
  JSON.stringify(request).replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (found) => (found.length > 2 ? "\ufffd" : found));

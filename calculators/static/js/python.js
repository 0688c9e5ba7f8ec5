// Starts PyScript once, when the first widget asks, and feeds it our Python.
import { element } from "./elements.js";
import { asset, root } from "./site.js";

const UNUSED_PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

const IDLE_MS = 100;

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
    // PyScript fetches every plugin for a type of script that has no config, so both types get one.
    for (const type of ["mpy", "py"]) {
      const config = { plugins: UNUSED_PLUGINS.map((name) => `!${name}`) };
      if (type === BUILD.scriptType) config.interpreter = root + BUILD.interpreter;
      document.body.append(element(`${type}-config`, { hidden: true }, JSON.stringify(config)));
    }
    document.body.append(element("script", { type: BUILD.scriptType }, "pass"));
    const ready = (script) => {
      // Running the script would only compile the `pyscript` package, which our Python never imports.
      script.runAsync = async () => {};
      resolve(script.interpreter);
    };
    import(root + BUILD.pyscript).then(({ hooks }) => hooks.main.onReady.add(ready)).catch(reject);
  });
}

async function install(name) {
  const response = await fetch(asset(`${name}.json`));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  const [pack, { FS }] = await Promise.all([response.json(), started]);
  const files = Object.entries(pack.files).map(([path, source]) => [`${FS.cwd()}/${path}`, source]);
  for (const folder of new Set(files.map(([file]) => file.slice(0, file.lastIndexOf("/"))))) FS.mkdirTree(folder);
  const encoder = new TextEncoder();
  for (const [file, source] of files) {
    // A precompiled Pyodide build sends bytecode, in base64.
    const bytes = file.endsWith(".pyc")
      ? Uint8Array.from(atob(source), (c) => c.charCodeAt(0))
      : encoder.encode(source);
    FS.writeFile(file, bytes, { canOwn: true });
  }
  return pack.rules;
}

let handle;
let tidy;

/** Resolves to `ask`, which sends Python a request, and the addresses of the packs' rules. */
export async function python(names) {
  started ??= start();
  for (const name of names) if (!packs.has(name)) packs.set(name, install(name));
  const [interpreter, ...rules] = await Promise.all([started, ...names.map((name) => packs.get(name))]);
  if (!handle) {
    interpreter.runPython("from calculators.page import handle");
    handle = interpreter.globals.get("handle");
    // MicroPython collects garbage as a call begins. An empty call between taps keeps that out of the next.
    let timer;
    tidy = () => {
      clearTimeout(timer);
      timer = setTimeout(() => interpreter.runPython(""), IDLE_MS);
    };
  }
  return { ask, rules: Object.assign({}, ...rules) };
}

const told = new Set();

function ask(request) {
  // Python keeps a widget's rules, as reading them again would cost a good part of each tap.
  const place = told.has(request.name) ? { ...request.place, rules: undefined } : request.place;
  const reply = JSON.parse(handle(wellFormed({ ...request, place })));
  told.add(request.name);
  tidy();
  return reply;
}

// Half an emoji would reach MicroPython as an escape that it cannot turn back into text.
const wellFormed = (request) =>
  JSON.stringify(request).replace(/\\\\|\\ud[89a-f][0-9a-f]{2}/g, (found) => (found.length > 2 ? "\ufffd" : found));

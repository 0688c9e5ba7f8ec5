// Answers page requests on the shipped MicroPython wasm. Reads {files, requests}; writes the replies.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const { files, requests } = JSON.parse(readFileSync(0, "utf8"));
const python = await loadMicroPython({ stdout: console.error });
for (const [path, code] of Object.entries(files)) {
  python.FS.mkdirTree(dirname(`/${path}`));
  python.FS.writeFile(`/${path}`, Buffer.from(code, "base64"));
}
python.runPython("from calculators.page import handle");
const handle = python.globals.get("handle");

function reply(request) {
  try {
    return JSON.parse(handle(JSON.stringify(request)));
  } catch (error) {
    return { crash: String(error.message ?? error) };
  }
}

process.stdout.write(JSON.stringify(requests.map(reply)));

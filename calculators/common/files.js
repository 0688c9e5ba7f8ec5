// Export and import. Python judges what a file says; this only gets it in and out of the browser.
import { inKeyOrder } from "./json.js";
import { python, Refused } from "./python.js";

const MAX_MEGABYTES = 20;
// A long log goes to Python in slices, so that its memory does not grow.
const SLICE = 100;

export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** The file's text, with the fight laid out for reading and a line for each entry of the log. */
export function exported({ log, ...save }) {
  const rest = { ...save, fight: inKeyOrder(JSON.stringify(save.fight)) };
  const entries = log.map((entry) => `\n    ${JSON.stringify(entry)}`).join(",");
  return `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "log": [${entries}\n  ]\n}\n`;
}

export function* slices(log) {
  for (let first = 0; first < log.length; first += SLICE) yield [first, log.slice(first, first + SLICE)];
}

/** A save's fight, as text of the current format, and its log. Throws a Refused that names the cause if it is unsound. */
export async function opened(name, save) {
  const isLog = Array.isArray(save?.log);
  const { fight } = await python.ask("open-save", { name }, { save: isLog ? { ...save, log: [] } : save });
  for (const [first, log] of slices(save.log)) await python.ask("check-fight", { name }, { fight: {}, first, log });
  return { fight: JSON.stringify(fight), entries: save.log };
}

/** What a JSON file holds. Throws a Refused that names the cause if it is anything else. */
export async function parsed(file) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) throw new Refused(`It is too large: the limit is ${MAX_MEGABYTES} MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Windows editors may save as UTF-16. The decoder drops a byte order mark.
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes).trim();
  if (!text) throw new Refused("It is empty.");
  let value;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Refused(whyNotJson(text, error));
  }
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refused("It is not UTF-8 text. If you edited it, save it as UTF-8.");
  }
  return value;
}

function whyNotJson(text, error) {
  if (!/^\{\s*("|$)/.test(text)) return "It is not JSON, so it is not a file that Rulespy exported.";
  const bare = text.replace(/\\./g, "").replace(/"[^"]*("|$)/g, "");
  const unclosed = bare.split(/[[{]/).length > bare.split(/[\]}]/).length;
  if (unclosed && !text.endsWith("\n}")) return "It is cut short.";
  return `Its JSON has a mistake, as from editing by hand (${error.message}).`;
}

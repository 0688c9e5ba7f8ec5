// Writes and reads the links that carry characters and matches. What follows `#` never reaches the host.
import { Refused } from "./python.js";
import { root } from "./site.js";

/** In characters. It also bounds what a link can unpack to. */
export const MAX_LINK = 32000;
const DAMAGED = "This link is cut short or altered, so nothing was taken from it. Ask for it again.";
// Base64 for addresses, then a letter, as chat programs leave a final `-` or `_` out of a link.
const PACKED = /^#([\w-]+)z\W*$/;
const PASTED = /:\/\/\S*\/((?:characters|match|sheet)\/[a-z-]+\/)([?#]\S+)/;

/**
 * The link to a page, such as `match/roanapur/`, that holds [name, text] pairs: as JSON, deflated with a checksum.
 * @type {(path: string, pairs: string[][]) => Promise<string>}
 */
export async function linkTo(path, pairs) {
  const packed = await through(new CompressionStream("deflate"), JSON.stringify(pairs)).arrayBuffer();
  const text = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `${root}${path}#${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

/**
 * The pairs of a link: those after `#`, or else its query, which people write by hand. Throws a Refused if it is damaged.
 * @type {(link: URL | Location) => Promise<string[][]>}
 */
export async function pairsIn({ href, hash, search }) {
  if (!href.includes("#") || isAnchor(hash)) return [...new URLSearchParams(search)];
  try {
    const [, text] = (hash.length <= MAX_LINK && hash.match(PACKED)) || [];
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
    /** @type {unknown[][]} */
    const pairs = await through(new DecompressionStream("deflate"), bytes).json();
    return pairs.map(([name, value]) => [String(name), String(value)]);
  } catch {
    throw new Refused(DAMAGED);
  }
}

/** Calls `opened` when another link to this page is opened, which loads no page. @type {(opened: () => unknown, signal: AbortSignal) => void} */
export function onNewLink(opened, signal) {
  const { pathname } = location;
  const isLink = () => location.pathname === pathname && location.hash && !isAnchor(location.hash);
  addEventListener("hashchange", () => isLink() && opened(), { signal });
}

/** @param {string} hash */
const isAnchor = (hash) => document.getElementById(hash.slice(1));

/** @type {(stream: GenericTransformStream, content: BlobPart) => Response} */
const through = (stream, content) => new Response(new Blob([content]).stream().pipeThrough(stream));

/** The texts that a link's pairs give under some names. @type {(pairs: string[][], ...names: string[]) => string[]} */
export const textsOf = (pairs, ...names) => pairs.flatMap(([name, text]) => (names.includes(name) ? [text] : []));

/**
 * The pairs of a link to this game that a tap has put in a Name box. On an iPhone, that is a link's only way into
 * the installed app. There are none if it is damaged, which the box then says.
 * @type {(tap: py.common.Tap, game: string) => Promise<string[][]>}
 */
export async function pastedPairs({ do: what, key, text }, game) {
  const link = what === "set" && key === "new-name" && text?.match(/https?:\/\/\S+/)?.[0];
  try {
    return link && new URL(link).pathname.endsWith(`/${game}/`) ? await pairsIn(new URL(link)) : [];
  } catch {
    return [];
  }
}

/**
 * Opens a link that is pasted into a widget's box of characters, as a tap on it would.
 * @type {(widget: HTMLElement, readInPlace?: string) => void} Links to the page `readInPlace` are left to the box.
 */
export function openPastedLinks(widget, readInPlace) {
  widget.addEventListener("beforeinput", (event) => {
    const [, page, content] = event.data?.match(PASTED) ?? [];
    if (!page || page === readInPlace || !(event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    location.assign(root + page + content);
  });
}

/** A Name box's tap, with a pasted link's stat lines as its text. @type {(tap: py.common.Tap, pairs: string[][]) => py.common.Tap} */
export function withLines(tap, pairs) {
  const lines = textsOf(pairs, "add");
  return lines.length ? { ...tap, text: lines.join("\n") } : tap;
}

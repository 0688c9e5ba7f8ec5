// Addresses that carry stat lines.
import { linesOf } from "../sheet/library-store.js";

// Punctuation is legal in a query as it is, and a shorter link makes a coarser QR code.
const query = (pairs) => String(new URLSearchParams(pairs)).replace(/%(2C|3A)/g, decodeURIComponent);
const under = (key, entries) => entries.flatMap(linesOf).map((line) => [key, line]);

/** The link that hands over some characters, or one encounter. */
export function shareLink(root, game, entries) {
  const named = entries[0].members ? [["encounter", entries[0].name]] : [];
  return `${root}characters/${game}/?${query([...named, ...under("add", entries)])}`;
}

/** What this page's address hands over, or null. */
export function sharedHere() {
  const given = new URLSearchParams(location.search);
  return given.has("add") ? { lines: given.getAll("add"), encounter: given.get("encounter") } : null;
}

export const matchLink = (root, game, party, encounter) =>
  `${root}match/${game}/?${query([...under("a", party), ...under("b", [encounter])])}`;

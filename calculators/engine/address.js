// A form's inputs in the page's address, and how a calculator tells its own address from a link.
import { MAX_TEXT } from "../common/patch.js";
import { device } from "../common/site.js";

const MAX_PAIRS = 1000;
// After this long, dice belong to an event that is over.
const SITTING_MINUTES = 120;
// Holds this device's mark, the time, any visit, and whether the rulings are a link's.
const OWN = "own";

export const minute = () => Math.floor(Date.now() / 60000);

/** The tap that clears dice last touched at a minute, if that is long ago. @param {unknown} time */
export const expiry = (time) => (minute() - Number(time) < SITTING_MINUTES ? undefined : { do: "expire" });

/** @param {string[][]} pairs */
export const encoded = (pairs) => `?${new URLSearchParams(pairs)}`.replaceAll("%2C", ",");

/** Cut one past Python's limits, so that it still refuses a link but is never handed megabytes. @param {string[][]} pairs */
export const limited = (pairs, longest = MAX_TEXT) =>
  pairs.slice(0, MAX_PAIRS).map((pair) => pair.map((part) => part.slice(0, longest)));

export const decoded = (query = "") => limited([...new URLSearchParams(query)]);

/** @param {string} ending A query, a hash or nothing. */
export function replaceAddress(ending) {
  try {
    history.replaceState(history.state, "", location.pathname + ending);
  } catch {
    // Safari refuses when a stepper is tapped very fast. The next tap catches up.
  }
}

/** @param {py.engine.Calculated} reply */
export function ownAddress({ address, state, untouched, other_rulings }) {
  if (untouched && !state.visit && !other_rulings) return "";
  const mark = device.get("mark") ?? Math.random().toString(36).slice(2, 7);
  device.set("mark", mark);
  // Once a link's numbers are the player's own, so are the rulings that it shares with their table.
  const pinned = state.pinned && (state.visit || other_rulings) ? "pinned" : "";
  const own = [mark, minute(), state.visit, pinned].join(".").replace(/\.+$/, "");
  return encoded([...address, [OWN, own]]);
}

/** The request that opens the address's query. @returns {py.Routes["calculate"]["request"]} */
export function openQuery() {
  const query = decoded(location.search);
  const [mark, time, visit, pinned] = new URLSearchParams(location.search).get(OWN)?.split(".") ?? [];
  if (!mark || mark !== device.get("mark")) return { query, origin: mark ? "address" : "link" };
  return { state: { pairs: query, pinned: Boolean(pinned), visit: visit ? "link" : null }, tap: expiry(time) };
}

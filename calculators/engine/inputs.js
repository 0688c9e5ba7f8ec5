// What a calculator remembers: its inputs on this device, and its own address in the browser's history.

import { MAX_TEXT } from "../common/patch.js";
import { device, tab } from "../common/site.js";

const MAX_PAIRS = 1000;
// After this long, dice belong to an event that is over.
const SITTING_MINUTES = 120;
// Tells the address that a calculator keeps for itself from a link: this device's mark, the time, and any visit.
const OWN = "own";

const minute = () => Math.floor(Date.now() / 60000);
const recent = (time) => minute() - time < SITTING_MINUTES;
const NEW_EVENT = [{ do: "new" }];

export const encoded = (pairs) => `?${new URLSearchParams(pairs)}`.replaceAll("%2C", ",");
export const decoded = (query) =>
  [...new URLSearchParams(query)].slice(0, MAX_PAIRS).map((pair) => pair.map((part) => part.slice(0, MAX_TEXT)));

export function rememberInputs(name, { inputs, state, unfinished }) {
  device.set(`inputs:${name}`, state.untouched ? null : inputs);
  tab.set(`played:${name}`, { time: minute(), unfinished });
}

/** The request that opens the player's own numbers. `resume` brings back a roll just finished, too. */
export function rememberedInputs(name, resume) {
  const pairs = device.pairs(`inputs:${name}`);
  const played = tab.get(`played:${name}`);
  const going = played && recent(played.time) && (resume || played.unfinished);
  return { pairs, taps: pairs && !going ? NEW_EVENT : [] };
}

export function keepAddress({ address, state, visit }) {
  const mark = device.get("mark") ?? Math.random().toString(36).slice(2, 7);
  device.set("mark", mark);
  const own = [mark, minute(), visit].filter(Boolean).join(".");
  try {
    history.replaceState(
      history.state,
      "",
      location.pathname + (state.untouched ? "" : encoded([...address, [OWN, own]])),
    );
  } catch {
    // Safari refuses when a stepper is tapped very fast. The next tap catches up.
  }
}

/** The request that opens a calculator's own page. */
export function openAddress(name) {
  const query = decoded(location.search);
  const remembered = rememberedInputs(name, false);
  if (!query.length) return remembered;
  const { pairs } = remembered;
  const [mark, time, visit] = new Map(query).get(OWN)?.split(".") ?? [];
  if (mark && mark === device.get("mark")) {
    return { query, origin: "own", visit: visit && "link", taps: recent(time) ? [] : NEW_EVENT };
  }
  return { query, pairs, origin: mark ? "address" : "link", visit: pairs?.length ? "link" : null, taps: [] };
}

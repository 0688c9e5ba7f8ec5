// The ruling switches that this device remembers, as [name, text] pairs for each game.
import { device } from "./site.js";

/** @type {(game: string) => string[][]} */
export const rememberedRulings = (game) => device.pairs(`rulings:${game}`) ?? [];

/** A text of null forgets the switch. @type {(game: string, moved: (string | null)[][]) => void} */
export function rememberRulings(game, moved) {
  if (!moved.length) return;
  const texts = new Map([...rememberedRulings(game), ...moved].map(([name, text]) => [name, text]));
  const kept = [...texts].filter(([, text]) => text !== null);
  device.set(`rulings:${game}`, kept);
  dispatchEvent(new Event("rs-rulings"));
}

/** Calls back when the rulings may have changed. @type {(changed: () => void, signal: AbortSignal) => void} */
export function watchRulings(changed, signal) {
  addEventListener("rs-rulings", changed, { signal });
  // Another tab may change them, and so may another page while Back holds this one in memory.
  addEventListener("storage", ({ key }) => key?.includes(":rulings:") && changed(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && changed(), { signal });
}

// The ruling switches that this device remembers, as [name, text] pairs for each game.
import { device } from "./site.js";

export const rememberedRulings = (game) => device.pairs(`rulings:${game}`) ?? [];

/** A text of null forgets the switch. */
export function rememberRulings(game, moved) {
  if (!moved.length) return;
  const pairs = [...new Map([...rememberedRulings(game), ...moved])];
  device.set(
    `rulings:${game}`,
    pairs.filter(([, text]) => text !== null),
  );
}

// The ruling switches that this device remembers, as [name, text] pairs for each game.
import { device } from "./site.js";

export const rememberedRulings = (game) => device.pairs(`rulings:${game}`) ?? [];

export function rememberRulings(game, moved) {
  if (moved.length) device.set(`rulings:${game}`, [...new Map([...rememberedRulings(game), ...moved])]);
}

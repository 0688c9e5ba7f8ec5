// The library as the calculators' menus and the match page read it.
import { Library as Stored } from "../sheet/library-store.js";

export { linesOf } from "../sheet/library-store.js";

export class Library {
  /** @param {string} game */
  constructor(game) {
    const stored = new Stored(game);
    this.read = () => stored.entries();
    this.watch = stored.watch.bind(stored);
  }
}

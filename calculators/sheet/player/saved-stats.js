// A played character's stats are the library's. A sheet writes there first, so a crash leaves it only behind.
import { causeOf } from "../../common/store.js";
import { toast } from "../../common/toast.js";
import { Library } from "../library-store.js";
import { collectWeapons } from "../own-weapons.js";

export class SavedStats extends Library {
  /** @type {import("../library-store.js").Character[]} */
  #characters = [];

  /** Reads the library again. One that cannot be read must not keep a player from their sheet. */
  async look() {
    this.#characters = await this.all("characters").catch(() => this.#characters);
  }

  /** The names of all but enemies. */
  get party() {
    return this.#characters.filter(({ side }) => side !== "enemy").map(({ name }) => name);
  }

  get enemies() {
    return this.#characters.filter(({ side }) => side === "enemy").map(({ name }) => name);
  }

  /** @param {string | undefined} name */
  named(name) {
    return this.#characters.find((each) => each.name === name);
  }

  /** Saves a character, in place of the one who was `called` that. @type {(now: py.sheet.Named, called?: string) => Promise<void>} */
  async save({ name, line }, called = name) {
    if (called === name && this.named(name)?.line === line) return;
    await this.look();
    const old = this.named(called)?.line;
    collectWeapons(this.game, [line], old ? [old] : []);
    const entry = { name, side: "party", line };
    const renamed = called === name ? undefined : this.named(called);
    /** @type {import("../library-store.js").Change[]} */
    const changes = [[this.named(name) ?? null, entry]];
    if (renamed) changes.push([renamed, null]);
    await this.change(changes).catch((error) => toast(`The library is unchanged: ${causeOf(error)}.`));
    this.#characters = [...this.#characters.filter((each) => ![name, called].includes(each.name)), entry];
  }
}

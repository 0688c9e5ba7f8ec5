// The player's own list of weapons: collects them, and offers them as <rules-own-weapons> wherever one is added.
import { element } from "../common/elements.js";
import { python, Refused } from "../common/python.js";
import { Widget } from "../common/widget.js";
import { Library } from "./library-store.js";

/** A weapon's numbers, from its line. @param {py.sheet.OwnWeapon} own */
export const numbersOf = ({ name, weapon }) => name.slice(weapon.length).replace(/^[^,;]*[,;] ?|;? ?the rest 0$/g, "");

/**
 * Adds to the list the weapons that some fighters or stat lines have `now`, and had not `before`.
 * It is a convenience, so the player is not told if it fails.
 * @type {(game: string, now: unknown[], before: unknown[]) => Promise<void>}
 */
export async function collectWeapons(game, now, before) {
  try {
    const { weapons } = await python.ask("weapons-gained", { name: game }, { now, before });
    if (weapons.length) await new Library(game).change(weapons.map((each) => [null, each]));
  } catch (error) {
    console.warn(error);
  }
}

/** Collects the weapons that a step has added to a fight. @type {(game: string, before: string | null, after: string) => Promise<void>} */
export function collectFromStep(game, before, after) {
  /** @type {py.fight.Fighter[][]} */
  const [old, now] = [before, after].map((text) => (text ? JSON.parse(text).fighters : []));
  const unchanged = new Set(old.map((each) => JSON.stringify(each)));
  const changed = now.filter((each) => !unchanged.has(JSON.stringify(each)));
  const earlier = old.filter(({ id }) => changed.some((each) => each.id === id));
  return collectWeapons(game, changed, earlier);
}

class OwnWeapons extends HTMLElement {
  async connectedCallback() {
    const widget = this.closest(".rs-body")?.parentElement;
    if (!(widget instanceof Widget) || this.firstChild) return;
    const weapons = await new Library(widget.game).all("weapons").catch(() => []);
    if (!weapons.length) return;
    const options = weapons.map((each) => new Option(`${each.weapon}: ${numbersOf(each)}`, each.name));
    const select = element("select", { id: `${widget.id}-own-weapon` }, new Option("Pick…", ""), ...options);
    select.onchange = () => select.value && widget.enqueue(() => this.#fillIn(widget, select.value));
    const label = element("label", { htmlFor: select.id }, this.dataset.label ?? "");
    this.replaceChildren(element("div", { className: "rs-field" }, label, select));
  }

  /** @type {(widget: Widget, line: string) => Promise<void>} */
  async #fillIn(widget, line) {
    try {
      const { values } = await widget.ask("weapon-values", { line });
      widget.tap({ do: "own-weapon", text: JSON.stringify(values) });
    } catch (error) {
      widget.complain(`That cannot be picked. ${error instanceof Refused ? error.message : error}`);
    }
  }
}

customElements.define("rules-own-weapons", OwnWeapons);

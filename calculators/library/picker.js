// The menus above a calculator that fill its fields from the running fight and the library.
import { element } from "../common/elements.js";
import { Refused } from "../common/python.js";
import * as site from "../common/site.js";
import { Store } from "../sheet/history-store.js";
import { Library } from "./library.js";

const option = (value, text = value) => element("option", { value }, text);
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * A pick is {name, chosen, texts, watched, choices}, by role. `texts` is what it last filled in, so that later it
 * changes only the fields whose numbers have changed, and leaves alone what the player has corrected.
 * Call its methods in the calculator's turn.
 */
export class Picker {
  picks = {};
  #justPicked = false;

  constructor(calculator) {
    Object.assign(this, { calculator, roles: JSON.parse(calculator.dataset.roles) });
    this.library = new Library(calculator.game);
    this.fights = new Store(site.scoped("fights"), calculator.game);
    this.row = element("div", { className: "rs-picker rs-fields" });
  }

  /** Shows the menus. `spared` is null for a link, and otherwise the fields that must stay as they are. */
  async open(spared, signal) {
    const { calculator } = this;
    await this.#load();
    const before = site.device.get(`picks:${calculator.name}`) ?? {};
    const unused = calculator.reply.state.untouched || spared?.length;
    for (const [role] of spared ? this.roles : []) {
      const name = site.tab.get(this.#key(role)) ?? site.device.get(this.#key(role));
      // Numbers that the player typed for nobody in particular are theirs to replace.
      if (!this.#has(name) || !(unused || before[role])) continue;
      this.picks[role] = before[role]?.name === name && !unused ? before[role] : { name, chosen: {} };
    }
    calculator.body.before(this.row);
    for (const [role] of this.roles) await this.#fill(role, { spared });
    this.#draw();
    this.library.watch(() => calculator.enqueue(() => this.#catchUp()), signal);
  }

  /** After each of the player's taps. */
  async follow(tap) {
    if (["reset", "try", "leave"].includes(tap.do) || (tap.do === "undo" && this.#justPicked)) {
      this.picks = {};
      this.#draw();
    }
    this.#justPicked = false;
    for (const [role, pick] of Object.entries(this.picks)) {
      if (same(pick.seen, this.#textsOf(pick.watched))) continue;
      await this.#fill(role, { joins: true });
      this.#draw();
    }
  }

  #key(role) {
    return `${role}:${this.calculator.game}`;
  }

  #has(name) {
    return [...this.fighters, ...this.saved].some((each) => each.name === name);
  }

  #textsOf(fields) {
    return this.calculator.reply.pairs.filter(([name]) => fields.includes(name));
  }

  async #load() {
    const [fight, { characters }] = await Promise.all([this.fights.present(), this.library.read()]);
    this.fight = fight;
    this.fighters = fight ? JSON.parse(fight).fighters : [];
    const fighting = new Set(this.fighters.map(({ name }) => name));
    this.saved = characters.filter(({ name }) => !fighting.has(name));
  }

  /** The fight or the library may have changed in another tab. */
  async #catchUp() {
    await this.#load();
    for (const [role, { name }] of Object.entries(this.picks)) {
      if (this.#has(name)) await this.#fill(role);
      else delete this.picks[role];
    }
    this.#draw();
  }

  async #pick(role, name) {
    const { side } = [...this.fighters, ...this.saved].find((each) => each.name === name) ?? {};
    site.tab.set(this.#key(role), name);
    // A player's own character outlasts the tab. An enemy that the GM picks does not replace it.
    if (role === "actor" && (side === "party" || !name)) site.device.set(this.#key(role), name || null);
    if (name) this.picks[role] = { name, chosen: {} };
    else delete this.picks[role];
    await this.#fill(role);
    this.#justPicked = true;
    this.#draw();
  }

  async #fill(role, { spared, joins } = {}) {
    const { calculator } = this;
    const pick = this.picks[role];
    if (!pick) return;
    const { name, chosen, texts: before = {} } = pick;
    const { line } = this.saved.find((each) => each.name === name) ?? {};
    const request = { role, name, line, chosen, pairs: calculator.reply.pairs, fight: this.fight };
    const reply = await calculator.ask("pick", request).catch((error) => {
      if (error instanceof Refused) return { fault: error.message };
      throw error;
    });
    if (reply.fault || !Object.keys(reply.texts).length) {
      delete this.picks[role];
      calculator.say(reply.fault ? `${name} cannot be read. ${reply.fault}` : `${name} has no numbers for that.`);
      return;
    }
    calculator.say();
    const changed = Object.entries(reply.texts).filter(
      ([field, text]) => !same(text, before[field]) && !spared?.includes(field),
    );
    if (changed.length) await calculator.fillIn(changed, joins);
    Object.assign(pick, reply, { seen: this.#textsOf(reply.watched) });
  }

  #draw() {
    const { calculator, row } = this;
    if (!calculator.reply.visit) site.device.set(`picks:${calculator.name}`, this.picks);
    const focused = row.contains(document.activeElement) && document.activeElement.id;
    const groups = [
      ["In the fight", this.fighters],
      ["Party", this.saved.filter(({ side }) => side === "party")],
      ["Others", this.saved.filter(({ side }) => side !== "party")],
    ].filter(([, people]) => people.length);
    const people = () =>
      groups.map(([label, each]) => element("optgroup", { label }, ...each.map(({ name }) => option(name))));
    const menus = this.roles.map(([role, label]) =>
      this.#menu(role, label, [option("", "Pick…"), ...people()], this.picks[role]?.name ?? "", (name) =>
        this.#pick(role, name),
      ),
    );
    for (const [role] of this.roles) {
      for (const [label, names, place] of this.picks[role]?.choices ?? []) {
        const choose = async (value) => {
          if (this.picks[role]) this.picks[role].chosen[label] = Number(value);
          await this.#fill(role);
          this.#draw();
        };
        const options = names.map((name, index) => option(index, name));
        menus.push(this.#menu(`${role}-${label}`, label, options, place, choose));
      }
    }
    row.replaceChildren(...(groups.length ? menus : []));
    if (focused) document.getElementById(focused)?.focus();
  }

  #menu(key, label, options, value, picked) {
    const id = `${this.calculator.id}-pick-${key}`;
    const select = Object.assign(element("select", { id }, ...options), { value });
    select.onchange = () => {
      const { value } = select;
      this.calculator.enqueue(() => picked(value)).catch((error) => this.calculator.cannotPick(error));
    };
    return element("div", { className: "rs-field" }, element("label", { htmlFor: id }, label), select);
  }
}

// The menus above a calculator that fill its fields from the running fight, the players' sheets and the library.
import { element } from "../common/elements.js";
import { Refused } from "../common/python.js";
import { device, tab } from "../common/site.js";
import { Store } from "../common/store.js";
import { HistoryStore } from "../sheet/history-store.js";
import { Library } from "../sheet/library-store.js";
import { conditionsOf, fightersIn } from "../sheet/played.js";

/**
 * @typedef {py.Routes["pick"]["request"]["role"]} Role
 * @typedef {{name: string, side: string, line?: string, condition?: py.sheet.Condition}} Person
 * @typedef {Partial<py.library.Picked> & {name: string, chosen: Record<string, number>, seen?: string[][]}} Pick
 * Its `texts` are what it last filled in, so that later it changes only the fields whose numbers have changed,
 * and leaves alone what the player has corrected. `seen` is what its `watched` fields then held.
 */

/** @type {(value: string | number, text?: string) => HTMLOptionElement} */
const option = (value, text = `${value}`) => element("option", { value: `${value}` }, text);
/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
/**
 * Rows go under their own name too, so that none at all replace those on the form.
 * @type {(filled: [string, py.library.Picked["texts"][string]]) => string[][]}
 */
const pairsOf = ([field, text]) => (typeof text === "string" ? [[field, text]] : [[field, ""], ...text.flat()]);

/** Call its methods in the calculator's turn. */
export class Picker {
  /** @type {Map<Role, Pick>} */
  #picks = new Map();
  /** The picks that go with each state that Undo may go back to. @type {WeakMap<object, Map<Role, Pick>>} */
  #picksAt = new WeakMap();
  #row = element("div", { className: "rs-picker" });
  /** @type {string | null} */
  #fight = null;
  /** @type {Person[]} */
  #fighters = [];
  /** @type {Person[]} */
  #saved = [];

  /** @param {import("../engine/calculator.js").RulesCalculator} calculator */
  constructor(calculator) {
    this.calculator = calculator;
    /** @type {[Role, string][]} */
    this.roles = JSON.parse(calculator.dataset.roles ?? "[]");
    this.library = new Library(calculator.game);
  }

  /** Who is picked, and what each has filled in. @returns {[string, string[][]][]} */
  get filled() {
    return [...this.#picks.values()].map(({ name, texts = {} }) => [name, Object.entries(texts).flatMap(pairsOf)]);
  }

  /** Shows the menus. @param {string[][] | null} carried What a next step has just filled in, or null for a link. */
  async open(carried) {
    const { calculator } = this;
    await this.#load();
    /** @type {Partial<Record<Role, Pick>>} */
    const before = device.get(`picks:${calculator.name}`) ?? {};
    const untouched = calculator.reply?.untouched;
    // A step blanks the wounds that it cannot know, and a picked character does know them.
    const spared = carried?.filter(([, text]) => !["", "0"].includes(text)).map(([field]) => field);
    for (const [field] of carried ?? []) for (const last of Object.values(before)) delete last.texts?.[field];
    for (const [role] of carried ? this.roles : []) {
      const last = before[role];
      // An enemy is forgotten with the tab, but a player's own character stays where they were picked.
      const own = last && this.#find(last.name)?.side === "party" ? last.name : "";
      const name = tab.get(this.#key(role)) ?? device.get(this.#key(role)) ?? own;
      // Numbers that the player typed for nobody in particular are theirs to replace.
      if (!this.#find(name) || !(untouched || carried?.length || last)) continue;
      // Nobody is added to a list that is already made, such as an initiative order, unless the player asks.
      if (!untouched && last && Object.values(last.texts ?? {}).includes(last.name)) continue;
      this.#picks.set(role, last && last.name === name && !untouched ? last : { name, chosen: {} });
    }
    calculator.body.before(this.#row);
    for (const [role, pick] of this.#picks) await this.#fill(role, pick, { spared, replaced: before[role] });
    this.#draw();
    for (const store of [this.library, new Store("fights")]) {
      store.watch(() => calculator.enqueue(() => this.#catchUp()), calculator.signal);
    }
  }

  /** Before each of the player's taps, as some take the picks away with their numbers. @param {py.common.Tap} tap */
  before(tap) {
    const { state, earlier } = this.calculator;
    this.#picksAt.set(state, new Map(this.#picks));
    if (["reset", "try", "leave"].includes(tap.do)) this.#picks = new Map();
    else if (tap.do === "undo") this.#picks = this.#picksAt.get(earlier.at(-1) ?? state) ?? new Map();
    else return;
    this.#draw();
  }

  /** After each tap: a picked character's skill goes with the move, and their wounds with the location. */
  async follow() {
    for (const [role, pick] of this.#picks) {
      if (!same(pick.seen, this.#textsOf(pick.watched))) await this.#fill(role, pick, { joins: true });
    }
    if (!this.calculator.state.visit) device.set(`picks:${this.calculator.name}`, Object.fromEntries(this.#picks));
  }

  /** @param {Role} role */
  #key(role) {
    return `${role}:${this.calculator.game}`;
  }

  /** @param {string} name */
  #find(name) {
    return [...this.#fighters, ...this.#saved].find((each) => each.name === name);
  }

  /** @param {string[]} fields */
  #textsOf(fields = []) {
    return this.calculator.state.pairs.filter(([name]) => fields.includes(name));
  }

  async #load() {
    const { game } = this.calculator;
    const reading = /** @type {const} */ ([
      new HistoryStore(game).present(),
      this.library.all("characters"),
      conditionsOf(game),
    ]);
    const [{ fight }, characters, conditions] = await Promise.all(reading);
    this.#fight = fight;
    this.#fighters = fight ? fightersIn(fight) : [];
    /** @type {Map<string, Person>} */
    const saved = new Map(characters.map((each) => [each.name, each]));
    for (const condition of conditions) {
      const { name, line } = condition;
      saved.set(name, { name, line, side: "party", ...saved.get(name), condition });
    }
    for (const { name } of this.#fighters) saved.delete(name);
    this.#saved = [...saved.values()];
  }

  /** The fight, a sheet or the library may have changed in another tab. */
  async #catchUp() {
    await this.#load();
    for (const [role, pick] of this.#picks) {
      if (this.#find(pick.name)) await this.#fill(role, pick);
      else this.#picks.delete(role);
    }
    this.#draw();
  }

  /** @type {(role: Role, name: string) => Promise<void>} */
  async #pick(role, name) {
    tab.set(this.#key(role), name);
    // A player's own character outlasts the tab. An enemy that the GM picks does not replace it.
    if (role === "actor" && (this.#find(name)?.side === "party" || !name)) device.set(this.#key(role), name || null);
    if (name) await this.#fill(role, { name, chosen: {} }, { replaced: this.#picks.get(role), asked: true });
    else if (this.#picks.delete(role)) await this.calculator.fillIn([]);
    this.#draw();
  }

  /**
   * Writes what has changed since a pick last filled the form. What only the `replaced` pick knew is blanked.
   * @type {(role: Role, pick: Pick, how?: {spared?: string[], joins?: boolean, asked?: boolean, replaced?: Pick}) => Promise<void>}
   */
  async #fill(role, pick, { spared, joins, asked, replaced = pick } = {}) {
    const { calculator } = this;
    const { name, chosen, texts: before = {} } = pick;
    const { line, condition } = this.#find(name) ?? {};
    const request = {
      role,
      name,
      chosen,
      line,
      condition,
      pairs: calculator.state.pairs,
      fight: line ? null : this.#fight,
    };
    const reply = await calculator.ask("pick", request).catch((error) => {
      if (error instanceof Refused) return error;
      throw error;
    });
    this.#picksAt.set(calculator.state, new Map([...this.#picks].filter(([, each]) => each.texts)));
    if (reply instanceof Refused || !Object.keys(reply.texts).length) {
      this.#picks.delete(role);
      if (reply instanceof Refused) calculator.complain(`${name} cannot be read. ${reply.message}`);
      else if (asked) calculator.complain(`${name} has no numbers for that.`);
      return this.#draw();
    }
    calculator.say();
    const blanked = Object.entries(replaced.texts ?? {})
      .filter(([field, text]) => !(field in reply.texts) && same([[field, text]], this.#textsOf([field])))
      .map(([field]) => [field, ""]);
    const changed = Object.entries(reply.texts).filter(([field, text]) => !same(text, before[field]));
    const free = (/** @type {unknown[]} */ [field]) => !spared?.includes(`${field}`);
    const written = [...blanked.filter(free), ...changed.filter(free).flatMap(pairsOf)];
    const { texts, watched, choices } = reply;
    const filled = { name, chosen, texts, watched, choices, seen: pick.seen };
    this.#picks.set(role, filled);
    await calculator.fillIn(written, joins);
    filled.seen = this.#textsOf(watched);
    if (!same(choices, pick.choices)) this.#draw();
  }

  #draw() {
    const { calculator } = this;
    if (!calculator.state.visit) device.set(`picks:${calculator.name}`, Object.fromEntries(this.#picks));
    const focused = this.#row.querySelector(":focus")?.id;
    const groups = [
      { label: "In the fight", people: this.#fighters },
      { label: "Party", people: this.#saved.filter(({ side }) => side === "party") },
      { label: "Others", people: this.#saved.filter(({ side }) => side !== "party") },
    ].filter(({ people }) => people.length);
    const everybody = () =>
      groups.map(({ label, people }) => element("optgroup", { label }, ...people.map(({ name }) => option(name))));
    const menus = this.roles.map(([role, label]) => {
      const options = [option("", "Pick…"), ...everybody()];
      return this.#menu(role, label, options, this.#picks.get(role)?.name ?? "", (name) => this.#pick(role, name));
    });
    for (const [role, { choices = [] }] of this.#picks) {
      for (const [label, names, place] of choices) {
        const options = names.map((name, index) => option(index, name));
        menus.push(this.#menu(`${role}-${label}`, label, options, `${place}`, (to) => this.#choose(role, label, to)));
      }
    }
    this.#row.replaceChildren(...(groups.length ? menus : []));
    if (focused) document.getElementById(focused)?.focus();
  }

  /** Another weapon or sector of a picked character. @type {(role: Role, label: string, place: string) => Promise<void>} */
  async #choose(role, label, place) {
    const pick = this.#picks.get(role);
    if (pick) await this.#fill(role, { ...pick, chosen: { ...pick.chosen, [label]: Number(place) } });
    this.#draw();
  }

  /** @type {(key: string, label: string, options: Node[], value: string, picked: (value: string) => Promise<void>) => Node} */
  #menu(key, label, options, value, picked) {
    const id = `${this.calculator.id}-pick-${key}`;
    const select = element("select", { id }, ...options);
    select.value = value;
    select.onchange = () => {
      const { value } = select;
      this.calculator.enqueue(() => picked(value)).catch((error) => this.calculator.cannotPick(error));
    };
    return element("div", { className: "rs-field" }, element("label", { htmlFor: id }, label), select);
  }
}

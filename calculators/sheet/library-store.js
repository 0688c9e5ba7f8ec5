// A game's saved characters, encounters, weapons and earlier fights. Stat lines are opaque here: Python writes and reads them.
import { inKeyOrder } from "../common/json.js";
import { Store, WriteConflict } from "../common/store.js";
import { randomId } from "./history.js";

/**
 * @typedef {{name: string, side: string, line: string, ready?: boolean}} Character A `ready` one is not stored.
 * @typedef {{name: string, members: py.library.Member[]}} Encounter
 * @typedef {{name: string, id?: string, title: string, round: number, when: string, fight: string, log: string}} EarlierFight
 * @typedef {{characters: Character, encounters: Encounter, weapons: py.sheet.OwnWeapon, fights: EarlierFight}} Kinds
 * @typedef {py.library.Entry | py.sheet.OwnWeapon | EarlierFight} Saved
 * @typedef {[before: Saved | null, after: Saved | null, game?: string]} Change Of one name. Null is no record.
 */

/** @param {unknown} value */
const isText = (value) => typeof value === "string" && value !== "";
/** @param {py.library.Member} member */
const isMember = (member) => isText(member?.name) && isText(member.line) && Number.isInteger(member.count);

/** @type {Record<string, (record: any) => boolean>} */
const IS_SOUND = {
  characters: ({ side, line }) => isText(side) && isText(line),
  encounters: ({ members }) => Array.isArray(members) && members.every(isMember),
  weapons: ({ weapon }) => isText(weapon),
  fights: ({ title, when, fight, log }) => [title, when, fight, log].every(isText),
};

/** @param {[import("../common/store.js").Key, Saved]} record */
const isSound = ([[, kind], value]) => isText(value?.name) && IS_SOUND[kind]?.(value);

/** @type {Intl.Collator | undefined} */
let collator;

/** @type {(one: Saved, other: Saved) => number} */
export function byName(one, other) {
  // Made on first use, as loading its tables would delay every tracker's start.
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(one.name, other.name);
}

/** @param {Saved} entry */
export function kindOf(entry) {
  if ("weapon" in entry) return "weapons";
  return "members" in entry ? "encounters" : "log" in entry ? "fights" : "characters";
}

/** The record of a fight, or null if nobody is in it. @type {(played: import("./history.js").Played, when?: string) => EarlierFight | null} */
export function earlierFight({ fight: text, entries, id }, when = new Date().toISOString()) {
  const fight = text && inKeyOrder(text);
  if (!fight?.fighters?.length) return null;
  const title = fight.name || `A fight of ${fight.fighters.length}`;
  const texts = { fight: JSON.stringify(fight), log: JSON.stringify(entries) };
  return { name: `${when} ${randomId()}`, id, title, round: fight.round, when, ...texts };
}

/** An entry's stat lines, each with its count. @param {py.library.Entry} entry */
export const linesOf = ({ members, line = "" }) =>
  members?.map(({ count, line }) => (count > 1 ? `${count}x ${line}` : line)) ?? [line];

/** @param {Saved} entry */
const content = (entry) => ("log" in entry ? entry.fight : linesOf(entry).join("\n"));

/** Whether two records of one name say the same. @type {(one?: Saved | null, other?: Saved | null) => boolean} */
export const same = (one, other) => (one && other ? content(one) === content(other) : !one && !other);

/** Each record is at [game, its kind, its name]. One that cannot be read is left as it is. */
export class Library extends Store {
  /** @param {string} game */
  constructor(game) {
    super("characters");
    this.game = game;
  }

  /** The records of a kind, by name. @type {<Kind extends keyof Kinds>(kind: Kind) => Promise<Kinds[Kind][]>} */
  async all(kind) {
    const found = (await this.read((records) => records.under([this.game, kind]))).filter(isSound);
    return found.map(([, value]) => value).sort(byName);
  }

  async entries() {
    const [characters, encounters] = await Promise.all([this.all("characters"), this.all("encounters")]);
    return { characters, encounters };
  }

  async unreadable() {
    return (await this.read((records) => records.under([this.game]))).filter((record) => !isSound(record));
  }

  /**
   * Makes all of these changes or none, and resolves once they are on disk.
   * Throws a WriteConflict if what is stored is neither `before` nor `after`.
   * @param {Change[]} changes
   */
  change(changes) {
    const keys = changes.map(([before, after, game = this.game]) => {
      const entry = /** @type {Saved} */ (before ?? after);
      return [game, kindOf(entry), entry.name];
    });
    return this.write(async (records) => {
      const stored = await Promise.all(keys.map((key) => records.get(key)));
      for (const [at, [before, after]] of changes.entries()) {
        // `after` is there already if a try got through although its connection died.
        if (!same(before, stored[at]) && !same(after, stored[at]))
          throw new WriteConflict(`${keys[at][2]} has been changed in another tab.`);
        if (after) records.put(keys[at], after);
        else records.delete(keys[at]);
      }
    }, "strict");
  }
}

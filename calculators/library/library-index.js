// A library as last read, with the ready enemies, for showing a few entries at a time.
import { byName, kindOf } from "../sheet/library-store.js";

/**
 * @import { Change } from "../sheet/library-store.js"
 * @typedef {py.library.Entry} Entry
 * @typedef {"characters" | "encounters"} Kind
 * @typedef {py.sheet.OwnWeapon} Weapon
 */

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Those whose names hold every word of a search, whatever their case and accents. @type {<Each extends {name: string, title?: string}>(list: Each[], search: string) => Each[]} */
export function matching(list, search) {
  const words = folded(search).match(/\S+/g);
  return words ? list.filter(({ name, title = name }) => words.every((word) => folded(title).includes(word))) : list;
}

/** A saved character hides the ready one of its name. */
export class LibraryIndex {
  /**
   * @param {Record<Kind, Entry[]> & {weapons?: Weapon[]}} saved
   * @param {Entry[]} ready
   */
  constructor({ characters, encounters, weapons = [] } = { characters: [], encounters: [] }, ready = []) {
    this.ready = ready;
    const own = new Set(characters.map((each) => each.name));
    this.characters = [...characters, ...ready.filter((each) => !own.has(each.name))];
    this.party = this.characters.filter((each) => each.side === "party");
    this.enemies = this.characters.filter((each) => each.side !== "party");
    this.encounters = encounters;
    this.weapons = weapons;
    this.saved = characters;
  }

  /** The index after some changes, which spares reading a large library again. @param {Change[]} changes */
  after(changes) {
    /** @type {<Each extends Entry>(kind: string, saved: Each[]) => Each[]} */
    const changed = (kind, saved) => {
      const entries = new Map(saved.map((each) => [each.name, each]));
      for (const [before, after] of changes) {
        if (before && kindOf(before) === kind) entries.delete(before.name);
        if (after && kindOf(after) === kind) entries.set(after.name, /** @type {(typeof saved)[0]} */ (after));
      }
      return [...entries.values()].sort(byName);
    };
    const [characters, encounters] = [changed("characters", this.saved), changed("encounters", this.encounters)];
    return new LibraryIndex({ characters, encounters, weapons: changed("weapons", this.weapons) }, this.ready);
  }

  /** @type {(kind: Kind, name?: string) => Entry | undefined} */
  named(kind, name) {
    return this[kind].find((each) => each.name === name);
  }

  /** What is stored under an entry's name, or null. @param {Entry} entry */
  stored(entry) {
    const found = this.named(entry.members ? "encounters" : "characters", entry.name);
    return found && !found.ready ? found : null;
  }

  /** The names that a copy of an entry may not have, a line each. @param {Partial<Entry>} entry */
  taken({ members }) {
    return (members ? this.encounters : this.characters).map((each) => each.name).join("\n");
  }

  /** The changes that keep encounters in step with a character who is edited. @type {(before: Entry, after: Entry) => Change[]} */
  following({ line: old }, { name, line = "" }) {
    return this.encounters.flatMap((encounter) => {
      if (!encounter.members?.some((member) => member.line === old)) return [];
      const members = encounter.members.map((member) => (member.line === old ? { ...member, name, line } : member));
      return [[encounter, { ...encounter, members }]];
    });
  }
}

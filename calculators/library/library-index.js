// A library as last read, with the ready enemies, for showing a few entries at a time.
import { byName, kindOf } from "../sheet/library-store.js";

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** `party`, `enemy` and `encounter` are lists of entries. A saved character hides the ready one of its name. */
export class LibraryIndex {
  constructor({ characters, encounters }, ready = []) {
    this.ready = ready;
    const own = new Set(characters.map((each) => each.name));
    this.characters = [...characters, ...ready.filter((each) => !own.has(each.name))];
    this.party = this.characters.filter((each) => each.side === "party");
    this.enemy = this.characters.filter((each) => each.side !== "party");
    this.encounters = this.encounter = encounters;
  }

  /** The index after some changes, which spares reading a large library again. */
  after(changes) {
    const changed = (kind) => {
      const entries = new Map(this[kind].filter((each) => !each.ready).map((each) => [each.name, each]));
      for (const [before, after] of changes.filter(([before, after]) => kindOf(before ?? after) === kind)) {
        if (after) entries.set(after.name, after);
        else entries.delete(before.name);
      }
      return [...entries.values()].sort(byName);
    };
    return new LibraryIndex({ characters: changed("characters"), encounters: changed("encounters") }, this.ready);
  }

  /** The entry of this name among the "characters" or the "encounters". */
  named(kind, name) {
    return this[kind].find((each) => each.name === name);
  }

  /** What is stored under an entry's name, or null. */
  stored(entry) {
    const found = this.named(kindOf(entry), entry.name);
    return found && !found.ready ? found : null;
  }

  /** The names of a kind, as Python takes them. */
  taken(kind) {
    return this[kind].map((each) => each.name).join("\n");
  }

  /** Those of a list whose names hold every word of the search, whatever their case and accents. */
  matching(list, search) {
    const words = folded(search).match(/\S+/g);
    return words ? this[list].filter(({ name }) => words.every((word) => folded(name).includes(word))) : this[list];
  }

  /** The changes that keep encounters in step with a character whose line was `line`. */
  following(line, { name, line: now }) {
    const renewed = (member) => (member.line === line ? { ...member, name, line: now } : member);
    return this.encounters
      .filter(({ members }) => members.some((member) => member.line === line))
      .map((encounter) => [encounter, { ...encounter, members: encounter.members.map(renewed) }]);
  }
}

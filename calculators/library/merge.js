// What it takes to add entries to a library without doubling or replacing anything.
import { kindOf, same } from "../sheet/library-store.js";

/**
 * @import { Change, Saved } from "../sheet/library-store.js"
 * @import { ReadSheet, SheetChange } from "./sheets.js"
 * @typedef {[game: string, name: string, before: string | null, after: string]} RulingChange
 * @typedef {{game: string, saved: py.library.Entry, entry: py.library.Entry}} EntryClash
 * @typedef {{game: string, ruling: string, saved: string, entry: string}} RulingClash
 * @typedef {{game: string, sheet: string, saved: ReadSheet, entry: ReadSheet}} SheetClash
 * @typedef {EntryClash | RulingClash | SheetClash} Clash
 */

/** "2 characters, 1 fight", from counts by the plural. @param {Record<string, number>} counts */
export const counted = (counts) =>
  Object.entries(counts)
    .flatMap(([nouns, count]) => (count ? `${count} ${count > 1 ? nouns : nouns.slice(0, -1)}` : []))
    .join(", ");

/** A fight has no name of its own, so it is known by what it holds. @param {Saved} entry */
const identity = (entry) => ("log" in entry ? `${entry.log.length}${entry.fight}` : `${kindOf(entry)}:${entry.name}`);

export class Merge {
  /** @type {Change[]} */
  changes = [];
  /** @type {RulingChange[]} */
  rulings = [];
  /** @type {SheetChange[]} */
  sheets = [];
  /** @type {Clash[]} */
  clashes = [];
  added = { characters: 0, sheets: 0, encounters: 0, weapons: 0, fights: 0, rulings: 0 };
  present = 0;

  /** Sorts a game's new entries against those that are saved. @type {(game: string, saved: Saved[], entries: Saved[]) => void} */
  take(game, saved, entries) {
    const known = new Map(saved.map((each) => [identity(each), each]));
    for (const entry of entries) {
      const other = known.get(identity(entry));
      if (same(other, entry)) this.present++;
      else if (other) this.clashes.push({ game, saved: other, entry });
      else {
        known.set(identity(entry), entry);
        this.changes.push([null, entry, game]);
        this.added[kindOf(entry)]++;
      }
    }
  }

  /** Sorts a game's new rulings against those that are remembered. @type {(game: string, saved: Record<string, string>, rulings: Record<string, string>) => void} */
  takeRulings(game, saved, rulings) {
    for (const [ruling, text] of Object.entries(rulings)) {
      if (saved[ruling] === text) this.present++;
      else if (Object.hasOwn(saved, ruling)) this.clashes.push({ game, ruling, saved: saved[ruling], entry: text });
      else {
        this.rulings.push([game, ruling, null, text]);
        this.added.rulings++;
      }
    }
  }

  /** Sorts a game's new sheets against those that are played here. @type {(game: string, saved: ReadSheet[], sheets: ReadSheet[]) => void} */
  takeSheets(game, saved, sheets) {
    for (const entry of new Map(sheets.map((each) => [each.name, each])).values()) {
      const other = saved.find(({ name }) => name === entry.name);
      if (other?.fighter === entry.fighter) this.present++;
      else if (other) this.clashes.push({ game, sheet: entry.name, saved: other, entry });
      else {
        this.sheets.push([null, entry, game]);
        this.added.sheets++;
      }
    }
  }

  /** What it comes to, in words. */
  get summary() {
    const { changes, present, clashes, added } = this;
    const alone = ["1 character", "1 encounter"].includes(counted(added));
    return [
      `Added ${alone ? changes[0][1]?.name : counted(added) || "nothing"}.`,
      present && `${present} ${present > 1 ? "were" : "was"} here already.`,
      clashes.length && `${clashes.length} clashed.`,
      added.fights && "Each tracker lists its own under Earlier fights.",
    ]
      .filter(Boolean)
      .join(" ");
  }
}

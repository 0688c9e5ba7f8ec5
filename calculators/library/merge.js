// What it takes to add entries to a library without doubling or replacing anything.
import { kindOf, same } from "../sheet/library-store.js";

const NOUNS = { characters: "character", encounters: "encounter", fights: "fight", rulings: "ruling" };

/** "2 characters, 1 fight", from counts by kind. */
export const counted = (counts) =>
  Object.entries(NOUNS)
    .filter(([kind]) => counts[kind])
    .map(([kind, noun]) => `${counts[kind]} ${noun}${counts[kind] > 1 ? "s" : ""}`)
    .join(", ");

/**
 * `changes` are for Library.change, and `rulings` are [game, name, before, after].
 * A clash is {game, saved, entry}, or {game, ruling, saved, entry} with the ruling's two texts.
 */
export class Merge {
  changes = [];
  rulings = [];
  clashes = [];
  added = {};
  present = 0;

  /** Sorts a game's new entries and rulings against what is `held` of it. */
  take(game, held, entries, rulings = []) {
    const id = (entry) => `${kindOf(entry)}:${entry.log ? entry.fight : entry.name}`;
    const all = [...held.characters, ...held.encounters, ...(held.fights ?? [])];
    const saved = new Map(all.filter((each) => !each.ready).map((each) => [id(each), each]));
    for (const entry of entries) {
      const other = saved.get(id(entry));
      if (same(other, entry)) this.present++;
      else if (other) this.clashes.push({ game, saved: other, entry });
      else {
        saved.set(id(entry), entry);
        this.changes.push([null, entry, game]);
        this.#count(kindOf(entry));
      }
    }
    for (const [ruling, text] of rulings) {
      const other = new Map(held.rulings).get(ruling);
      if (other === text) this.present++;
      else if (other !== undefined) this.clashes.push({ game, ruling, saved: other, entry: text });
      else {
        this.rulings.push([game, ruling, null, text]);
        this.#count("rulings");
      }
    }
    return this;
  }

  /** What it comes to, in words. */
  get summary() {
    const { changes, present, clashes } = this;
    const added =
      changes.length === 1 && !changes[0][1].log && !this.rulings.length ? changes[0][1].name : counted(this.added);
    return [
      `Added ${added || "nothing"}.`,
      present && `${present} ${present > 1 ? "were" : "was"} here already.`,
      clashes.length && `${clashes.length} clashed.`,
      this.added.fights && "Each tracker lists its own under Earlier fights.",
    ]
      .filter(Boolean)
      .join(" ");
  }

  #count(kind) {
    this.added[kind] = (this.added[kind] ?? 0) + 1;
  }
}

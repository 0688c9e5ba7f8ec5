// A game's saved characters and encounters. Their stat lines are opaque text here: Python writes and reads them.
import { database, RECORDS } from "../common/database.js";
import { inKeyOrder } from "../common/json.js";
import { scoped } from "../common/site.js";

/** Another tab has changed an entry since this one read it. */
export class WriteConflict extends Error {}

let collator;
const isText = (value) => typeof value === "string" && value !== "";
const isMember = (member) => isText(member?.name) && isText(member.line) && Number.isInteger(member.count);

const IS_SOUND = {
  characters: ({ side, line }) => isText(side) && isText(line),
  encounters: ({ members }) => Array.isArray(members) && members.every(isMember),
  fights: ({ title, when, fight, log }) => [title, when, fight, log].every(isText),
};

export function byName(one, other) {
  // Made on first use, as loading its tables would delay every tracker's start.
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(one.name, other.name);
}

export const kindOf = (entry) => (entry.members ? "encounters" : entry.log ? "fights" : "characters");

/** The entry for a fight's state and log, or null if nobody is in it. */
export function earlierFight({ fight: text, entries }, when = new Date().toISOString()) {
  const fight = inKeyOrder(text);
  if (!fight?.fighters?.length) return null;
  const title = fight.name || `A fight of ${fight.fighters.length}`;
  const name = `${when} ${crypto.getRandomValues(new Uint32Array(1))}`;
  return { name, title, round: fight.round, when, fight: JSON.stringify(fight), log: JSON.stringify(entries) };
}

/** An entry's stat lines, each with its count. */
export const linesOf = (entry) =>
  entry.members?.map(({ count, line }) => (count > 1 ? `${count}x ${line}` : line)) ?? [entry.line];

/** Whether two entries of one name say the same. Either may be absent. */
export const same = (one, other) => (one && other ? content(one) === content(other) : !one && !other);

const content = (entry) => entry.fight ?? linesOf(entry).join("\n");

/**
 * A character is {name, side, line}, and an encounter {name, members: [{name, count, line}]}.
 * Each is a record of its own, under [game, its kind, name], as is each `earlierFight`.
 */
export class Library {
  #id = Math.random();

  constructor(game) {
    this.game = game;
    this.database = database(scoped("characters"));
  }

  /** Resolves to {characters, encounters}, each by name. A record that cannot be read is left as it is. */
  async read() {
    const [characters, encounters] = await Promise.all([this.#all("characters"), this.#all("encounters")]);
    return { characters, encounters };
  }

  /** Resolves to the earlier fights, the latest first. */
  async fights() {
    return (await this.#all("fights")).reverse();
  }

  /** Calls `changed` after each change that this object did not make, until the signal aborts. */
  watch(changed, signal) {
    const channel = Object.assign(new BroadcastChannel(this.database.name), {
      onmessage: ({ data }) => data === this.#id || changed(),
    });
    signal.addEventListener("abort", () => channel.close());
    // A phone delivers no messages to a tab that is asleep.
    document.addEventListener("visibilitychange", () => document.hidden || changed(), { signal });
  }

  /**
   * Makes all of these changes or none, and resolves once they are on disk.
   * Each is [before, after] of one name, where null is no entry, and then its game if that is another.
   * Throws an WriteConflict if what is stored is neither, so that nothing unseen is overwritten.
   */
  async change(changes) {
    const keys = changes.map(([before, after, game = this.game]) => [
      game,
      kindOf(before ?? after),
      (before ?? after).name,
    ]);
    await this.database.use(async (connection) => {
      const { store, done } = connection.transaction(RECORDS, "readwrite", { durability: "strict" });
      const write = async () => {
        const stored = await Promise.all(keys.map((key) => store.get(key)));
        // `after` is there already if a try got through although its connection died.
        const at = changes.findIndex((change, n) => !change.some((entry) => same(entry, stored[n])));
        if (at >= 0) throw new WriteConflict(`${keys[at][2]} has been changed in another tab.`);
        try {
          await Promise.all(changes.map(([, after], n) => (after ? store.put(after, keys[n]) : store.delete(keys[n]))));
        } catch (error) {
          if (!store.transaction.error) store.transaction.abort();
          throw error;
        }
      };
      await Promise.all([write(), done]);
    });
    const channel = new BroadcastChannel(this.database.name);
    channel.postMessage(this.#id);
    channel.close();
    // Without this, Safari may erase the data of a site left alone for a week.
    this.persisting ??= navigator.storage?.persist?.().catch(() => {});
  }

  async #all(kind) {
    const range = IDBKeyRange.bound([this.game, kind], [this.game, kind, []]);
    const records = await this.database.use((connection) => connection.getAll(RECORDS, range));
    const sound = records.filter((record) => isText(record?.name) && IS_SOUND[kind](record));
    return sound.sort(byName);
  }
}

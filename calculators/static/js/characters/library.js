// A game's saved characters and encounters. Their stat lines are opaque text here: Python writes and reads them.
import { Database, RECORDS } from "../database.js";

/** Another tab has changed an entry since this one read it. */
export class Overtaken extends Error {}

const collator = new Intl.Collator("en", { numeric: true });
const isText = (value) => typeof value === "string" && value !== "";
const isMember = (member) => isText(member?.name) && isText(member.line) && Number.isInteger(member.count);

export const isCharacter = (entry) => [entry?.name, entry?.side, entry?.line].every(isText);
export const isEncounter = (entry) =>
  isText(entry?.name) && Array.isArray(entry.members) && entry.members.every(isMember);

/** An entry's stat lines, each with its count. */
export const linesOf = (entry) =>
  entry.members?.map(({ count, line }) => (count > 1 ? `${count}x ${line}` : line)) ?? [entry.line];

/** Whether two entries of one name say the same. Either may be absent. */
export const same = (one, other) => (one && other ? String(linesOf(one)) === String(linesOf(other)) : !one && !other);

/**
 * A character is {name, side, line}, and an encounter {name, members: [{name, count, line}]}.
 * Each is a record of its own, under [game, "characters" or "encounters", name].
 */
export class Library {
  /** `site` is site.js, which only the page's main script can import. */
  constructor(game, site) {
    this.game = game;
    this.database = new Database(site.scoped("characters"));
    this.topic = site.scoped(`characters:${game}`);
  }

  /** Resolves to {characters, encounters}, each by name. A record that cannot be read is left as it is. */
  read() {
    return this.database.use(async (connection) => {
      const records = await connection.getAll(RECORDS, IDBKeyRange.bound([this.game], [this.game, []]));
      const all = (isKind) => records.filter(isKind).sort((a, b) => collator.compare(a.name, b.name));
      return { characters: all(isCharacter), encounters: all(isEncounter) };
    });
  }

  /** Calls `changed` after each change, from this tab or another, until the signal aborts. */
  watch(changed, signal) {
    const channel = Object.assign(new BroadcastChannel(this.topic), { onmessage: () => changed() });
    signal.addEventListener("abort", () => channel.close());
    // A phone delivers no messages to a tab that is asleep.
    document.addEventListener("visibilitychange", () => document.hidden || changed(), { signal });
  }

  /**
   * Makes all of these changes or none, and resolves once they are on disk.
   * Each is [before, after] of one name, where null is no entry. Swapped, they undo themselves.
   * Throws an Overtaken if what is stored is neither, so that nothing unseen is overwritten.
   */
  async change(changes) {
    const keys = changes.map(([before, after]) => this.#key(before ?? after));
    await this.database.use(async (connection) => {
      const { store, done } = connection.transaction(RECORDS, "readwrite", { durability: "strict" });
      const write = async () => {
        const stored = await Promise.all(keys.map((key) => store.get(key)));
        // `after` is there already if a try got through although its connection died.
        const at = changes.findIndex((change, n) => !change.some((entry) => same(entry, stored[n])));
        if (at >= 0) throw new Overtaken(`${keys[at][2]} has been changed in another tab`);
        try {
          await Promise.all(changes.map(([, after], n) => (after ? store.put(after, keys[n]) : store.delete(keys[n]))));
        } catch (error) {
          if (!store.transaction.error) store.transaction.abort();
          throw error;
        }
      };
      await Promise.all([write(), done]);
    });
    const channel = new BroadcastChannel(this.topic);
    channel.postMessage("changed");
    channel.close();
    // Without this, Safari may erase the data of a site left alone for a week.
    this.persisting ??= navigator.storage?.persist?.().catch(() => {});
  }

  #key(entry) {
    return [this.game, entry.members ? "encounters" : "characters", entry.name];
  }
}

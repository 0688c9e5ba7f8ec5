// A fight in this tab, kept in step with storage and with other tabs.
import { BadFile, check } from "./files.js";
import { History } from "./history.js";
import { Conflict, Store } from "./store.js";

export class Session {
  history = new History();
  /** Why the last save failed, if it did. */
  failure = null;
  #queue = Promise.resolve();
  /** Changes that storage has not taken yet, kept to be made again on top of another tab's. */
  #pending = [];

  /** The tracker is refreshed when the history or the failure changes, other than through `change`. */
  constructor(key, game, tracker) {
    Object.assign(this, { game, tracker, store: new Store(key, game) });
    this.channel = new BroadcastChannel(`${key}:${game}`);
    this.channel.onmessage = () => document.hidden || this.catchUp();
  }

  /** The cause of that, in words. */
  get unsaved() {
    const { failure } = this;
    return failure instanceof Conflict ? "another tab holds a different fight" : failure?.message || failure?.name;
  }

  async open() {
    this.blank = await this.tracker.ask({ tracker: "blank" });
    await this.#load().catch((error) => {
      this.failure = error;
    });
  }

  close() {
    this.#later(() => {
      this.channel.close();
      this.store.close();
    });
  }

  /** The fight as an exported file holds it. */
  save(history = this.history, step = history.cursor, most = Infinity) {
    const { format, version, fight } = this.blank;
    const state = JSON.parse(history.steps.get(step).fight) ?? fight;
    return { format, version, game: this.game, fight: state, log: history.entries(most, step) };
  }

  /** Whether Python can use a step of a history. */
  async readable(history, step = history.cursor) {
    try {
      await check(this.tracker, this.save(history, step, 20));
      return true;
    } catch (error) {
      if (error instanceof BadFile || ["PythonError", "SyntaxError"].includes(error.name)) return false;
      throw error;
    }
  }

  /** Saves a change that has just been made to the history. `again` would make it once more. */
  change(again) {
    this.#pending.push(again);
    this.#later(() => this.#save());
  }

  catchUp() {
    this.#later(async () => {
      if (!(await this.store.changedElsewhere().catch(() => false)) || this.#pending.length) return;
      await this.#reload();
    });
  }

  #later(task) {
    this.#queue = this.#queue.then(task).catch((error) => this.#report(error));
  }

  async #load() {
    this.history = await this.store.load((history) => this.readable(history));
  }

  #reload() {
    return this.tracker.inTurn(async () => {
      await this.#load();
      for (const again of this.#pending.splice(0)) await again();
      await this.tracker.refresh();
    });
  }

  async #save() {
    const count = this.#pending.length;
    if (!count) return;
    try {
      await this.store.save(this.history);
    } catch (error) {
      // After failed saves this tab holds real play, which must not give way to another tab's.
      if (!(error instanceof Conflict) || this.failure) throw error;
      await this.#reload();
      return;
    }
    this.#pending.splice(0, count);
    this.channel.postMessage("saved");
    this.#report(null);
    // Without this, Safari may erase the data of a site left alone for a week.
    this.persisting ??= navigator.storage?.persist?.().catch(() => {});
  }

  #report(failure) {
    if (failure === this.failure) return;
    this.failure = failure;
    this.tracker.inTurn(() => this.tracker.refresh());
  }
}

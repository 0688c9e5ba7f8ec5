// A game's fight in this tab, kept in step with storage and with other tabs. Its states are opaque JSON text.

import { PythonError } from "../common/python.js";
import * as site from "../common/site.js";
import { FightSender } from "./fight-delta.js";
import { History } from "./history.js";
import { Conflict, DifferentFight, Store } from "./history-store.js";

const RETRY_MS = 3000;
// They outlive their trackers, so that play which storage has refused survives a look at another page.
const sessions = new Map();

/**
 * Resolves to the session of a tracker's game, up to date. Call it in the tracker's turn.
 * The tracker gives `game`, `ask`, `enqueue`, `picks` and `refresh`, which is called when anything changes behind its back.
 */
export async function openSession(tracker) {
  if (!sessions.has(tracker.game)) sessions.set(tracker.game, new Session(tracker.game));
  const session = sessions.get(tracker.game);
  await session.attach(tracker);
  return session;
}

class Session {
  history = new History();
  /** Why storage last failed, unless it has worked since. */
  failure = null;
  /** A fight and its log that another page has left for the tracker to open. */
  handed = null;
  #queue = Promise.resolve();
  /** Changes that storage has not taken yet, kept to be made again on top of another tab's. */
  #pending = [];
  #retry;

  constructor(game) {
    const key = site.scoped("fights");
    Object.assign(this, { game, store: new Store(key, game) });
    this.channel = new BroadcastChannel(`${key}:${game}`);
    const look = () => !document.hidden && this.tracker?.isConnected && this.sync();
    this.channel.onmessage = look;
    document.addEventListener("visibilitychange", look);
  }

  /** Why this tab's play is not saved, in words. */
  get unsaved() {
    return this.#pending.length ? this.#cause : undefined;
  }

  /** Why the stored fight is not on screen, in words. */
  get unopened() {
    return this.#pending.length || this.store.revision ? undefined : this.#cause;
  }

  /** Whether the player must `choose` between this tab's fight and the stored one. */
  get forked() {
    return this.failure instanceof DifferentFight;
  }

  get #cause() {
    return this.failure?.message || this.failure?.name;
  }

  async attach(tracker) {
    this.blank ??= await tracker.ask("export-fight", { fight: {} });
    this.sender ??= new FightSender(this.blank.version);
    await this.tracker?.enqueue(() => {});
    await this.#later(async () => {
      const first = !this.tracker;
      this.tracker = tracker;
      if (first) await this.#load().finally(() => this.#recoverSpare());
      else await this.#sync(() => this.#load());
    });
  }

  /** The present step's state and log. */
  get #present() {
    return { fight: this.history.now.fight, entries: this.history.entries() };
  }

  /** Adds a step, and saves it. If another tab has saved first, `again` is called to make it on top of that. */
  record(step, again = () => this.record(step)) {
    if (step.restart) this.tracker.picks?.keep(this.#present);
    this.history.push(step);
    this.#change(again);
  }

  /** Puts another fight in place of this one, as a step that can be undone. */
  replace(title, { fight, entries }, replaced = false) {
    this.record({ title, fight: fight ?? JSON.stringify(this.blank.fight), entries, restart: true, replaced });
  }

  /** Undoes (-1) or redoes (1), unless that step cannot be read. `overtaken` is called if another tab saved first. */
  async undoOrRedo(direction, overtaken) {
    const { history } = this;
    if (!(await this.#readable(history, history.cursor + direction))) return false;
    history.cursor += direction;
    this.#change(overtaken);
    return true;
  }

  /** Saves what is unsaved, or takes up what another tab has saved. */
  sync() {
    this.#later(() =>
      this.#sync(() =>
        this.#redraw(async () => {
          await this.#load();
          for (const again of this.#pending.splice(0)) await again();
        }),
      ),
    );
  }

  /** Ends a fork. The fight that is not chosen is one Undo away. */
  choose(ours) {
    this.#later(() =>
      this.#redraw(async () => {
        if (!this.forked) return;
        const mine = this.#present;
        await this.#load();
        const stored = this.#present;
        this.#pending = [];
        this.failure = null;
        this.replace("Switch to this tab's fight", mine);
        if (!ours) this.replace("Switch to the stored fight", stored);
      }),
    );
  }

  #change(again) {
    this.#pending.push(again);
    this.sync();
  }

  async #sync(takeUp) {
    try {
      if (this.#pending.length || (await this.store.erased())) await this.#save();
    } catch (error) {
      if (!(error instanceof Conflict || error instanceof DifferentFight)) throw error;
      // Only a change of a moment ago can be made again on top of another tab's. More is real play.
      if (error instanceof Conflict && !this.unsaved) return takeUp();
      if (!this.#pending.length) this.#pending.push(() => {});
      throw new DifferentFight();
    }
  }

  async #save() {
    const count = this.#pending.length;
    await this.store.save(this.history);
    this.#pending.splice(0, count);
    this.channel.postMessage("saved");
    // Without this, Safari may erase the data of a site left alone for a week.
    this.persisting ??= navigator.storage?.persist?.().catch(() => {});
  }

  async #load() {
    this.history = await this.store.load((history) => this.#readable(history));
  }

  async #readable(history, step = history.cursor) {
    try {
      const { fight } = history.steps.get(step);
      // Entries nearer the present were checked on the way here.
      const log = history.entries(history === this.history ? 1 : 20, step);
      await this.sender.ask((sent) => this.tracker.ask("check-fight", { fight: sent, log, first: 0 }), fight);
      return true;
    } catch (error) {
      if (error instanceof PythonError || error instanceof SyntaxError) return false;
      throw error;
    }
  }

  #redraw(task) {
    return this.tracker.enqueue(async () => {
      await task?.();
      await this.tracker.refresh();
    });
  }

  #later(task) {
    this.#queue = this.#queue.then(task).then(
      () => this.#report(null),
      (error) => this.#report(error),
    );
    return this.#queue;
  }

  #report(failure) {
    this.failure = failure;
    clearTimeout(this.#retry);
    if (failure && !this.forked) this.#retry = setTimeout(() => this.sync(), RETRY_MS);
    this.#keepSpare();
    const news = [this.unsaved, this.unopened].join();
    if (news !== (this.told ?? ",")) this.#redraw();
    this.told = news;
  }

  /** While saving fails, the tab itself keeps the fight as it stands, so that a reload does not lose it. */
  #keepSpare() {
    if (this.#pending.length && !this.failure) return;
    const spare = this.unsaved ? { ...this.#present, revision: this.store.revision } : null;
    site.tab.set(`unsaved:${this.game}`, spare);
  }

  #recoverSpare() {
    const spare = site.tab.get(`unsaved:${this.game}`);
    if (!spare) return;
    const { revision } = this.store;
    // With a revision that no stored one can match, the next save finds the fork.
    if (revision && revision !== spare.revision) this.store.revision = "spare";
    this.replace("Play that was not saved", spare);
  }
}

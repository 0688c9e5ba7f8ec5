// The workers that play fights, one a core. Each fight has its own dice, so who plays it changes nothing.
const MAX_WORKERS = 8;
// MicroPython frees memory only between calls, so a batch is short.
const BATCH_MS = 80;
const MAX_BATCH = 200;
// A batch that nobody wants may end by itself in this time. After it, its worker is replaced.
const GRACE_MS = 1000;

/**
 * @typedef {import("../common/python.js").Python} Python
 * @typedef {py.match.Tapped["jobs"]} Wanted Each as [key, text, fights].
 * @typedef {{first: number, count: number}} Batch
 * @typedef {{python: Python, job: Job | null, loaded?: boolean, timer?: number}} Worker
 * @typedef {object} Hooks
 * @property {() => Python} start
 * @property {(python: Python) => Promise<unknown>} load
 * @property {(python: Python, request: py.Routes["match-batch"]["request"]) => Promise<py.match.Batch>} ask
 * @property {(done: boolean) => void} onProgress Follows each batch, and says if it was the last of its job.
 * @property {(error: Error) => void} onFault
 */

/** Jobs whose keys begin with the same word belong together, as the tries of one search do. */
const familyOf = (key = "") => key.split(" ")[0];

/** One match: its `text` is Python's own, and its tally's `sums` are numbers to add. */
class Job {
  /** @type {py.match.Batch | null} */
  tally = null;
  msAFight = BATCH_MS;
  #next = 0;
  /** @type {Batch[]} */
  #returned = [];

  constructor(key = "", text = "", fights = 0) {
    this.key = key;
    this.text = text;
    this.fights = fights;
  }

  get done() {
    return this.tally?.sums[0] === this.fights;
  }

  /** The share of its fights that no worker has taken. */
  get left() {
    return (this.fights - this.#next + this.#returned.length) / this.fights;
  }

  take() {
    const returned = this.#returned.pop();
    if (returned) return returned;
    // The first few fights may be unusually short, so batches grow by degrees.
    const most = Math.min(MAX_BATCH, this.#next + 1, this.fights - this.#next);
    const count = Math.min(most, Math.ceil(BATCH_MS / this.msAFight));
    this.#next += count;
    return { first: this.#next - count, count };
  }

  /** @param {Batch} batch */
  giveBack(batch) {
    this.#returned.push(batch);
  }

  /** @type {(tally: py.match.Batch, ms: number) => void} */
  add({ names, sums }, ms) {
    this.tally = { names, sums: sums.map((sum, at) => sum + (this.tally?.sums[at] ?? 0)) };
    this.msAFight = ms / sums[0];
  }
}

export class WorkerPool {
  /** @type {Job[]} */
  jobs = [];
  stopped = false;

  /** @param {Hooks} hooks */
  constructor(hooks) {
    this.hooks = hooks;
    const count = Math.min(MAX_WORKERS, navigator.hardwareConcurrency || 2);
    /** @type {Worker[]} */
    this.workers = Array.from({ length: count }, () => ({ python: hooks.start(), job: null }));
  }

  /**
   * Plays these in place of any others. One that it has already goes on as it is, with the rest of its family.
   * @param {Wanted} wanted
   */
  play(wanted) {
    const added = wanted.filter(([key, text]) => !this.jobs.some((job) => job.key === key && job.text === text));
    const kept = wanted.filter((each) => !added.includes(each)).map(([key]) => familyOf(key));
    this.jobs = this.jobs.filter((job) => kept.includes(familyOf(job.key)));
    if (added.length) this.stopped = false;
    this.extend(added);
  }

  /** Adds these jobs, or gives those that it has more fights to play. @param {Wanted} wanted */
  extend(wanted) {
    for (const [key, text, fights] of wanted) {
      const job = this.named(key);
      if (job) job.fights = fights;
      else this.jobs.push(new Job(key, text, fights));
    }
    this.#steer();
  }

  /** @param {string} key */
  named(key) {
    return this.jobs.find((job) => job.key === key);
  }

  stop(stopped = true) {
    this.stopped = stopped;
    this.#steer();
  }

  close() {
    this.jobs = [];
    for (const { python } of this.workers) python.stop();
  }

  /** @param {Job | null} job */
  #wants(job) {
    return !this.stopped && job !== null && this.jobs.includes(job);
  }

  #steer() {
    for (const worker of this.workers) {
      if (!worker.job) this.#work(worker);
      else if (worker.loaded && !this.#wants(worker.job)) {
        worker.timer ??= setTimeout(() => {
          worker.timer = undefined;
          if (!this.#wants(worker.job)) worker.python.stop();
        }, GRACE_MS);
      }
    }
  }

  /** @param {Worker} worker */
  async #work(worker) {
    while (!this.stopped) {
      const [job] = this.jobs.filter((each) => each.left).sort((a, b) => b.left - a.left);
      if (!job) break;
      worker.job = job;
      const batch = job.take();
      try {
        // Replacing a worker that is still starting would gain nothing.
        worker.loaded = false;
        await this.hooks.load(worker.python);
        worker.loaded = true;
        const began = performance.now();
        const tally = this.#wants(job) && (await this.hooks.ask(worker.python, { job: job.text, ...batch }));
        // What was on show at Stop stays on show.
        if (this.stopped || !tally) job.giveBack(batch);
        else job.add(tally, performance.now() - began);
        if (this.#wants(job)) this.hooks.onProgress(job.done);
      } catch (error) {
        job.giveBack(batch);
        if (this.#wants(job)) this.hooks.onFault(/** @type {Error} */ (error));
      }
      clearTimeout(worker.timer);
      worker.timer = undefined;
    }
    worker.job = null;
  }
}

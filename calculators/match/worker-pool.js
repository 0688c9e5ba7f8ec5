// The workers that play fights, one a core. Each fight has its own dice, so who plays it changes nothing.
const MAX_WORKERS = 8;
// MicroPython frees memory only between calls, so a batch is short.
const BATCH_MS = 80;
const MAX_BATCH = 200;
// A batch that nobody wants may end by itself in this time. After it, its worker is replaced.
const GRACE_MS = 1000;

/**
 * @typedef {import("../common/python.js").Python} Python
 * @typedef {{first: number, count: number}} Batch
 * @typedef {{python: Python, job: Job | null, loaded?: boolean, timer?: number}} Worker
 * @typedef {object} Hooks
 * @property {() => Python} start
 * @property {(python: Python) => Promise<unknown>} load
 * @property {(python: Python, request: py.Routes["match-batch"]["request"]) => Promise<py.match.Batch>} ask
 * @property {() => void} onProgress Follows each batch.
 * @property {(error: Error) => void} onFault
 */

/** One match: its `text` is Python's own, and its tally's `sums` are numbers to add. */
class Job {
  /** @type {py.match.Batch | null} */
  tally = null;
  msAFight = BATCH_MS;
  #next = 0;
  /** @type {Batch[]} */
  #returned = [];

  constructor(text = "", fights = 0) {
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

  get playing() {
    return !this.stopped && !this.jobs.every((job) => job.done);
  }

  /**
   * Plays these [text, fights] in place of any others. Those that it has already keep their tallies.
   * @param {[string, number][]} wanted
   */
  play(wanted) {
    const before = [...this.jobs];
    const kept = (text = "", fights = 0) => {
      const at = before.findIndex((job) => job.text === text && job.fights === fights);
      if (at >= 0) return before.splice(at, 1)[0];
      this.stopped = false;
    };
    this.jobs = wanted.map(([text, fights]) => kept(text, fights) ?? new Job(text, fights));
    this.#steer();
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
        if (this.#wants(job)) this.hooks.onProgress();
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

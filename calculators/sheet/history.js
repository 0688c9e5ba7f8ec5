// A fight's past: a state for each step that can be undone, and the log.
export const UNDO_STEPS = 200;

/**
 * Steps and log entries are numbered from the first ever made, and held in maps by that number.
 * A step is {title, fight, from, to}: the state as JSON text, and the stretch of the log that belongs to it.
 * It may also have the `sheet` that Undo reopens, and say that it `replaced` something.
 * So a new fight or an import is one more step, and can be undone like any other.
 */
export class History {
  steps = new Map([[0, { title: "", fight: null, from: 0, to: 0 }]]);
  log = new Map();
  first = 0;
  cursor = 0;
  last = 0;
  /** The lowest numbers that storage has not got yet. */
  unsaved = { step: 0, entry: 0 };

  get now() {
    return this.steps.get(this.cursor);
  }

  get titles() {
    return {
      undo: this.cursor > this.first ? this.now.title : null,
      redo: this.steps.get(this.cursor + 1)?.title ?? null,
    };
  }

  /** The log of the fight at a step, or its last entries. */
  entries(most = Infinity, step = this.cursor) {
    const { from, to } = this.steps.get(step);
    const start = Math.max(from, to - most);
    return Array.from({ length: to - start }, (_, index) => this.log.get(start + index));
  }

  /** Adds a step, or with `joins` extends the present one. With `restart` its entries begin another log. */
  push({ entries, restart, joins, ...step }) {
    const { from, to } = this.now;
    forget(this.log, to, this.steps.get(this.last).to);
    forget(this.steps, this.cursor + 1, this.last + 1);
    for (const [index, entry] of entries.entries()) this.log.set(to + index, entry);
    this.last = joins ? this.cursor : ++this.cursor;
    this.steps.set(this.cursor, { ...step, from: restart ? to : from, to: to + entries.length });
    this.unsaved = { step: Math.min(this.unsaved.step, this.cursor), entry: Math.min(this.unsaved.entry, to) };
    if (this.last - this.first > UNDO_STEPS) {
      forget(this.log, this.steps.get(this.first).from, this.steps.get(this.first + 1).from);
      this.steps.delete(this.first++);
    }
  }

  /** Whether every step and entry that the numbers promise is there. */
  get whole() {
    const { first, cursor, last } = this;
    if (![first, cursor, last].every(Number.isInteger) || first > cursor || cursor > last) return false;
    let before = this.steps.get(first);
    for (let number = first; number <= last; number++) {
      const step = this.steps.get(number);
      if (typeof step?.title !== "string" || ![step.from, step.to].every(Number.isInteger)) return false;
      if (step.from > step.to || step.from < before.from || step.to < before.to) return false;
      if (typeof step.fight !== "string" && !(number === 0 && step.fight === null)) return false;
      before = step;
    }
    for (let number = this.steps.get(first).from; number < before.to; number++) {
      if (!this.log.has(number)) return false;
    }
    return true;
  }
}

function forget(map, from, to) {
  for (let number = from; number < to; number++) map.delete(number);
}

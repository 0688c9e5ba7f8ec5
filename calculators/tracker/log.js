// A tracker's log: on screen, and as text to post. It is drawn apart, so that its length costs a tap nothing.
import { slices } from "../common/files.js";

const PAGE = 12;

export class Log {
  shown = PAGE;
  /** The number of the entry whose working is open. */
  opened = 0;

  constructor(tracker, device) {
    Object.assign(this, { tracker, device });
  }

  get style() {
    return { working: false, enemies: false, ...this.device.get("log-style") };
  }

  toggle(option) {
    this.device.set("log-style", { ...this.style, [option]: !this.style[option] });
  }

  showMore() {
    this.shown *= 3;
  }

  /** Opens the working of the last result. */
  openLatest() {
    const { history } = this.tracker;
    const { from, to } = history.now;
    const before = history.steps.get(history.cursor - 1)?.to ?? from;
    const latest = history.entries(Math.min(PAGE, to - before));
    const place = latest.findLastIndex((entry) => entry.working.length && !entry.passing);
    this.opened = to - from - (place < 0 ? 0 : latest.length - 1 - place);
  }

  async draw() {
    const { tracker, style, opened } = this;
    const { history } = tracker;
    const count = history.now.to - history.now.from;
    const entries = history.entries(this.shown);
    // Only the open entry's steps are read, and sending the others' would cost a good part of a tap.
    const isOpen = (index) => count - entries.length + index + 1 === opened;
    const log = entries.map((entry, index) =>
      isOpen(index) ? entry : { ...entry, working: entry.working.slice(0, 1) },
    );
    const request = { log, count, opened, style };
    const target = tracker.querySelector(".rs-log");
    const wanted = JSON.stringify(request);
    if (wanted === this.drawn && target.firstChild) return;
    tracker.paint((await tracker.ask("log", request)).html, target);
    this.drawn = wanted;
  }

  async text(format) {
    const { tracker } = this;
    const style = { ...this.style, format };
    const entries = tracker.history.entries();
    const parts = [...slices(entries)].map(([first, log]) =>
      tracker.ask("log-text", { log, round_before: entries[first - 1]?.round ?? null, style }),
    );
    if (style.enemies) parts.push(tracker.ask("enemies-text", { fight: { text: tracker.history.now.fight }, style }));
    return (await Promise.all(parts))
      .map(({ text }) => text)
      .join("")
      .trimStart();
  }
}

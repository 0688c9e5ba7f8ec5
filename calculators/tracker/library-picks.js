// The library within a tracker. It is painted apart, so a tap in a fight costs nothing for it.
import { button, element } from "../common/elements.js";
import { Refused } from "../common/python.js";
import { LibraryIndex } from "../library/library-index.js";
import { earlierFight, Library, linesOf, same } from "../sheet/library-store.js";

const ENCOUNTERS_SHOWN = 8;
const CHARACTERS_SHOWN = 16;
const FIGHTS_KEPT = 5;

export class LibraryPicks {
  #search = "";
  #stored = { characters: [], encounters: [] };
  #fights = [];
  /** The box that shows the library as it is now. */
  #drawn;

  constructor(tracker, signal) {
    Object.assign(this, { tracker, library: new Library(tracker.game) });
    this.library.watch(() => this.#refresh(), signal);
    tracker.addEventListener("toggle", () => this.#redraw(), true);
    this.#refresh();
  }

  #refresh() {
    // A library that cannot be read must not keep the GM from the fight.
    return this.#read().then(
      () => this.#redraw(),
      () => {},
    );
  }

  #redraw() {
    if (this.#staleBox) this.tracker.enqueue(() => this.draw()).catch(() => (this.#drawn = null));
  }

  get #staleBox() {
    const box = this.tracker.querySelector(".rs-picks[open] > [data-apart]");
    return box === this.#drawn ? null : box;
  }

  async #change(changes) {
    await this.library.change(changes);
    await this.#refresh();
  }

  async #read() {
    [this.#stored, this.#fights] = await Promise.all([
      this.library.entries(),
      this.library.all("fights").then((all) => all.reverse()),
    ]);
    this.#drawn = null;
  }

  get #index() {
    return new LibraryIndex(this.#stored, this.ready);
  }

  /** Paints the buttons, if they are shown and out of date. */
  async draw() {
    const { tracker } = this;
    const box = this.#staleBox;
    if (!box) return;
    this.#drawn = box;
    this.ready ??= (await tracker.ask("ready-enemies", {})).entries;
    const index = this.#index;
    const [encounters, ...sides] = ["encounter", "party", "enemy"].map((list) => index.matching(list, this.#search));
    const characters = sides.flat();
    const day = (when) => new Date(when).toLocaleDateString("en", { month: "short", day: "numeric" });
    const offer = {
      party: index.party.length,
      encounters: encounters.slice(0, ENCOUNTERS_SHOWN).map(({ name }) => name),
      characters: characters.slice(0, CHARACTERS_SHOWN).map(({ name, side, ready }) => [name, side, Boolean(ready)]),
      search: this.#search,
      more: encounters.length > ENCOUNTERS_SHOWN || characters.length > CHARACTERS_SHOWN,
      fights: this.#fights.map(({ name, title, round, when }) => [name, title, round, day(when)]),
    };
    tracker.paint((await tracker.ask("tracker-picks", { offer })).html, box);
  }

  /** The work for a tap, if it is the library's. */
  taskFor({ do: what, key, text }) {
    this.notice?.remove();
    if (key === "pick-search") return () => this.#find(text);
    if (what === "save-character") return () => this.#save(key).catch((error) => this.#failed(error));
    if (what === "pick") return () => (key === "fight" ? this.#goBack(text) : this.#pick(key, text));
  }

  #find(text) {
    this.#search = text;
    this.#drawn = null;
    return this.draw();
  }

  async #pick(kind, name) {
    const index = this.#index;
    const entries = kind === "party" ? index.party : [index.named(`${kind}s`, name)].filter(Boolean);
    const picked = { lines: entries.flatMap(linesOf), [kind]: name || true };
    await this.tracker.play({ do: "enlist", text: JSON.stringify(picked) });
    // The new rows have pushed the buttons down.
    const pressed = `.rs-picks [data-key=${kind}][data-text="${CSS.escape(name)}"]`;
    const next = this.tracker.querySelector(`.rs-join [data-error], ${pressed}`);
    (kind === "party" ? next?.parentElement : next)?.scrollIntoView({ block: "nearest" });
  }

  async #save(id) {
    const { tracker } = this;
    const { entry } = await tracker.ask("fighter-entry", { fight: { text: tracker.history.now.fight }, fighter: id });
    await this.#read();
    const index = this.#index;
    const before = index.stored(entry);
    if (same(before, entry)) return this.#say(`${entry.name} is in the library already.`);
    const changes = [[before, entry], ...(before ? index.following(before.line, entry) : [])];
    await this.#change(changes);
    const undo = () =>
      this.#change(changes.map(([old, now]) => [now, old])).then(
        () => this.#say("The library is as it was."),
        (error) => this.#failed(error),
      );
    this.#say(`${entry.name} is ${before ? "updated in" : "saved to"} the library.`, button("Undo save", undo));
  }

  async #goBack(key) {
    const { tracker } = this;
    const kept = this.#fights.find(({ name }) => name === key);
    if (!kept) return;
    try {
      await tracker.ask("check-fight", { fight: { text: kept.fight }, log: [], first: 0 });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return this.#say(`That fight cannot be opened. ${error.message}`);
    }
    const replaced = Boolean(tracker.querySelector("[data-fighter]"));
    tracker.session.replace(`Back to ${kept.title}`, { fight: kept.fight, entries: JSON.parse(kept.log) }, replaced);
    tracker.view = null;
    await tracker.refresh();
  }

  /** Keeps a fight that another is about to replace, and lets the oldest go. */
  async keep(present) {
    const kept = earlierFight(present);
    // Only the example, untouched, has a log without an action.
    if (!kept || (present.entries.length === 1 && present.entries[0].do === "")) return;
    try {
      const fights = await this.library.all("fights").then((all) => all.reverse());
      if (fights.some((each) => same(each, kept))) return;
      const oldest = fights.length < FIGHTS_KEPT ? [] : [[fights.at(-1), null]];
      await this.#change([[null, kept], ...oldest]);
    } catch (error) {
      this.#say(`The fight before this one could not be kept (${error.message || error.name}). Undo brings it back.`);
    }
  }

  #failed(error) {
    this.#say(`The library is unchanged: ${error.message || error.name}`);
  }

  /** Shows a message until the next tap. */
  #say(...parts) {
    this.notice?.remove();
    this.notice = element("div", { className: "rs-status", role: "status" }, ...parts);
    this.tracker.prepend(this.notice);
  }
}

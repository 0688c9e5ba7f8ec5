// <rules-calculator>: keeps a calculator's inputs, its address and what the device remembers in step.
import { copy } from "../common/clipboard.js";
import { fill } from "../common/patch.js";
import { rememberedRulings, rememberRulings } from "../common/rulings.js";
import * as site from "../common/site.js";
import { toast } from "../common/toast.js";
import { Widget } from "../common/widget.js";
import { countUse } from "../site/frequent.js";
import { decoded, encoded, keepAddress, openAddress, rememberedInputs, rememberInputs } from "./inputs.js";

const { root, tab } = site;
const MAX_UNDO = 100;

/** Draws every live calculator again, under the table's rulings as they are now. */
function followTable(except) {
  for (const each of document.querySelectorAll("rules-calculator")) {
    if (each !== except && each.reply) each.enqueue(() => each.redraw(each.reply));
  }
}

// Another tab may change the rulings, and so may another page while Back holds this one in memory.
addEventListener("storage", ({ key }) => key?.includes(":rulings:") && followTable());
addEventListener("pageshow", ({ persisted }) => persisted && followTable());

export class RulesCalculator extends Widget {
  // What Undo goes back to, oldest first.
  #earlier = [];
  // The text box that is being typed in, and what the form was before its first keystroke.
  #typingIn;
  #beforeTyping;
  #counted = false;
  #picker;

  get own() {
    return this.hasAttribute("own");
  }

  listen() {
    super.listen();
    // A next step is a plain link anywhere else. Followed here, it keeps what the player entered on its page.
    this.addEventListener("click", ({ target }) => {
      const step = target.closest("a[data-next]");
      if (step) tab.set(`carried:${step.dataset.next}`, step.search);
    });
    // Enter, or leaving the box, ends a number.
    for (const type of ["change", "focusout"]) {
      this.addEventListener(type, () => {
        this.#typingIn = null;
      });
    }
  }

  typed(input) {
    const goesOn = input === this.#typingIn;
    this.#typingIn = input.type === "text" ? input : null;
    return { ...super.typed(input), goesOn };
  }

  tap(tap) {
    if (tap.goesOn === undefined) this.#typingIn = null;
    super.tap(tap);
  }

  /** Whether the player came here by a next step. If so, its numbers are kept as if they had been typed. */
  arrivedByStep() {
    if (tab.get(`carried:${this.name}`) !== location.search) return false;
    tab.set(`carried:${this.name}`, null);
    this.waiting.unshift({ do: "keep" });
    toast("Numbers filled in. Check the rest.");
    return true;
  }

  start() {
    this.opening = this.own ? openAddress(this.name) : rememberedInputs(this.name, true);
    if (this.own && this.arrivedByStep()) Object.assign(this.opening, { origin: "step", visit: null });
    const known = this.opening.query ?? [...(this.opening.pairs ?? []), ...rememberedRulings(this.game)];
    this.toggleAttribute("stale", known.length + this.waiting.length > 0);
    this.showEarly(known);
    return super.start();
  }

  showEarly(pairs) {
    const controls = [...this.querySelectorAll("[name][data-key]")];
    const show = (key, text) => {
      for (const input of controls) if (input.dataset.key === key) fill(input, text);
    };
    const seen = new Map();
    for (const [name, text] of pairs) {
      seen.set(name, (seen.get(name) ?? -1) + 1);
      show(name, text);
      show(`${name}.${seen.get(name)}`, text);
    }
    for (const tap of this.waiting) if (tap.do === "set") show(tap.key, tap.text);
  }

  async open() {
    await this.draw(this.opening, true);
    if (this.dataset.roles) this.enqueue(() => this.#offerPicks()).catch((error) => this.cannotPick(error));
  }

  /** A device that has never had a fight or a library loads none of the code for them. */
  async #offerPicks() {
    const stored = ["characters", "fights"].map(site.scoped);
    const databases = await indexedDB.databases().catch(() => []);
    if (!databases.some(({ name }) => stored.includes(name))) return;
    const { Picker } = await import("../library/picker.js");
    const { query, origin } = this.opening;
    const carried = origin === "step" ? query.map(([name]) => name) : [];
    // A link means the same on every device.
    const isLink = this.reply.visit || ["link", "address"].includes(origin);
    this.#picker = new Picker(this);
    await this.#picker.open(isLink ? null : carried, this.signal);
  }

  cannotPick(error) {
    console.error(error);
    this.say("Your characters could not be read just now. The calculator works without them.");
  }

  /** Writes [field, text] pairs as one step of Undo or, with `joins`, as part of the last. */
  async fillIn(texts, joins) {
    const tap = { do: "fill", texts };
    await (joins ? this.redraw(this.reply, tap) : this.#change(tap));
    this.#remember();
  }

  async draw(request, fresh) {
    const rulings = rememberedRulings(this.game);
    this.reply = await this.ask("calculate", { rulings, undoable: this.#earlier.length > 0, ...request }, { fresh });
    // The form above the tray grows and shrinks, but the next key must be where the thumb already is.
    const keys = () => this.querySelector(".rs-tray-keys")?.getBoundingClientRect().top;
    const before = ["face", "call", "erase", "roll"].includes(request.taps?.[0]?.do) ? keys() : undefined;
    this.paint(this.reply.html);
    if (before !== undefined) scrollBy({ top: keys() - before || 0, behavior: "instant" });
  }

  redraw({ pairs, state, visit }, ...taps) {
    return this.draw({ pairs, state, visit, taps });
  }

  async send(tap) {
    if (tap.do === "copy") {
      await copy(`${root}calculators/${this.name}/${encoded(this.reply.link)}`, "Link copied", this);
      return;
    }
    if (tap.do === "try") await this.#turnTo({ query: decoded(tap.text), origin: "example", visit: "example" });
    else if (this.reply.visit && ["leave", "reset"].includes(tap.do))
      await this.#turnTo(rememberedInputs(this.name, true));
    else if (tap.do === "keep") await this.redraw({ ...this.reply, visit: null });
    else if (tap.do === "undo") await this.redraw({ ...(this.#earlier.pop() ?? this.reply), visit: this.reply.visit });
    else if (this.reply.rulings.some(([name]) => name === tap.key) || !this.reply.inputs.length) await this.#rule(tap);
    else await this.#change(tap);
    this.#remember();
    await this.#picker?.follow(tap);
  }

  #remember() {
    if (!this.reply.visit) rememberInputs(this.name, this.reply);
    if (this.own && this.isConnected) keepAddress(this.reply);
  }

  #turnTo(request) {
    this.#earlier = [];
    return this.draw(request, true);
  }

  /** Only a switch that the player moves is remembered: never one that came in a link or an example. */
  async #rule(tap) {
    await this.redraw(this.reply, tap);
    rememberRulings(
      this.game,
      this.reply.rulings.filter(([name]) => tap.do === "reset" || name === tap.key),
    );
    followTable(this);
  }

  /** Each keystroke replaces the one before it, so that nothing typed on the way to a number has any effect. */
  async #change(tap) {
    const { pairs, state, visit } = this.reply;
    if (!(tap.goesOn && this.#beforeTyping)) {
      this.#beforeTyping = { pairs, state, visit };
      if (tap.do !== "aim") this.#earlier = [...this.#earlier.slice(1 - MAX_UNDO), this.#beforeTyping];
    }
    await this.redraw(this.#beforeTyping, tap);
    if (!this.#counted && !visit) {
      this.#counted = true;
      countUse(this.name, this.getAttribute("aria-label").replace(/ calculator$/, ""));
    }
  }
}

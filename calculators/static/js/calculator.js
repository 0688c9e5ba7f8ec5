// <rules-calculator>: keeps a calculator's inputs, its address and what the device remembers in step.
import { copy } from "./clipboard.js";
import { rememberedRulings, rememberRulings } from "./rulings.js";
import { device, root, tab } from "./site.js";
import { toast } from "./toast.js";
import { fill, MAX_TEXT, Widget } from "./widget.js";

const MAX_PAIRS = 1000;
const encoded = (pairs) => `?${new URLSearchParams(pairs)}`.replaceAll("%2C", ",");
const decoded = (query) =>
  [...new URLSearchParams(query)].slice(0, MAX_PAIRS).map((pair) => pair.map((part) => part.slice(0, MAX_TEXT)));

export class RulesCalculator extends Widget {
  get packs() {
    return ["core", this.game];
  }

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
  }

  /** Whether the player came here by a next step. If so, its numbers are kept as if they had been typed. */
  arrivedByStep() {
    if (!this.own || tab.get(`carried:${this.name}`) !== location.search) return false;
    tab.set(`carried:${this.name}`, null);
    this.waiting.unshift({ do: "keep" });
    toast("Numbers filled in. Check the rest.");
    return true;
  }

  start() {
    const query = this.own ? decoded(location.search) : [];
    this.opening = {
      query,
      carried: this.arrivedByStep(),
      // Dice that this tab was still tapping in are a prompt after a reload, not a bad link.
      own_address: tab.get(`address:${this.name}`) === location.search,
      pairs: device.pairs(`inputs:${this.name}`),
      rulings: rememberedRulings(this.game),
    };
    const known = query.length ? query : [...(this.opening.pairs ?? []), ...this.opening.rulings];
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

  open() {
    return this.draw({ ...this.opening, taps: [] }, true);
  }

  async draw(request, fresh) {
    this.reply = await this.ask(request, fresh);
    this.paint(this.reply.html);
  }

  async send(tap) {
    if (tap.do === "copy") {
      await copy(`${root}calculators/${this.name}/${encoded(this.reply.link)}`, "Link copied", this);
      return;
    }
    const before = this.reply.rulings;
    if (tap.do === "try") await this.draw({ query: decoded(tap.text), taps: [] }, true);
    else
      await this.draw({
        pairs: this.reply.pairs,
        taps: [tap],
        rulings: tap.do === "reset" ? rememberedRulings(this.game) : [],
      });
    const reset = tap.do === "reset";
    device.set(`inputs:${this.name}`, reset ? null : this.reply.inputs);
    if (tap.do === "set" || (reset && !this.reply.inputs.length)) this.shareRulings(before, reset);
    if (this.own && this.isConnected) this.keepAddress(reset ? "" : encoded(this.reply.address));
  }

  /** Only a switch that the player moves is remembered: never one that came in a link or an example. */
  shareRulings(before, all) {
    const was = new Map(before);
    const moved = this.reply.rulings.filter(([name, text]) => all || was.get(name) !== text);
    if (!moved.length) return;
    rememberRulings(this.game, moved);
    for (const other of document.querySelectorAll(`rules-calculator[name^="${this.game}/"]`)) {
      if (other !== this && other.reply)
        other.inTurn(() => other.draw({ pairs: other.reply.pairs, rulings: moved, taps: [] }));
    }
  }

  keepAddress(query) {
    tab.set(`address:${this.name}`, query);
    try {
      history.replaceState(history.state, "", location.pathname + query);
    } catch {
      // Safari refuses when a stepper is tapped very fast. The next tap catches up.
    }
  }
}

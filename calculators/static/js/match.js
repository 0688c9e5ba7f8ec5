// <rules-match>: only what has to be there at once. The rest, in match/, is loaded by its own page.
import { copy } from "./clipboard.js";
import { encoded } from "./inputs.js";
import { go } from "./navigation.js";
import { Python } from "./python.js";
import * as rulings from "./rulings.js";
import * as site from "./site.js";
import { Widget } from "./widget.js";

export class RulesMatch extends Widget {
  get packs() {
    const features = ["fight", "characters", "match"];
    return ["core", this.game, ...features, ...features.map((each) => `${this.game}-${each}`)];
  }

  get working() {
    return this.page?.working;
  }

  start() {
    this.toggleAttribute("stale", true);
    const tools = { copy, encoded, go, Python, site, ...rulings };
    this.loading = import(site.asset("match.js")).then(({ MatchPage }) => new MatchPage(this, tools));
    return super.start();
  }

  async open() {
    this.page = await this.loading;
    await this.page.open();
  }

  send(tap) {
    return this.page.send(tap);
  }

  disconnectedCallback() {
    this.loading?.then((page) => page.close());
  }
}

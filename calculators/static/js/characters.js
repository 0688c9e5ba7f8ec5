// <rules-characters>: only what the lazily loaded library page needs from the main script.
import { go } from "./navigation.js";
import { python } from "./python.js";
import * as rulings from "./rulings.js";
import * as site from "./site.js";
import { Widget } from "./widget.js";

const packsOf = (game) => ["core", "fight", "characters", "library", game, `${game}-fight`, `${game}-characters`];

export class RulesCharacters extends Widget {
  get packs() {
    return packsOf(this.game);
  }

  start() {
    this.toggleAttribute("stale", true);
    this.loading = import(site.asset("characters.js"));
    return super.start();
  }

  async open() {
    const { Desk } = await this.loading;
    const ask = (name, request) => python.ask(packsOf(name), { ...request, name, place: {} });
    this.leaving = new AbortController();
    this.desk = new Desk(this, { site, go, ask, ...rulings });
    await this.desk.open(this.leaving.signal);
    if (!this.isConnected) this.disconnectedCallback();
  }

  disconnectedCallback() {
    this.leaving?.abort();
  }

  send(tap) {
    return this.desk.send(tap);
  }
}

// <rules-match>: the widget of Who would win.
import { Widget } from "../common/widget.js";
import { MatchPage } from "./match-page.js";

class RulesMatch extends Widget {
  get kind() {
    return "match-tap";
  }

  get working() {
    return this.page?.working;
  }

  start() {
    this.toggleAttribute("stale", true);
    this.page = new MatchPage(this);
    return super.start();
  }

  open() {
    return this.page.open();
  }

  send(tap) {
    return this.page.send(tap);
  }

  disconnectedCallback() {
    this.page?.close();
  }
}

customElements.define("rules-match", RulesMatch);

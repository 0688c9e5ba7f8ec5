// <rules-characters>: the library's widget.
import { Widget } from "../common/widget.js";
import { LibraryPage } from "./library-page.js";

class RulesCharacters extends Widget {
  get kind() {
    return "library-tap";
  }

  start() {
    this.toggleAttribute("stale", true);
    return super.start();
  }

  async open() {
    this.leaving = new AbortController();
    this.page = new LibraryPage(this);
    await this.page.open(this.leaving.signal);
    if (!this.isConnected) this.disconnectedCallback();
  }

  disconnectedCallback() {
    this.leaving?.abort();
  }

  send(tap) {
    return this.page.send(tap);
  }
}

customElements.define("rules-characters", RulesCharacters);

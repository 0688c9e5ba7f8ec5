// The sheet's Name box. It is painted apart, so that the reader of stat lines loads only once somebody types.
import { one } from "../../common/elements.js";
import { device } from "../../common/site.js";

export const NAME = "new-name";

export class NameBox {
  /** @param {import("../../common/widget.js").Widget} widget */
  constructor(widget) {
    this.widget = widget;
    this.key = `sheet-name-box:${widget.game}`;
    /** What has been typed. It outlives a look at another page. @type {string} */
    this.text = device.get(this.key) ?? "";
    /** The answers and corrections given in its preview. @type {string[][]} */
    this.choices = device.get(`${this.key}:choices`) ?? [];
  }

  get #input() {
    return this.widget.querySelector("textarea");
  }

  /** Puts the text back into a box that has been drawn empty. */
  async restore() {
    const input = this.#input;
    if (!input || input.value || !this.text || this.widget.waiting.length) return;
    input.value = this.text;
    await this.#read(false);
  }

  /** Takes a keystroke, and previews the text. */
  async type(text = "") {
    device.set(this.key, text || null);
    if (text) await this.choose({ do: "set", key: NAME, text });
    else this.#show("", []);
    this.text = text;
  }

  /** Takes a tap on the preview. @param {py.common.Tap} tap */
  async choose(tap) {
    await this.#read(false, tap);
  }

  /** Resolves to the characters in the box. If there are none, or anything is refused, the box says so. */
  async take() {
    const characters = await this.#read(true);
    const input = this.#input;
    if (input && !characters.length) input.value ||= this.text;
    return characters;
  }

  /** @param {boolean} adding @param {py.common.Tap | null} tap */
  async #read(adding, tap = null) {
    const { text, choices } = this;
    const reply = await this.widget.ask("read-name-box", { text, choices, tap, adding });
    this.#show(reply.html, reply.choices);
    return reply.characters;
  }

  /** @param {string} html @param {string[][]} choices */
  #show(html, choices) {
    this.choices = choices;
    device.set(`${this.key}:choices`, choices.length ? choices : null);
    if (this.#input) this.widget.paint(html, one(".rs-join > .rs-preview", this.widget));
  }
}

// The link that hands a character over as they now stand, and the screen that it opens.
import { copy } from "../../common/clipboard.js";
import { linkTo, MAX_LINK, pairsIn, textsOf } from "../../common/links.js";
import { Refused } from "../../common/python.js";

export class SheetLink {
  /** The character of an opened link, until they are added or dismissed. @type {py.sheet.Shared | null} */
  shared = null;

  /** @param {import("../../common/widget.js").Widget} widget */
  constructor(widget) {
    this.widget = widget;
  }

  /** Copies the link to an exported character. @param {Promise<py.sheet.Save>} exporting */
  copy(exporting) {
    const link = exporting.then(async ({ format, version, game, fight }) => {
      const made = await linkTo(`sheet/${game}/`, [["sheet", JSON.stringify({ format, version, game, fight })]]);
      if (made.length > MAX_LINK) throw new Refused("This character is too large for a link. Use Export.");
      return made;
    });
    return this.#complaining(() => copy(link, "Link copied", this.widget));
  }

  /** Takes the character of the page's own address, if it has one. */
  openAddress() {
    return this.#complaining(async () => this.open(await pairsIn(location)));
  }

  /** Takes the character of a link's pairs, if they have one. @param {string[][]} pairs */
  open(pairs) {
    const [text] = textsOf(pairs, "sheet");
    return this.#complaining(async () => {
      if (text) this.shared = await this.widget.ask("read-link", { save: { ...JSON.parse(text), log: [] } });
    });
  }

  /** Forgets the link, so that a reload shows the sheet. */
  close() {
    this.shared = null;
    history.replaceState(history.state, "", location.pathname);
  }

  /** @param {() => Promise<unknown>} task */
  async #complaining(task) {
    try {
      await task();
    } catch (error) {
      if (!(error instanceof Refused || error instanceof SyntaxError)) throw error;
      this.widget.complain(error instanceof Refused ? error.message : "This link holds no character.");
    }
  }
}

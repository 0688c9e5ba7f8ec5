// A widget that plays a stored fight: the tracker, and a character's sheet.
import { download, exported } from "../common/files.js";
import { rememberRulings } from "../common/rulings.js";
import { ScreenWidget } from "../common/screen-widget.js";
import { toast } from "../common/toast.js";
import { showNotices } from "./notices.js";
import { openSession } from "./session.js";

export const LOOK = { do: "look" };

/**
 * Passes taps to Python, and what comes of them to the history. A subclass gives `askAbout`.
 * @template View
 * @extends {ScreenWidget<View>}
 */
export class FightWidget extends ScreenWidget {
  /** The fight on screen. `prepare` opens it. */
  session = /** @type {import("./session.js").Session} */ ({});

  get history() {
    return this.session.history;
  }

  async prepare() {
    this.session = await openSession(this);
  }

  /**
   * Python's reply to a tap.
   * @param {{tap: py.common.Tap, fight: py.sheet.SentFight, view: View | null, page: py.sheet.HistoryState}} _request
   * @returns {Promise<py.sheet.Played & {view: View}>}
   */
  askAbout(_request) {
    throw new Error(`${this.localName} must give askAbout.`);
  }

  /** @param {py.common.Tap} tap */
  async send(tap) {
    if (tap.do === "export") return this.export();
    const travels = ["undo", "redo"].includes(tap.do) && !this.querySelector(`[data-do=${tap.do}][data-die]`);
    return travels ? this.undoOrRedo(tap.do === "undo" ? -1 : 1) : this.play(tap);
  }

  /** @param {py.common.Tap} tap */
  async play(tap, view = this.view) {
    const { history, session } = this;
    const { fight: text, replaced } = history.now;
    const page = { ...history.titles, replaced, unsaved: session.unsaved };
    const reply = await session.sender.ask((fight) => this.askAbout({ tap, fight, view, page }), text);
    this.view = reply.view;
    this.paint(reply.html);
    if (!reply.step) return;
    session.record({ ...reply.step, fight: reply.fight }, () => this.play(tap, view));
    rememberRulings(this.game, reply.rulings ?? []);
  }

  /** @param {-1 | 1} direction */
  async undoOrRedo(direction) {
    const { now, titles } = this.history;
    if (!titles[direction < 0 ? "undo" : "redo"]) return;
    const dialog = direction < 0 && (now.dialog ?? now.sheet);
    // Repeated on top of another tab's action, it would undo something other than what its button said.
    const overtaken = () => toast("Another tab changed the fight first, so nothing was undone or redone.");
    if (await this.session.undoOrRedo(direction, overtaken)) {
      await this.play({ do: "reopen", text: dialog ? JSON.stringify(dialog) : "" });
    } else this.say("That step of the stored fight cannot be read, so the fight stays as it is.");
  }

  async refresh() {
    await this.play(LOOK);
    showNotices(this.session);
  }

  async export() {
    const { format, version, game, fight } = await this.ask("export-fight", {
      fight: { text: this.history.now.fight },
    });
    const named = fight.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
    // Swedish writes the local date as year-month-day.
    const name = ["rulespy", game, named, new Date().toLocaleDateString("sv")].filter(Boolean).join("-");
    download(`${name}.json`, exported({ format, version, game, fight, log: this.history.entries() }));
  }
}

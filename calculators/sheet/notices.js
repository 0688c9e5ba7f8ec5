// What a sheet or a tracker says about storage, beside Python's "Not saved".
import { all, button, element } from "../common/elements.js";
import { download } from "../common/files.js";
import * as site from "../common/site.js";

/** @param {(Node | string)[]} parts */
const notice = (...parts) => element("div", { className: "rs-status rs-storage" }, ...parts);

/** Draws a session's notices around its widget, in place of the last ones. @param {import("./session.js").Session} session */
export function showNotices(session) {
  const { widget, store, key } = session;
  if (!(widget instanceof HTMLElement)) return;
  for (const old of all(".rs-storage", widget)) old.remove();
  if (session.unopened) {
    const text = `Any fight stored here could not be opened (${session.unopened}). Trying again.`;
    const retry = button("Retry now", () => session.sync());
    widget.prepend(Object.assign(notice(text, retry), { role: "alert" }));
  }
  if (session.forked) {
    widget.prepend(
      notice(
        "A different fight is stored on this device. Whichever you choose, Undo brings back the other.",
        button("Keep this fight", () => session.choose(true)),
        button("Open the stored fight", () => session.choose(false)),
      ),
    );
  }
  if (store.generation) {
    const seenKey = `unreadable:${key}`;
    const fetch = async () => {
      download(`rulespy-${widget.game}-unreadable.json`, JSON.stringify(await store.unreadable()));
      site.device.set(seenKey, store.generation);
      showNotices(session);
    };
    const offer = notice(
      "An earlier fight stored here cannot be read. It is kept untouched.",
      button("Download it", fetch),
    );
    // Above the fight until it has been downloaded once, and below it ever after.
    if (site.device.get(seenKey) === store.generation) widget.append(offer);
    else widget.prepend(offer);
  }
}

// What a tracker says about storage, beside Python's "Not saved".
import { button, element } from "../common/elements.js";
import { download } from "../common/files.js";
import * as site from "../common/site.js";

/** Draws a session's notices around the tracker, in place of the last ones. */
export function showNotices(session) {
  const { tracker, store, game } = session;
  const notice = (text, ...buttons) => element("div", { className: "rs-status rs-storage" }, text, ...buttons);
  for (const old of tracker.querySelectorAll(".rs-storage")) old.remove();
  if (session.unopened) {
    const text = `Any fight stored here could not be opened (${session.unopened}). Trying again.`;
    const retry = button("Retry now", () => session.sync());
    tracker.prepend(Object.assign(notice(text, retry), { role: "alert" }));
  }
  if (session.forked) {
    tracker.prepend(
      notice(
        "A different fight is stored on this device. Whichever you choose, Undo brings back the other.",
        button("Keep this fight", () => session.choose(true)),
        button("Open the stored fight", () => session.choose(false)),
      ),
    );
  }
  if (store.generation) {
    const seenKey = `unreadable:${game}`;
    const fetch = async () => {
      download(`rulespy-${game}-unreadable.json`, JSON.stringify(await store.unreadable()));
      site.device.set(seenKey, store.generation);
      showNotices(session);
    };
    const offer = notice(
      "An earlier fight stored here cannot be read. It is kept untouched.",
      button("Download it", fetch),
    );
    // Above the fight until it has been downloaded once, and below it ever after.
    if (site.device.get(seenKey) === store.generation) tracker.append(offer);
    else tracker.prepend(offer);
  }
}

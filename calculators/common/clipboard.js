import { button, element } from "./elements.js";
import { toast } from "./toast.js";

/**
 * Copies text, or a promise of it. Where the browser will not, as over plain http, it is shown to copy by hand.
 * @type {(text: string | Promise<string>, done: string, widget: import("./widget.js").Widget) => Promise<void>}
 */
export async function copy(text, done, widget) {
  try {
    // Safari only copies during the tap, so it is handed the promise.
    const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    toast(done);
  } catch {
    const box = element("textarea", { value: await text, readOnly: true, ariaLabel: "Text to copy" });
    widget.say(
      "Copy this by hand:",
      box,
      button("Done", () => widget.say()),
    );
    box.focus();
    box.select();
  }
}

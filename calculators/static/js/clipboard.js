import { button, element } from "./elements.js";
import { toast } from "./toast.js";

/** Copies text. Where the browser will not, as over plain http, the widget shows it to be copied by hand. */
export async function copy(text, done, widget) {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    const box = element("textarea", { value: text, readOnly: true, ariaLabel: "Text to copy" });
    widget.say(
      "Copy this by hand:",
      box,
      button("Done", () => widget.say()),
    );
    box.focus();
    box.select();
  }
}

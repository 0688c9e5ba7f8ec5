// A calculator that is folded within a rules page leaves the connection and the processor to the reader.
const QUIET_MS = 1000;

/** Safari has no requestIdleCallback. @param {() => void} task */
const whenIdle = (task) => setTimeout(() => (window.requestIdleCallback ?? setTimeout)(task), QUIET_MS);

/**
 * Calls `start` at once or, if the widget is folded away, when it is opened or the page is idle.
 * @type {(widget: Element, start: () => void) => Promise<void>}
 */
export async function whenWanted(widget, start) {
  const fold = widget.closest("details:not([open])");
  if (fold) {
    await new Promise((wanted) => {
      fold.addEventListener("toggle", wanted);
      if (document.readyState === "complete") whenIdle(() => wanted(null));
      else addEventListener("load", () => whenIdle(() => wanted(null)));
    });
  }
  if (widget.isConnected) start();
}

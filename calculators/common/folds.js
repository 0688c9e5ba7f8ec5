// A widget that is folded within a rules page costs the reader no download until they open it.

/** Calls `start` at once or, if the widget is folded away, when it is opened. @type {(widget: Element, start: () => void) => void} */
export function whenWanted(widget, start) {
  const fold = widget.closest("details:not([open])");
  if (fold) fold.addEventListener("toggle", start, { once: true });
  else start();
}

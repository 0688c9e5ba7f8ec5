// <rules-terms game="..."> turns its page's links to the glossary into buttons that open the definition in place.

import { element } from "../common/elements.js";
import { asset, root } from "../common/site.js";

const MARGIN = 8;
const HEADER = 56;

const glossaries = new Map();
/** @type {{term: HTMLElement, note: HTMLElement} | null} */
let open = null;

/** A game's definitions by id, or none if they cannot be had just now. @param {string | null} game */
function definitions(game) {
  const download = async () => (await fetch(asset(`terms-${game}.json`))).json();
  const forget = () => {
    glossaries.delete(game);
    return {};
  };
  if (!glossaries.has(game)) glossaries.set(game, download().catch(forget));
  return glossaries.get(game);
}

/** @param {HTMLElement} term @param {string} definition */
function show(term, definition) {
  const note = element("span", { id: "rs-definition", className: "rs-definition", popover: "manual", tabIndex: -1 });
  note.innerHTML = definition.replaceAll('href="ROOT/', `href="${root}`);
  note.setAttribute("role", "note");
  // Next to its term, so that Tab and a screen reader come to it next; as a popover, so that no table clips it.
  term.after(note);
  note.showPopover();
  term.setAttribute("aria-expanded", "true");
  term.setAttribute("aria-describedby", note.id);
  open = { term, note };
  place();
}

/** Under the term, or over it where only that fits, and never off the side. */
function place() {
  if (!open) return;
  const term = open.term.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height, style } = open.note;
  const { clientWidth, clientHeight } = document.documentElement;
  const over = term.bottom + height + 2 * MARGIN > clientHeight && term.top - height - MARGIN > HEADER;
  style.left = `${scrollX + Math.max(MARGIN, Math.min(term.left, clientWidth - width - MARGIN))}px`;
  style.top = `${scrollY + (over ? term.top - height - MARGIN : term.bottom + MARGIN)}px`;
}

function close() {
  if (!open) return;
  const { term, note } = open;
  open = null;
  if (note.contains(document.activeElement)) term.focus({ preventScroll: true });
  note.remove();
  term.setAttribute("aria-expanded", "false");
  term.removeAttribute("aria-describedby");
}

/** @param {Event} event */
function closeFromOutside(event) {
  const target = /** @type {Node} */ (event.target);
  if (open && !open.term.contains(target) && !open.note.contains(target)) close();
}

class RulesTerms extends HTMLElement {
  connectedCallback() {
    definitions(this.getAttribute("game"));
    for (const term of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("a.rs-glossed"))) {
      term.setAttribute("role", "button");
      term.setAttribute("aria-expanded", "false");
      term.onclick = (event) => this.toggle(term, event);
      term.onkeydown = (event) => {
        if (event.key === " ") this.toggle(term, event);
      };
    }
  }

  disconnectedCallback() {
    close();
  }

  /** @param {HTMLAnchorElement} term @param {MouseEvent | KeyboardEvent} event */
  async toggle(term, event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (open?.term === term) return close();
    const definition = (await definitions(this.getAttribute("game")))[term.hash.slice(1)];
    if (!term.isConnected) return;
    close();
    if (definition) show(term, definition);
    else location.assign(term.href);
  }
}

export function explainTerms() {
  // Without a server or popovers, a term stays a link to the glossary.
  if (!("popover" in document.body)) return;
  customElements.define("rules-terms", RulesTerms);
  // Not click, which iOS withholds from plain text; not pointerdown, which also starts a scroll.
  addEventListener("pointerup", closeFromOutside);
  addEventListener("focusin", closeFromOutside);
  addEventListener("keydown", ({ key }) => key === "Escape" && close());
  addEventListener("resize", place);
}

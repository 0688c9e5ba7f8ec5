// Makes and finds elements. Children are given as nodes or text, so that text stays text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (made);
}

/** @type {(label: string, onclick?: () => unknown) => HTMLButtonElement} */
export const button = (label, onclick) => element("button", { type: "button", className: "rs-button", onclick }, label);

/** The first match, for markup that is known to have one. @type {(selector: string, within?: ParentNode) => HTMLElement} */
export const one = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

/** The nearest match at or around an event's target. @type {(event: Event, selector: string) => HTMLElement | null} */
export const closest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

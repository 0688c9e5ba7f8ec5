// <rules-frequent>: on the home page, the calculators that this device uses most.
import { element } from "../common/elements.js";
import { device, root } from "../common/site.js";

const SHOWN = 4;
// Each use fades those before it, so that a new campaign soon takes over.
const FADING = 0.9;

/** @returns {{name: string, title: string, weight: number}[]} */
function uses() {
  const stored = device.get("usual");
  return Array.isArray(stored) ? stored.filter((use) => typeof use?.name === "string") : [];
}

/** @param {string} name @param {string} title */
export function countUse(name, title) {
  const faded = uses().map((use) => ({ ...use, weight: use.weight * FADING }));
  const weight = 1 + (faded.find((use) => use.name === name)?.weight ?? 0);
  const all = [{ name, title, weight }, ...faded.filter((use) => use.name !== name)];
  device.set(
    "usual",
    all.sort((a, b) => b.weight - a.weight),
  );
}

export class RulesFrequent extends HTMLElement {
  connectedCallback() {
    const links = uses().flatMap(({ name, title }) => {
      const card = [...document.querySelectorAll("section")].find((each) => name.startsWith(`${each.dataset.game}/`));
      if (!card) return [];
      const link = element("a", { className: "rs-named", href: `${root}calculators/${name}/` });
      link.style.cssText = card.style.cssText;
      link.append(element("b", {}, title), element("small", {}, card.querySelector("b")?.textContent ?? ""));
      return link;
    });
    if (!links.length) return;
    const list = element("div", { className: "rs-links" }, ...links.slice(0, SHOWN));
    this.replaceChildren(element("b", {}, "Your usual rolls"), list);
  }
}

// Opens a linked rule or term in place. Its text is cut from its own page, so it is there offline too.
import { all, button, closest, element, one } from "../common/elements.js";
import { root } from "../common/site.js";
import { go, isPlainClick } from "./navigation.js";

const HOVER_MS = 350;
const MARGIN = 8;
const HEADER = 56;
const PHONE = 600;
// Lists of places, and links that say that they lead away.
const LEADING_AWAY = "nav a, .rs-rules a, .rs-button, [data-onward]";

/** @type {Map<string, Promise<Document>>} */
const pages = new Map();
/** `held` is a preview that was asked for, and so stays when the pointer leaves. @type {{link: HTMLAnchorElement, box: HTMLElement, held: boolean} | null} */
let open = null;
/** The link whose rule is on its way. @type {HTMLAnchorElement | null} */
let awaited = null;
let hovering = 0;
let pointer = "";
let dismissing = false;

/** The link at an event, if it leads to a heading in a game's text. @param {Event} event */
function ruleLink(event) {
  const link = closest(event, "article a[href*='#']");
  if (!(link instanceof HTMLAnchorElement) || link.matches(LEADING_AWAY)) return null;
  return BUILD.games.some((game) => link.href.startsWith(`${root}${game}/`)) ? link : null;
}

/** @param {string} path */
function pageAt(path) {
  const download = async () => new DOMParser().parseFromString(await (await fetch(path)).text(), "text/html");
  const page = pages.get(path) ?? download();
  pages.set(path, page);
  page.catch(() => pages.delete(path));
  return page;
}

/** The rule's heading and text, without its examples and calculators, and a link to its page. @param {HTMLAnchorElement} link */
async function ruleView({ href, pathname, hash }) {
  const page = await pageAt(pathname);
  const heading = one(`[id="${CSS.escape(hash.slice(1))}"]`, page);
  const text = element("div", { className: "rs-in-place-text", tabIndex: 0 });
  for (let next = heading.nextElementSibling; next; next = next.nextElementSibling) {
    if (next.matches(".rs-notice") || (next.matches("h2, h3") && text.hasChildNodes())) break;
    if (!next.matches(".rs-example, .rs-folded, .rs-widget, a")) text.append(next.cloneNode(true));
  }
  for (const each of all("[href]", text))
    each.setAttribute("href", new URL(each.getAttribute("href") ?? "", href).href);
  for (const each of all("[id]", text)) each.removeAttribute("id");
  const onward = element("a", { href }, `Open the page: ${one("h1", page).textContent}`);
  onward.dataset.onward = "";
  return { title: heading.textContent, parts: [text, onward] };
}

/** @param {HTMLAnchorElement} link @param {boolean} held */
async function show(link, held) {
  awaited = link;
  const rule = await ruleView(link).catch(() => null);
  if (awaited !== link || !link.isConnected) return;
  if (!rule) return held && go(new URL(link.href));
  // A link inside a preview opens in the same place.
  const from = open?.box.contains(link) ? open.link : link;
  close();
  const shut = button("×", close);
  shut.setAttribute("aria-label", "Close");
  const title = element("header", {}, element("b", {}, rule.title), shut);
  const box = element(
    "div",
    { className: "rs-in-place", role: "dialog", popover: "auto", tabIndex: -1 },
    title,
    ...rule.parts,
  );
  box.dataset.preview = link.hash.slice(1);
  box.setAttribute("aria-label", rule.title);
  box.onkeydown = steer;
  box.addEventListener("toggle", () => open?.box === box && !box.matches(":popover-open") && close());
  // Outside any widget, which would patch it away.
  one("article").append(box);
  box.showPopover();
  open = { link: from, box, held };
  place();
  if (held) box.focus({ preventScroll: true });
}

/** Under the link or over it. What fits neither rises from the foot of a phone, and scrolls on a laptop. */
function place() {
  if (!open) return;
  const { box, link } = open;
  const { top, bottom, left } = link.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const [above, below] = [top - HEADER - MARGIN, clientHeight - bottom - 2 * MARGIN];
  box.className = "rs-in-place";
  box.style.cssText = "";
  if (clientWidth < PHONE && box.offsetHeight > Math.max(above, below)) return box.classList.add("rs-at-foot");
  const under = box.offsetHeight <= below || below > above;
  box.style.maxHeight = `${under ? below : above}px`;
  box.style.left = `${scrollX + Math.max(MARGIN, Math.min(left, clientWidth - box.offsetWidth - MARGIN))}px`;
  box.style.top = `${scrollY + (under ? bottom + MARGIN : top - MARGIN - box.offsetHeight)}px`;
}

function close() {
  awaited = null;
  if (!open) return;
  const { link, box, held } = open;
  open = null;
  const focused = document.activeElement;
  if (held && (box.contains(focused) || focused === document.body)) link.focus({ preventScroll: true });
  box.remove();
}

/** Escape, or Tab past either end, goes back to the link. @param {KeyboardEvent} event */
function steer(event) {
  // A tracker's shortcuts must not act on the fight behind it.
  event.stopPropagation();
  const end = event.shiftKey ? ".rs-in-place, header button" : ".rs-in-place > [data-onward]";
  if (event.key !== "Escape" && !(event.key === "Tab" && document.activeElement?.matches(end))) return;
  event.preventDefault();
  close();
}

/** A mouse has already previewed a link in the text by resting on it, so its click goes to the page. @param {MouseEvent} event */
function activate(event) {
  // A tap on the dimmed page only closes the preview, and presses nothing under it.
  if (dismissing && event.detail) {
    event.stopPropagation();
    return event.preventDefault();
  }
  const link = ruleLink(event);
  clearTimeout(hovering);
  const goesOn =
    event.detail &&
    pointer === "mouse" &&
    !link?.matches(".rs-widget a, .rs-step-drawn a, .rs-in-place a, .rs-glossed");
  if (!link || goesOn || !isPlainClick(event)) return;
  event.preventDefault();
  show(link, true);
}

/** @param {PointerEvent} event */
function hover(event) {
  clearTimeout(hovering);
  if (event.pointerType !== "mouse" || (open?.held && open.box.isConnected) || closest(event, "[data-preview]")) return;
  // On a character's drawing, a preview that nobody asked for would cover the buttons.
  const link = closest(event, ".rs-drawing") ? null : ruleLink(event);
  if (link ? link !== open?.link : open) hovering = setTimeout(() => (link ? show(link, false) : close()), HOVER_MS);
}

export function offerPreviews() {
  // Without popovers, a link stays a link.
  if (!("popover" in document.body)) return;
  addEventListener("pointerdown", (event) => {
    pointer = event.pointerType;
    dismissing = Boolean(open?.box.matches(".rs-at-foot:popover-open")) && !closest(event, "[data-preview]");
  });
  // Not pointerover, which also comes when a widget draws a link under a mouse that has not moved.
  addEventListener("pointermove", hover);
  // Before navigation.js would follow the link.
  addEventListener("click", activate, { capture: true });
  for (const type of ["reveal", "popstate"]) addEventListener(type, close);
  addEventListener("resize", place);
}

// Material only navigates instantly on the exact site_url, which we cannot know. So we hand it the links.
import { closeMenu } from "./menu.js";
import { fromFile, root } from "./site.js";

function reveal(hash) {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  if (target) target.scrollIntoView();
  else scrollTo(0, 0);
  const focal = target ?? document.querySelector("article");
  if (focal.tabIndex < 0) focal.tabIndex = -1;
  focal.focus({ preventScroll: true });
}

let arriving;

export function go(url) {
  if (url.pathname !== location.pathname && window.location$) {
    history.replaceState({ x: scrollX, y: scrollY }, "");
    history.pushState(null, "", url);
    // Material keeps the old page's scroll if the tap came within a moment of scrolling.
    arriving?.unsubscribe();
    arriving = null;
    arriving = window.document$.subscribe(() => {
      // The first call only replays the page that is leaving.
      if (!arriving) return;
      arriving.unsubscribe();
      if (location.pathname === url.pathname) queueMicrotask(() => reveal(url.hash));
    });
    window.location$.next(url);
  } else if (url.pathname === location.pathname && !url.search) {
    // Keeps the query, which holds a calculator's inputs.
    history.replaceState(history.state, "", location.pathname + location.search + url.hash);
    closeMenu();
    reveal(url.hash);
  } else {
    location.assign(url);
  }
}

function follow(event) {
  const link = event.target.closest("a[href]");
  const plain = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !plain || event.defaultPrevented || link.hasAttribute("download") || link.hasAttribute("target")) return;
  const url = new URL(link.getAttribute("href"), location);
  if (!url.href.startsWith(root) || !url.pathname.endsWith("/")) return;
  event.preventDefault();
  const calculator = link.dataset.try && document.querySelector(`rules-calculator[name="${link.dataset.try}"]`);
  if (fromFile) {
    // No server is there to find a folder's index page.
    url.pathname += "index.html";
    location.assign(url);
  } else if (calculator) {
    calculator.tap({ do: "try", text: url.search });
    calculator.scrollIntoView();
    calculator.tabIndex = -1;
    calculator.focus({ preventScroll: true });
  } else {
    go(url);
  }
}

// Material would mount the header again on every page, and never let go of it. Its theme switch needs the mark back.
function keepHeaderOurs() {
  const pages = window.document$;
  if (!pages) return;
  const header = document.querySelector("[data-md-component=header]");
  const mount = pages.next.bind(pages);
  pages.next = (page) => {
    delete header.dataset.mdComponent;
    mount(page);
    header.dataset.mdComponent = "header";
  };
}

export function watchLinks() {
  document.addEventListener("click", follow);
  document.addEventListener("DOMContentLoaded", keepHeaderOurs);
}

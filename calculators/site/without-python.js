// What still works where app.js cannot run: on a page opened from a file, and in a browser that lacks what it needs.
import { element } from "../common/elements.js";
import { root } from "../common/site.js";
import { toast } from "../common/toast.js";
import { watchMenu } from "./menu.js";
import { offerThemes } from "./theme.js";

const fromFile = location.protocol === "file:";
const NEEDS = fromFile
  ? "needs a web address (http or https). This page was opened from a file."
  : self.WebAssembly
    ? "needs Safari 16.4, Chrome 111 or Firefox 121, or a newer one. This browser is too old."
    : "needs WebAssembly, which is switched off in this browser, as it is in Lockdown Mode.";

// No server is there to find a folder's index page.
for (const link of fromFile ? document.querySelectorAll("a") : []) {
  if (link.href.startsWith(root) && link.pathname.endsWith("/")) link.pathname += "index.html";
}
for (const body of document.querySelectorAll(".rs-widget .rs-body")) {
  body.parentElement?.setAttribute("data-state", "static");
  body.before(element("div", { className: "rs-status", role: "alert" }, `To take your own numbers, this ${NEEDS}`));
}
document.querySelector("[data-index]")?.addEventListener("click", () => toast(`Search ${NEEDS}`));
watchMenu();
offerThemes();

// What still works on a page that was opened from a file, where browsers refuse modules and downloads.
import { element } from "../common/elements.js";
import { root } from "../common/site.js";
import { toast } from "../common/toast.js";
import { watchMenu } from "./menu.js";
import { offerThemes } from "./theme.js";

const NEEDS = "needs a web address (http or https). This page was opened from a file.";

// No server is there to find a folder's index page.
for (const link of document.querySelectorAll("a")) {
  if (link.href.startsWith(root) && link.pathname.endsWith("/")) link.pathname += "index.html";
}
for (const body of document.querySelectorAll(".rs-widget .rs-body")) {
  body.parentElement?.setAttribute("data-state", "static");
  body.before(element("div", { className: "rs-status", role: "alert" }, `To take your own numbers, this ${NEEDS}`));
}
document.querySelector("[data-index]")?.addEventListener("click", () => toast(`Search ${NEEDS}`));
watchMenu();
offerThemes();

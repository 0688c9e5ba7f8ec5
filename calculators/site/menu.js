// The menu is a popover. Safari before 17 has none, so there a class opens it.
import { all, closest, one } from "../common/elements.js";

const menu = one("#rs-menu");

export const closeMenu = () => menu.togglePopover?.(false);

/** iOS before 18.3 does not close a popover on a tap outside it. @param {Event} event */
function closePopoversBeside(event) {
  const target = /** @type {Element} */ (event.target);
  for (const open of all(":popover-open")) {
    const own = open.contains(target) || target.closest("button")?.popoverTargetElement === open;
    if (open.popover === "auto" && !own) open.togglePopover(false);
  }
}

/** @param {Event} event */
function toggleByClass(event) {
  if (closest(event, "[popovertarget=rs-menu]")) menu.classList.toggle("rs-open");
  else menu.classList.remove("rs-open");
}

export function watchMenu() {
  if ("popover" in menu) document.body.addEventListener("pointerup", closePopoversBeside);
  else document.addEventListener("click", toggleByClass);
}

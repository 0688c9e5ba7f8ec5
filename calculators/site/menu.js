// The menu is a popover. Safari before 17 has none, so there a class opens it.
const menu = document.getElementById("rs-menu");

export const closeMenu = () => menu.togglePopover?.(false);

/** iOS before 18.3 does not close a popover on a tap outside it. */
function closePopoversBeside({ target }) {
  for (const open of document.querySelectorAll(":popover-open")) {
    const own = open.contains(target) || target.closest("[popovertarget]")?.popoverTargetElement === open;
    if (open.popover === "auto" && !own) open.togglePopover(false);
  }
}

function toggleByClass({ target }) {
  if (target.closest("[popovertarget=rs-menu]")) menu.classList.toggle("rs-open");
  else menu.classList.remove("rs-open");
}

export function watchMenu() {
  if (menu.showPopover) document.body.addEventListener("pointerup", closePopoversBeside);
  else document.addEventListener("click", toggleByClass);
}

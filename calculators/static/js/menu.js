// The menu is a popover. Safari before 17 has none, so there a class opens it.
const menu = () => document.getElementById("rs-menu");

export const closeMenu = () => menu().togglePopover?.(false);

export function watchMenu() {
  if (document.body.showPopover) return;
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[popovertarget=rs-menu]")) menu().classList.toggle("rs-open");
    else menu().classList.remove("rs-open");
  });
}

// Installs the offline copy, says when it is ready, and offers updates without forcing them.

import { button } from "./elements.js";
import { fromFile, root } from "./site.js";
import { toast } from "./toast.js";

const LONGEST_WAIT_MS = 15000;

export async function keepOffline() {
  if (fromFile || !navigator.serviceWorker) return;
  await pageSettled();
  const workers = navigator.serviceWorker;
  let accepted = false;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controlled) offer("Rulespy was updated in another tab.", "Reload", () => location.reload());
    controlled = true;
  });
  // Another site's worker may control this page, if it sits above us on the same origin.
  const known = await workers.getRegistration(root);
  const had = known?.scope === root && known.active;
  controlled &&= Boolean(had);
  const registration = await workers.register(`${root}sw.js`, { updateViaCache: "none" }).catch(() => known);
  if (registration?.scope !== root) return;

  const offerUpdate = () =>
    offer("A new version is ready.", "Update", () => {
      accepted = true;
      if (registration.waiting) registration.waiting.postMessage("update");
      else location.reload();
    });
  const changed = ({ target }) => {
    if (target.state === "installed" && registration.active) offerUpdate();
    if (target.state === "activated") showReady(!had);
  };
  const watch = (worker) => worker?.addEventListener("statechange", changed);
  if (registration.active) showReady(false);
  if (registration.active && registration.waiting) offerUpdate();
  watch(registration.installing ?? registration.waiting);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  // An installed app is seldom reloaded, so look for updates when it comes back to the front.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
}

const offer = (message, label, accept) => toast(message, button(label, accept), button("Later"));

function showReady(announce) {
  document.documentElement.dataset.offline = "ready";
  if (announce) toast("Ready to use offline");
}

/** The calculator on screen gets the connection first. */
async function pageSettled() {
  if (document.readyState !== "complete") await new Promise((done) => addEventListener("load", done));
  const until = performance.now() + LONGEST_WAIT_MS;
  while (document.querySelector("[data-state=loading]") && performance.now() < until) {
    await new Promise((done) => setTimeout(done, 200));
  }
}

// Keeps the offline copy whole, says how it stands, and offers updates without forcing them.

import { button, one } from "../common/elements.js";
import { root, script } from "../common/site.js";
import { toast } from "../common/toast.js";

const LONGEST_WAIT_MS = 15000;
const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 120000;
const WORDS = {
  checking: "Checking the offline copy…",
  saving: "Saving for offline use",
  stalled: "Not ready to use offline. It carries on when there is a signal.",
  ready: "✓ Ready to use offline",
  full: "Not ready to use offline, as this device has no room. It carries on when there is some.",
  blocked: "No offline copy, as this browser blocks cookies and site data. Allow them for this site.",
  insecure: "No offline copy, as this address is not https.",
  impossible: "This browser keeps no offline copy.",
};

/** How the copy stands, and the `share` of it that has arrived. @typedef {{state: keyof WORDS, share?: number}} News */

const workers = navigator.serviceWorker;
const status = one("#rs-offline-status");
const seen = new Set();
let retry = 0;
let retryMs = FIRST_RETRY_MS;
/** @type {ServiceWorker} */
let offered;
let accepted = false;
let last = "";

/** @param {News} news */
function show({ state, share = 0 }) {
  const [words, bar] = [one("span", status), /** @type {HTMLProgressElement} */ (one("progress", status))];
  last = state;
  status.hidden = false;
  words.textContent = state === "saving" ? `${WORDS.saving}: ${Math.floor(share * 100)}%` : WORDS[state];
  bar.hidden = state !== "saving";
  bar.value = share;
  if (state === "ready") document.documentElement.dataset.offline = state;
  else delete document.documentElement.dataset.offline;
}

/** News from the worker. Only the end of a download is worth a toast, and a stalled one only once. @param {News} news */
function hear(news) {
  show(news);
  if (news.state === "ready" && seen.has("saving")) toast("Ready to use offline");
  const setback = { stalled: "Not saved for offline yet", full: "No room for the offline copy" };
  if ((news.state === "stalled" || news.state === "full") && !seen.has(news.state)) toast(setback[news.state]);
  seen.add(news.state);
  // While it saves too, as a browser may stop the worker without a word.
  if (news.state === "ready") seen.clear();
  else tryAgainLater();
}

function tryAgainLater() {
  if (retry) return;
  retry = setTimeout(() => {
    retry = 0;
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    refresh();
  }, retryMs);
}

/**
 * Ours alone: another site's worker may control this page, if it sits above us on the same origin.
 * @param {ServiceWorkerRegistration | null | undefined} registration
 */
const ours = (registration) => (registration?.scope === root ? registration : null);

/** Has the copy checked and repaired, starts or resumes its download, and looks for a new version. */
async function refresh() {
  const known = ours(await workers.getRegistration(root).catch(() => null));
  if (known) watch(known);
  if (known?.installing) return;
  const asked = known?.active ? known.update() : workers.register(`${root}sw.js`, { updateViaCache: "none" });
  let blocked = false;
  const registration = ours(
    await asked.catch((error) => {
      // A download that fails is a TypeError.
      blocked = ["SecurityError", "NotSupportedError"].includes(error.name);
      return null;
    }),
  );
  if (registration && !known?.active) watch(registration);
  if (registration || known?.active) return;
  show({ state: blocked ? "blocked" : "stalled" });
  tryAgainLater();
}

/** @param {ServiceWorkerRegistration} registration */
function watch(registration) {
  const look = () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = () => changed(worker);
    if (active?.state === "activated") active.postMessage({ script });
    if (active && waiting) offerUpdate(waiting);
  };
  /** @param {ServiceWorker} worker */
  const changed = (worker) => {
    if (worker.state !== "redundant") look();
    else if (registration.active) tryAgainLater();
    else hear({ state: last === "full" ? last : "stalled" });
  };
  registration.onupdatefound = look;
  look();
}

/** @param {ServiceWorker} worker */
function offerUpdate(worker) {
  if (offered === worker) return;
  offered = worker;
  offer("A new version is ready.", "Update", () => {
    accepted = true;
    if (worker.state === "installed") worker.postMessage("update");
    else location.reload();
  });
}

/** @type {(message: string, label: string, accept: () => void) => void} */
const offer = (message, label, accept) => toast(message, button(label, accept), button("Later"));

export async function keepOffline() {
  if (!workers) return show({ state: isSecureContext ? "impossible" : "insecure" });
  show({ state: "checking" });
  new BroadcastChannel(root).onmessage = ({ data }) => hear(data);
  let controlled = workers.controller?.scriptURL === `${root}sw.js`;
  workers.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controlled) offer("Rulespy was updated in another tab.", "Reload", () => location.reload());
    controlled = true;
  });
  await pageSettled();
  addEventListener("online", refresh);
  // An installed app is seldom reloaded, so look again when it comes back to the front.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  status.parentElement?.addEventListener("toggle", ({ newState }) => newState === "open" && refresh());
  refresh();
}

/** The calculator on screen gets the connection first. */
async function pageSettled() {
  if (document.readyState !== "complete") await new Promise((done) => addEventListener("load", done));
  const until = performance.now() + LONGEST_WAIT_MS;
  while (document.querySelector("[data-state=loading]") && performance.now() < until) {
    await new Promise((done) => setTimeout(done, 200));
  }
}

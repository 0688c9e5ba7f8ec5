// Keeps the offline copy whole, says how it stands, and offers updates without forcing them.

import { button } from "../common/elements.js";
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
  impossible: "This browser keeps no offline copy of this address.",
};

const workers = navigator.serviceWorker;
const status = document.getElementById("rs-offline-status");
const seen = new Set();
let retry;
let retryMs = FIRST_RETRY_MS;
let offered;
let accepted = false;

function show({ state, share }) {
  const [words, bar] = status.children;
  status.hidden = false;
  words.textContent = state === "saving" ? `${WORDS.saving}: ${Math.floor(share * 100)}%` : WORDS[state];
  bar.hidden = state !== "saving";
  bar.value = share ?? 0;
  if (state === "ready") document.documentElement.dataset.offline = state;
  else delete document.documentElement.dataset.offline;
}

/** News from the worker. Only the end of a download is worth a toast, and a stalled one only once. */
function hear(news) {
  show(news);
  if (news.state === "ready" && seen.has("saving")) toast("Ready to use offline");
  if (news.state === "stalled" && !seen.has("stalled")) toast("Not saved for offline yet");
  seen.add(news.state);
  // While it saves too, as a browser may stop the worker without a word.
  if (news.state === "ready") seen.clear();
  else tryAgainLater();
}

function tryAgainLater() {
  if (retry) return;
  retry = setTimeout(() => {
    retry = null;
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    refresh();
  }, retryMs);
}

/** Ours alone: another site's worker may control this page, if it sits above us on the same origin. */
const ours = (registration) => (registration?.scope === root ? registration : null);

/** Has the copy checked and repaired, starts or resumes its download, and looks for a new version. */
async function refresh() {
  const known = ours(await workers.getRegistration(root).catch(() => null));
  if (known) watch(known);
  if (known?.installing) return;
  const asked = known?.active ? known.update() : workers.register(`${root}sw.js`, { updateViaCache: "none" });
  const registration = ours(await asked.catch(() => null));
  if (registration && !known?.active) watch(registration);
  if (registration || known?.active) return;
  show({ state: "stalled" });
  tryAgainLater();
}

function watch(registration) {
  const look = () => {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = changed;
    if (active?.state === "activated") active.postMessage({ script });
    if (active && waiting) offerUpdate(waiting);
  };
  const changed = ({ target }) => {
    if (target.state !== "redundant") look();
    else if (registration.active) tryAgainLater();
    else hear({ state: "stalled" });
  };
  registration.onupdatefound = look;
  look();
}

function offerUpdate(worker) {
  if (offered === worker) return;
  offered = worker;
  offer("A new version is ready.", "Update", () => {
    accepted = true;
    if (worker.state === "installed") worker.postMessage("update");
    else location.reload();
  });
}

const offer = (message, label, accept) => toast(message, button(label, accept), button("Later"));

export async function keepOffline() {
  if (!workers) return show({ state: "impossible" });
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
  status.parentElement.addEventListener("toggle", ({ newState }) => newState === "open" && refresh());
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

// The service worker. The build puts FILES, each file's address and integrity hash, in front of it.
import { PrecacheController } from "workbox-precaching";

/** @typedef {(news: {state: string, share?: number}) => unknown} Tell */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { clients, registration } = worker;
const AT_ONCE = 4;
const PAUSES_MS = [0, 300, 1500];
const { scope } = registration;
const HASHED = `${scope}assets/rulespy/`;
// The hashed files of the builds before, for tabs that still run one.
const OUTGOING = `rulespy-outgoing-${scope}`;
const news = new BroadcastChannel(scope);

// Workbox names its cache by scope, so two sites on one origin leave each other alone.
const copy = new PrecacheController();
/** @param {string[]} file */
const entry = ([url, integrity]) => ({ url, integrity, revision: (scope + url).startsWith(HASHED) ? null : integrity });
copy.addToCacheList(FILES.map(entry));
const keys = copy.getURLsToCacheKeys();

async function missingFiles() {
  const cache = await caches.open(copy.strategy.cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  return [...keys].filter(([, key]) => !held.has(key));
}

/**
 * Stores one file, if its hash is right. The browser's own cache is trusted only on the first try.
 * @type {(file: string[], event: ExtendableEvent) => Promise<"ready" | "stalled" | "full">}
 */
async function save([url, cacheKey], event) {
  const integrity = copy.getIntegrityForCacheKey(cacheKey);
  for (const pause of PAUSES_MS) {
    await new Promise((done) => setTimeout(done, pause));
    const request = new Request(url, { integrity, cache: pause ? "reload" : "default" });
    const steps = await Promise.allSettled(
      copy.strategy.handleAll({ event, request, params: { cacheKey, integrity } }),
    );
    if (steps.every(({ status }) => status === "fulfilled")) return "ready";
    if (steps.some((step) => "reason" in step && step.reason?.name === "QuotaExceededError")) return "full";
  }
  return "stalled";
}

/**
 * Downloads what the copy lacks, a few files at once, and gives how it then stands. What arrives is kept.
 * @type {(event: ExtendableEvent, tell: Tell) => Promise<string>}
 */
async function fill(event, tell) {
  const queue = await missingFiles();
  let left = queue.length;
  if (!left) return "ready";
  const report = () => tell({ state: "saving", share: 1 - left / keys.size });
  const download = async () => {
    for (let file = queue.shift(); file; file = queue.shift()) {
      const state = await save(file, event);
      if (state !== "ready") return state;
      left -= 1;
      report();
    }
  };
  report();
  if ((await Promise.all(Array.from({ length: AT_ONCE }, download))).includes("full")) return "full";
  return (await missingFiles()).length ? "stalled" : "ready";
}

/** @param {ExtendableEvent} event */
async function install(event) {
  /** An update is no news until it is whole, as the copy in use still works. @type {Tell} */
  const tell = (progress) => registration.active || news.postMessage(progress);
  const state = await fill(event, tell);
  if (state === "full") tell({ state });
  if (state !== "ready") throw new Error("The offline copy is not whole yet.");
}

/** @type {Promise<void> | null} */
let repairing;

/** @param {ExtendableEvent} event */
function repair(event) {
  repairing ??= fill(event, (progress) => news.postMessage(progress))
    .then((state) => news.postMessage({ state }))
    .finally(() => {
      repairing = null;
    });
  return repairing;
}

/** @param {ExtendableEvent} event */
async function activate(event) {
  const [cache, outgoing] = await Promise.all([caches.open(copy.strategy.cacheName), caches.open(OUTGOING)]);
  for (const { url } of await cache.keys()) {
    const replaced = url.startsWith(HASHED) && !keys.has(url) && (await cache.match(url));
    if (replaced) await outgoing.put(url, replaced);
  }
  await copy.activate(event);
  await clients.claim();
}

/**
 * `script` is the asking tab's. If that is of this build and alone, nobody needs an older one.
 * @type {(event: ExtendableEvent, script: string) => Promise<void>}
 */
async function check(event, script) {
  await repair(event);
  if (keys.has(script) && (await clients.matchAll()).length === 1) await caches.delete(OUTGOING);
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const held = await (keys.has(url) ? copy.matchPrecache(url) : caches.match(url, { cacheName: OUTGOING }));
  if (held) return held;
  if (keys.has(url)) event.waitUntil(repair(event));
  return request.mode === "navigate" ? fetch(request).catch(() => notFound(request)) : fetch(request);
}

/** What the host would have answered. @param {Request} request */
async function notFound(request) {
  const url = new URL(request.url);
  url.pathname += "/";
  if (await copy.matchPrecache(`${url.pathname}index.html`)) return Response.redirect(url);
  const page = await copy.matchPrecache("404.html");
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(install(event)));
worker.addEventListener("activate", (event) => event.waitUntil(activate(event)));
worker.addEventListener("fetch", (event) => event.request.url.startsWith(scope) && event.respondWith(answer(event)));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "update" ? worker.skipWaiting() : check(event, event.data.script));
});

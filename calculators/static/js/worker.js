// The service worker. The build puts PRECACHE, the list of every file, in front of it.
import { matchPrecache, precacheAndRoute } from "workbox-precaching";

// Workbox names its cache by scope, so two sites on one origin leave each other alone.
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./], cleanURLs: false });

// Reached only by what the offline copy lacks: do what the host would have done.
addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(fetch(event.request).catch(() => missing(event.request)));
});

async function missing(request) {
  const url = new URL(request.url);
  url.pathname += "/";
  if (await matchPrecache(`${url.pathname}index.html`)) return Response.redirect(url);
  return new Response((await matchPrecache("404.html")).body, {
    status: 404,
    headers: { "Content-Type": "text/html" },
  });
}

addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", ({ data }) => data === "update" && skipWaiting());

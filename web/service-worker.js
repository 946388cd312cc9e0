// Keeps one whole version of the site, and serves it with or without a network.
// `assemble.py` puts the version's folder and its files in front of this.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another copy of the site may live in another folder of this host.
const PREFIX = `shannon ${worker.registration.scope} `;
const CACHE = PREFIX + FOLDER;
const PAGE = "index.html";

/** If anything fails, the version that is installed stays. */
async function install() {
  const page = await fetch(PAGE, { cache: "reload" });
  const text = await page.text();
  if (!text.includes(FOLDER)) throw new Error("the site is being replaced");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // A new response, since one that was redirected may not answer a navigation.
  await cache.put(PAGE, new Response(text, { headers: { "Content-Type": "text/html" } }));
}

/** Another site on this host may have wiped the cache. */
async function refill() {
  const kept = await Promise.all([PAGE, ...FILES].map((file) => caches.match(file, { cacheName: CACHE })));
  if (kept.includes(undefined)) await install();
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const isFolder = request.url.split(/[?#]/)[0] === worker.registration.scope;
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(isFolder ? PAGE : request, options)) ?? fetch(request);
}

/**
 * Another tab may be in mid-game, and need the files of its own version.
 * @param {MessagePort} reply
 */
async function takeOverIfAlone(reply) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = tabs.filter((tab) => tab.url.startsWith(worker.registration.scope)).length <= 1;
  if (isAlone) await worker.skipWaiting();
  reply.postMessage(isAlone);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "refill" ? refill() : takeOverIfAlone(event.ports[0])),
);

// Keeps the site for use without a network. The build puts `RELEASE`, with the hash of each file, before this text.
//
// Every file but the index lies in a folder named for its release, so no page can get a file of another release.

const { version, files } = RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Another copy of the site may lie under another path of the same host.
const cacheName = `${scope} ${version}`;

/** It fails, and the last release stays, unless every file is exactly this release's. */
async function keepFiles() {
  const cache = await caches.open(cacheName);
  const keep = async (/** @type {[string, string]} */ [address, integrity]) => {
    const get = (/** @type {RequestCache} */ how) => fetch(address, { cache: how, integrity });
    await cache.put(address, await get("force-cache").catch(() => get("reload")));
  };
  await Promise.all(Object.entries(files).map(keep));
  await worker.skipWaiting();
}

/** A page that is still open may need the files of its own release, so they go only once this one's is alone. */
async function dropOtherReleases() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (pages.filter((page) => page.url.startsWith(scope)).length > 1 || installing || waiting) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const isIndex = address === scope || address === `${scope}index.html`;
  const kept = await caches.match(isIndex ? scope : address, { ignoreVary: true, ...(isIndex && { cacheName }) });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
// A page says which release it runs.
worker.addEventListener("message", (event) => {
  event.source?.postMessage(version);
  if (event.data === version) event.waitUntil(dropOtherReleases());
});

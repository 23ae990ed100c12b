// Keeps one whole release and answers from it first, so that a weak signal is no worse than none.
//
// The server's /sw.js defines RELEASE and imports this file. A release's cache, and the lock
// that its open pages hold, are both named after its asset folder.

/**
 * @typedef {object} KeptPage
 * @property {"exact" | "prefix" | "missing"} kind Whether it is the page at `path`, the page
 *   for every path below it, or what is shown for an unknown path below it.
 * @property {string} path
 * @property {string} copy The address of its puzzle-free copy.
 *
 * @typedef {object} Release
 * @property {string} folder Where its assets are.
 * @property {string[]} files
 * @property {KeptPage[]} pages
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(Promise.all([sweep(), mend()])));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate") event.respondWith(openPage(request, pathname));
  else if (pathname.startsWith("/assets/")) event.respondWith(keptOrFetched(request, pathname));
  else if (RELEASE.files.includes(pathname)) {
    event.respondWith(keptOrFetched(request, pathname, RELEASE.folder));
  }
});

/** `addAll` stores everything or nothing, so an update that is cut off changes nothing. */
async function install() {
  await keepMissing();
  await worker.skipWaiting();
}

async function keepMissing() {
  const cache = await caches.open(RELEASE.folder);
  const kept = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  const wanted = [...RELEASE.files, ...RELEASE.pages.map((page) => page.copy)];
  await cache.addAll(wanted.filter((path) => !kept.has(path)));
}

/** A browser can clear the cache and leave this worker. If this fails, the next visit tries again. */
async function mend() {
  await keepMissing().catch(() => {});
}

/** Deletes the caches of other releases, but for those that an open page still uses. */
async function sweep() {
  const names = await caches.keys();
  const { held = [] } = await navigator.locks.query();
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return; // One of the caches is the next release's.
  const used = new Set([RELEASE.folder, ...held.map((lock) => lock.name)]);
  const stale = names.filter((name) => name.startsWith("/assets/") && !used.has(name));
  await Promise.all(stale.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} path What the answer is kept under.
 * @param {string} [cacheName] The one cache to look in. A page of an old release needs its own.
 */
async function keptOrFetched(request, path, cacheName) {
  return (await caches.match(path, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} pathname
 */
async function openPage(request, pathname) {
  const path = pathname.replace(/\/$/, "") || "/";
  const page = RELEASE.pages.find(({ kind, path: own }) =>
    kind === "exact" ? path === own : kind === "prefix" && path.startsWith(own),
  );
  if (page) return keptOrFetched(request, page.copy, RELEASE.folder);

  // Only the server knows whether there is something else here, such as the API.
  const answer = await fetch(request).catch(() => undefined);
  const missing = RELEASE.pages.findLast(
    ({ kind, path: own }) => kind === "missing" && path.startsWith(own),
  );
  if (answer || !missing) return answer ?? Response.error();
  const { body, headers } = await keptOrFetched(request, missing.copy, RELEASE.folder);
  return new Response(body, { status: 404, headers });
}

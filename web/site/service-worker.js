// Keeps one whole version of the game, to start from with or without a network. Saves are not its affair.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the game may share the origin. */
const FAMILY = `hedgebloom ${worker.registration.scope} `;
// packaging/web.sh fills in both.
const CACHE = `${FAMILY}@BUILD@`;
const FILES = "@FILES@".split(" ");

async function install() {
  // The browser's own cache may hold an older version's.
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isStart = request.url.split(/[?#]/)[0] === worker.registration.scope;
  const kept = await caches.match(isStart ? "index.html" : request, { cacheName: CACHE, ignoreSearch: true });
  // Some hosts redirect index.html, and a page may not be answered with a redirected response.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

// Keeps one whole version of the site for offline use. A newer version installs
// beside it, and waits until the user accepts it or closes every tab.
/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Caches belong to the origin, which other apps and other copies of Lifeboat may share.
const cachePrefix = `lifeboat ${scope} `;
const cacheName = cachePrefix + offlineBuild.version;

async function install() {
  const responses = await Promise.all([
    ...offlineBuild.assets.map(async (path) => ({ path, response: await storable(await download(path)) })),
    ...offlineBuild.documents.map(async (path) => ({ path, response: await fetchDocument(path) })),
  ]);
  const cache = await caches.open(cacheName);
  await Promise.all(responses.map(({ path, response }) => cache.put(path, response)));
}

/** @param {string} path */
async function fetchDocument(path) {
  const response = await fetch(path, { cache: "reload" });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  // In mid-deployment a host can serve files of two versions. The next visit tries again.
  if (path === "./" && !(await response.clone().text()).includes(offlineBuild.version)) {
    throw new Error("the page and the service worker are of different versions");
  }
  return storable(response);
}

/**
 * Reads the whole body, which frees its connection for the next download.
 * @param {Response} response
 */
async function storable(response) {
  const body = await response.blob();
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

async function activate() {
  await worker.clients.claim();
  // Another tab may still run an older version, and needs its files to restart the simulation.
  if ((await worker.clients.matchAll()).length > 1) return;
  const outdated = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  // An asset's name fixes its content, so the cache of any version will do.
  const where = offlineBuild.documents.includes(path) ? { cacheName } : {};
  return (await caches.match(path, where)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, "");
  const path = name === "" || name === "index.html" ? "./" : name;
  if (path.startsWith("assets/") || offlineBuild.documents.includes(path)) event.respondWith(respond(request, path));
});

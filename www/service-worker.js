// Serves one whole build from the cache. `cargo xtask stamp` fills in the two placeholders.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BUILD = "{build}";
const FILES = "{files}".split(" ");
const PAGE = "index.html";
const FOLDER = worker.registration.scope;
/** Caches are shared by every site on an origin, so ours carry their folder. */
const PREFIX = `coincube ${FOLDER} `;
const CACHE = PREFIX + BUILD;

worker.addEventListener("install", (event) => event.waitUntil(install()));

// `offline.js` sends one of two messages. The pages of earlier releases send only the first.
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : lookAfterCaches(event.data.openBuild));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") {
    event.respondWith(answer(event.request));
  }
});

/** Keeps all of the build or none of it. If it fails, the browser tries again on the next visit. */
async function install() {
  try {
    await keepMissingFiles();
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function keepMissingFiles() {
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map((request) => request.url);
  const missing = FILES.filter((name) => !kept.includes(FOLDER + name));
  if (missing.length > 0) {
    // The page shows whether the host still has this build. It is stored last, being no use alone.
    const page = await download(PAGE, await addressOfPage());
    const others = missing.filter((name) => name !== PAGE);
    // The open page is waiting for the solver, so nothing else competes with it.
    const solver = others.filter((name) => name.startsWith("worker-"));
    for (const names of [solver, others.filter((name) => !solver.includes(name))]) {
      await Promise.all(names.map(async (name) => cache.put(name, await download(name))));
    }
    await cache.put(PAGE, page);
  }
}

/** Under the address that it was opened at, the browser has the page already and need not download it again. */
async function addressOfPage() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  return windows.some(({ url }) => url.split("#")[0] === FOLDER) ? FOLDER : PAGE;
}

/**
 * @param {string} name
 * @param {string} address
 */
async function download(name, address = name) {
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok || (await isStandIn(name, response))) {
    throw new Error(`The host does not have ${name} of build ${BUILD}.`);
  }
  // A browser refuses to open a page from a reply that was redirected. A copy has no such past.
  return response.redirected ? new Response(response.body, response) : response;
}

/**
 * Midway through a release, a host may send the last build's page, or a page in place of a file.
 * @param {string} name
 * @param {Response} response
 */
async function isStandIn(name, response) {
  if (name === PAGE) {
    return !(await response.clone().text()).includes(BUILD);
  }
  return response.headers.get("content-type")?.startsWith("text/html");
}

/** The caches of this folder's other builds, oldest first. */
async function otherBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/** @param {string} openBuild The build of a page that has just been opened, or returned to. */
async function lookAfterCaches(openBuild) {
  await dropUnusedBuilds(openBuild);
  // Any site on the origin can clear our cache. If this fails, the next visit tries again.
  await keepMissingFiles().catch(() => {});
}

/**
 * Any open page may still start its own build's solver, however many releases have come since.
 * So builds are dropped only when one page is open, whose build is known.
 * @param {string} openBuild
 */
async function dropUnusedBuilds(openBuild) {
  const unused = (await otherBuilds()).filter((name) => name !== PREFIX + openBuild);
  const pages = await worker.clients.matchAll({ type: "window" });
  const isReleaseComing = worker.registration.installing || worker.registration.waiting;
  if (pages.length === 1 && !isReleaseComing) {
    await Promise.all(unused.map((name) => caches.delete(name)));
  }
}

/** @param {Request} request */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  const isPage = address === FOLDER || address === `${FOLDER}index`;
  for (const cacheName of [CACHE, ...(await otherBuilds())]) {
    const kept = await caches.match(isPage ? PAGE : address, { cacheName, ignoreVary: true });
    if (kept) {
      return kept;
    }
  }
  return fetch(request);
}

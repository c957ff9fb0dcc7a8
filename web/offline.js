// The service worker. It holds one whole version of the game, and answers from that before it asks the host.
// Each version has a folder of its own, so a tab that is open goes on finding its own files after an update.

const ROOT = registration.scope;
const VERSION = `${ROOT}@GAME@/`;
const FILES = "@FILES@".split(" ").map((path) => ROOT + path);

/** If any file fails to come, the version before stays in charge, and this one is tried again at the next visit. */
async function fetchVersion() {
  const cache = await caches.open(VERSION);
  for (const file of FILES) {
    const isKept = (await cache.match(file)) ?? (file.endsWith("/mosca.bin") && (await cache.match(`${VERSION}mosca.wasm`)));
    if (!isKept) await cache.add(file);
  }
  await skipWaiting();
}

/** Deletes every other version that no tab is using, unless it is on its way in. */
async function dropOldVersions() {
  const inUse = (await navigator.locks.query()).held.map((lock) => lock.name);
  const isOurs = (name) => name.startsWith(`${ROOT}game-`) && name.slice(ROOT.length).split("/").length === 2;
  const unused = (await caches.keys()).filter((name) => isOurs(name) && name !== VERSION && !inUse.includes(name));
  if (!registration.installing && !registration.waiting) await Promise.all(unused.map((name) => caches.delete(name)));
}

async function openPage(request) {
  const page = await caches.match(`${VERSION}index.txt`, { cacheName: VERSION });
  return page ? new Response(page.body, { headers: { "Content-Type": "text/html" } }) : fetch(request);
}

/** The typeface for Chinese is not among the files, and is kept once a player has needed it. */
async function answer(request) {
  const kept = (await caches.match(request, { cacheName: VERSION })) ?? (await caches.match(request));
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && request.url.endsWith(".otf")) await (await caches.open(VERSION)).put(request, response.clone());
  return response;
}

addEventListener("install", (event) => event.waitUntil(fetchVersion()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (event.request.mode === "navigate" && [ROOT, `${ROOT}index.html`].includes(address)) {
    event.respondWith(openPage(event.request));
    event.waitUntil(dropOldVersions());
  } else if (address.startsWith(`${ROOT}game-`) || FILES.includes(address)) {
    event.respondWith(answer(event.request));
  }
});

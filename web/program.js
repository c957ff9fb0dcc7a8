// Fetches the game's program, and keeps it and the rest of this version for later visits and for playing offline.

import { say } from "./words.js";

const [ROOT, VERSION] = [new URL("..", import.meta.url).href, new URL(".", import.meta.url).href];
const PACKED = `${VERSION}mosca.bin`;
/** No host has this. It is in the cache, where it takes the place of the packed one. */
const UNPACKED = `${VERSION}mosca.wasm`;
const WASM = { headers: { "Content-Type": "application/wasm" } };

// While any tab holds a version's lock, `offline.js` keeps that version's files.
navigator.locks?.request(VERSION, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

/** The unpacked program, if it has yet to be kept. */
let unkept;

/** The program and its bindings come gzipped, since a plain host would send all of them. */
async function fetchPacked(address, counter = new TransformStream()) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(say("host_answered", { status: response.status }));
  return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

/** A frame or a private window may have no cache. */
async function fromCache() {
  try {
    return await caches.match(UNPACKED, { cacheName: VERSION });
  } catch {
    return undefined;
  }
}

async function download(onBytes) {
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  unkept = new Response(await fetchPacked(PACKED, counter), WASM);
  return unkept.clone();
}

/** The compiled program, and the text of the script that binds it. Workers are made from both, with no more fetching. */
export async function fetchProgram(onBytes) {
  const [module, bindings] = await Promise.all([
    fromCache().then((kept) => WebAssembly.compileStreaming(kept ?? download(onBytes))),
    fetchPacked(`${VERSION}bindings.bin`).then((text) => new Response(text).text()),
  ]);
  return { module, bindings };
}

/** Where the browser does not allow this, the game plays as well, but needs its host at each visit. */
export async function keepForLater() {
  try {
    const cache = await caches.open(VERSION);
    if (unkept) await cache.put(UNPACKED, unkept).then(() => cache.delete(PACKED));
    await (await navigator.serviceWorker.register(`${ROOT}offline.js`)).update();
  } catch (error) {
    console.info(`Mosca has not been stored or updated for playing offline: ${error.message}`);
  } finally {
    unkept = undefined;
  }
}

// Fetches what the program leaves out: the scenery, translations, and fonts for the letters that the game's own lack.

import { tellOfFile } from "./news.js";

const fetched = new Map();
/** A file may be asked for again while it is on its way, and can be taken only once. */
const told = new Set();

async function bring(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (response.ok) fetched.set(path, new Uint8Array(await response.arrayBuffer()));
}

/** Fetches what a language needs before the game starts, which then has it for its very first words. */
export function fetchLanguage(tag) {
  const typefaces = tag === "zh-Hans" ? ["Regular", "Bold"].map((weight) => `fonts/NotoSansSC-${weight}.otf`) : [];
  return Promise.allSettled(tag === "en" ? [] : [`locales/${tag}.ftl`, ...typefaces].map(bring));
}

export async function fetch_extra(path) {
  if (!fetched.has(path)) await bring(path);
  if (!fetched.has(path) || told.has(path)) return;
  told.add(path);
  tellOfFile(path);
}

export function take_extra(path) {
  const bytes = fetched.get(path);
  fetched.delete(path);
  return bytes;
}

// Fetches what the title screen does without: the scenery, translations, and fonts for the letters that the game's own lack.

import { tell } from "./news.js";

const fetched = new Map();
const asked = [];

export function fetch_extra(path) {
  asked.push(bring(path));
}

/** Waits until all that has been asked for has come, or failed to. */
export const arrivals = () => Promise.allSettled(asked);

async function bring(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) return;
  fetched.set(path, new Uint8Array(await response.arrayBuffer()));
  tell({ extra: path });
}

export function take_extra(path) {
  const bytes = fetched.get(path);
  fetched.delete(path);
  return bytes;
}

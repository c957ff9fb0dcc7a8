// Fetches what the title screen does without: the scenery, and fonts for the letters that the game's own lack.

import { tell } from "./news.js";

const fetched = new Map();

export async function fetch_extra(path) {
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

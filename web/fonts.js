// Fetches fonts for the letters that the game's own lack. If one does not come, its letters are not drawn.

import { tell } from "./news.js";

const fetched = new Map();

export async function fetch_font(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) return;
  fetched.set(path, new Uint8Array(await response.arrayBuffer()));
  tell({ font: path });
}

export function take_font(path) {
  const bytes = fetched.get(path);
  fetched.delete(path);
  return bytes;
}

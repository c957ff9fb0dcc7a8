// The game's store, in local storage. Each value is the time that it was written, a line end, and its text.

import { wake } from "./news.js";

const PREFIX = "mosca/";
let changes = 0;

addEventListener("storage", (change) => {
  if (!change.key?.startsWith(`${PREFIX}worlds/`)) return;
  changes += 1;
  wake();
});

/** Any use of the storage can throw. The game is given the cause in plain words. */
function using(act) {
  try {
    return act(localStorage);
  } catch (error) {
    throw error.name === "QuotaExceededError" ? "it is full" : "the browser forbids this page to use it";
  }
}

export function read_stored(name) {
  const value = using((storage) => storage.getItem(PREFIX + name));
  return value?.slice(value.indexOf("\n") + 1);
}

export function store(name, text) {
  using((storage) => storage.setItem(PREFIX + name, `${Date.now()}\n${text}`));
}

export function remove_stored(name) {
  using((storage) => storage.removeItem(PREFIX + name));
}

export function list_stored(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + prefix));
    const dated = keys.sort().map((key) => [parseInt(localStorage.getItem(key)), key.slice(PREFIX.length)]);
    return dated.sort(([one], [other]) => other - one).map(([, name]) => name);
  } catch {
    return [];
  }
}

export function changes_elsewhere() {
  return changes;
}

// The game's store, in local storage. Each value is the time that it was written, a line end, and its text.

import { tell, wake } from "./news.js";
import { isFramed } from "./tab.js";
import { say } from "./words.js";

const PREFIX = "mosca/";
const BIN = "deleted/";
let changes = 0;
let hasAskedToKeep = false;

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
    throw error.name === "QuotaExceededError" ? say("storage_full") : say("storage_forbidden");
  }
}

export function read_stored(name) {
  const value = using((storage) => storage.getItem(PREFIX + name));
  return value?.slice(value.indexOf("\n") + 1);
}

/** Asks the browser never to clear the storage. Some ask the player in turn, so this waits until it holds something. */
async function askToKeep() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  const isPromised = await navigator.storage?.persist?.().catch(() => false);
  const isInstalled = !isFramed && matchMedia("(display-mode: standalone)").matches;
  if (!isPromised && !isInstalled) tell("risk");
}

/** When the storage is full, what has been deleted makes way, from the oldest. */
function put(storage, name, value) {
  for (let bin; ; storage.removeItem(PREFIX + bin.pop())) {
    try {
      return storage.setItem(PREFIX + name, value);
    } catch (error) {
      bin ??= error.name === "QuotaExceededError" ? list_stored(BIN) : [];
      if (!bin.length) throw error;
    }
  }
}

export function store(name, text) {
  using((storage) => put(storage, name, `${Date.now()}\n${text}`));
  askToKeep();
}

/** The old name goes first, so that a full storage has room for the new. */
export function rename_stored(name, newName) {
  const text = read_stored(name);
  if (text === undefined) throw say("storage_missing");
  using((storage) => {
    const old = storage.getItem(PREFIX + name);
    storage.removeItem(PREFIX + name);
    try {
      try {
        put(storage, newName, `${Date.now()}\n${text}`);
      } catch {
        // The room that its time took makes up for a longer name.
        put(storage, newName, `0\n${text}`);
      }
    } catch (error) {
      storage.setItem(PREFIX + name, old);
      throw error;
    }
  });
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

if (list_stored("").length) askToKeep();

// A browser's manners: its Back button, its full screen, and a reload.

import { tell } from "./news.js";

export const isFramed = window.top !== window;

// Away from the title screen, the tab's history has at least one entry of the game's own, for Back to use up.

let depth = history.state?.depth ?? 0;
let isAtTitle = true;
/** Whether the game itself has set the history moving. */
let isMoving = false;

function move(steps) {
  isMoving = true;
  history.go(steps);
}

function settle() {
  // A frame's history is its site's.
  if (isFramed || isMoving) return;
  if (isAtTitle && depth > 0) move(-depth);
  else if (!isAtTitle && depth === 0) history.pushState({ depth: (depth = 1) }, "");
}

export function note_place(atTitle) {
  isAtTitle = atTitle;
  settle();
}

/** Opens whatever is in the address, and takes it out, so that a reload does not start it again. */
function followLink() {
  if (location.hash.length <= 1) return false;
  tell({ text: location.href });
  history.replaceState({ depth }, "", location.pathname + location.search);
  return true;
}

addEventListener("popstate", ({ state }) => {
  const [before, wasMoving] = [depth, isMoving];
  // An entry with no state is the first, or else a link that has just been followed.
  depth = state?.depth ?? (location.href.includes("#") ? depth + 1 : 0);
  isMoving = false;
  if (depth < before && !wasMoving && !isFramed) {
    tell("back");
    // A browser skips an entry that was added without a press, so this one is used again.
    move(1);
  } else if (!followLink()) {
    settle();
  }
});

/** What the game last asked for. A setting from an earlier visit asks for nothing. */
let isFillWanted;

export function can_fill_screen() {
  return Boolean(document.fullscreenEnabled);
}

function tellFill() {
  tell({ filled: Boolean(document.fullscreenElement) });
}

export async function fill_screen(isWanted) {
  const isFirst = isFillWanted === undefined;
  if (isWanted === isFillWanted) return;
  isFillWanted = isWanted;
  if (isWanted === Boolean(document.fullscreenElement)) return;
  try {
    if (!isFirst) await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    // The browser has refused, which the game is about to be told.
  }
  tellFill();
}

document.addEventListener("fullscreenchange", tellFill);

const HELD = `mosca ${location.pathname}`;

function inSession(act) {
  try {
    return act(sessionStorage);
  } catch {
    return undefined;
  }
}

const heldBefore = inSession((session) => session.getItem(HELD));

export function hold_through_reload(text) {
  inSession((session) => (text === undefined ? session.removeItem(HELD) : session.setItem(HELD, text)));
}

/** Tells the game what to open with: a link, or else whatever it had on show before a reload. */
export function openWith() {
  if (!followLink() && heldBefore) tell({ reloaded: heldBefore });
}

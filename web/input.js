// Which keys are the game's and which the browser's, and pads.

import { wake } from "./news.js";

const [canvas, listen] = ["#game", "#listen"].map((name) => document.querySelector(name));
/** With Ctrl or Cmd: the game's shortcuts, and those of its text fields. Paste comes as the page's own event. */
const GAME_CHORDS = /^(Key)?[acsxyz]$|^(Backspace|Delete|Home|End)$/i;
/** A stick that is tilted less than this is at rest. The game counts it at a greater tilt. */
const RESTING = 0.2;

function isTheBrowsers({ key, code, ctrlKey, metaKey, altKey }) {
  if (/^(Control|Meta|Alt|AltGraph|Shift)$/.test(key)) return false;
  if (/^F\d+$|^Browser/.test(key)) return true;
  // AltGr, and Option on a Mac, type letters.
  if (altKey) return key !== "Enter" && !(key.length === 1 && (ctrlKey || is_a_mac()));
  const isTheGames = GAME_CHORDS.test(/^[ -~]+$/.test(key) ? key : code) || (ctrlKey && key.startsWith("Arrow"));
  return (ctrlKey || metaKey) && !isTheGames;
}

let isTabbing = false;

// The canvas would swallow every key, so those that are the browser's never reach it.
addEventListener(
  "keydown",
  (key) => {
    isTabbing = key.key === "Tab";
    if (isTheBrowsers(key)) {
      key.stopPropagation();
    } else if (key.target === listen && !/^(Tab|Shift|Enter| )$/.test(key.key)) {
      canvas.focus();
    }
  },
  { capture: true },
);

/** Tab has gone past the game's last button. The page's own control is next, and the browser's come after that. */
export function pass_focus_on() {
  if (isTabbing) listen.focus();
}

export function is_a_mac() {
  return /Mac|iPhone|iPad/.test(navigator.platform);
}

export function has_touchscreen() {
  return matchMedia("(pointer: coarse)").matches;
}

// Bevy reads pads only while it is awake, and a browser has no event for their buttons.
let lastPads = "";

function watchPads() {
  const pads = navigator.getGamepads().filter(Boolean);
  const tilts = (pad) => pad.axes.map((tilt) => (Math.abs(tilt) < RESTING ? 0 : tilt.toFixed(2)));
  const state = pads.map((pad) => [pad.buttons.map((button) => button.value.toFixed(1)), tilts(pad)]).join();
  if (state !== lastPads) wake();
  lastPads = state;
  if (pads.length) requestAnimationFrame(watchPads);
}

addEventListener("gamepadconnected", watchPads);

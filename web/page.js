// Loads the game, and gives it its host. `src/platform/web/host.rs` lists the host's functions.

import * as files from "./files.js";
import * as fonts from "./fonts.js";
import startGame from "./mosca.js";
import { on_news, open, take_news, wake } from "./news.js";
import { describe } from "./reader.js";
import * as sound from "./sound.js";
import * as store from "./store.js";
import * as workers from "./workers.js";

const [canvas, cover, bar, message] = ["#game", "#cover", "progress", "#message"].map((name) => document.querySelector(name));

const NO_WEBGL = `Mosca needs WebGL 2, which this browser lacks or has turned off.
Turn on hardware acceleration in its settings, or try another browser.`;

function fail(words) {
  message.textContent ||= words;
  cover.hidden = false;
  bar.hidden = true;
}

function ready() {
  // At once, or its game would close any warning that the game starts with.
  files.followLink();
  open();
  // The first screen is drawn at the end of this frame.
  requestAnimationFrame(() => {
    cover.hidden = !message.textContent;
    canvas.focus();
    performance.mark("title");
  });
}

/** The program comes gzipped, since a plain host would send all of it. */
async function download() {
  const response = await fetch(new URL("mosca.bin", import.meta.url));
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      bar.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  const program = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}

/** Bevy reads pads only while it is awake, and a browser has no event for their buttons. */
function watchPads() {
  let last = "";
  const look = () => {
    const pads = navigator.getGamepads().filter(Boolean);
    const state = pads.map((pad) => [pad.buttons.map((button) => button.pressed), pad.axes.map(Math.round)]).join();
    if (state !== last) wake();
    last = state;
    if (pads.length) requestAnimationFrame(look);
  };
  addEventListener("gamepadconnected", look);
}

/** The canvas would swallow every key, so those that are the browser's never reach it. */
function spareBrowserKeys(key) {
  const isChord = (key.ctrlKey || key.metaKey) && /^[vrltwn0+=-]$|^Tab$/i.test(key.key);
  if (isChord || /^F(5|6|11|12)$/.test(key.key)) key.stopPropagation();
}

globalThis.moscaHost = {
  ...files,
  ...fonts,
  ...sound,
  ...store,
  ...workers,
  describe,
  fail,
  on_news,
  ready,
  take_news,
  is_worker: () => false,
  option: (name) => new URLSearchParams(location.search).get(name),
  log: (line) => console.log(line),
  random: Math.random,
  seconds_ahead_of_utc: () => new Date().getTimezoneOffset() * -60,
  has_touchscreen: () => matchMedia("(pointer: coarse)").matches,
  ask: (name, words) => prompt(name, words),
  later: (chore, milliseconds) => (milliseconds === undefined ? queueMicrotask(chore) : setTimeout(chore, milliseconds)),
};

// Asking for WebGL wakes the graphics device, which takes a while, so the download is begun first.
const arrival = download();
arrival.catch(() => {});

if (document.createElement("canvas").getContext("webgl2")) {
  addEventListener("keydown", spareBrowserKeys, { capture: true });
  canvas.addEventListener("webglcontextlost", () => fail("The browser has stopped drawing Mosca. Your game is saved, so reload the page."));
  watchPads();
  try {
    const program = await arrival;
    workers.useProgram(program);
    await startGame({ module_or_path: program });
  } catch (error) {
    fail(`Mosca could not be loaded: ${error.message}.\nReload the page to try again.`);
  }
} else {
  fail(NO_WEBGL);
}

// Starts the game, and gives it its host. `src/platform/web/host.rs` lists the host's functions.

import * as extras from "./extras.js";
import * as files from "./files.js";
import * as input from "./input.js";
import { on_news, open, take_news } from "./news.js";
import { fetchProgram, keepForLater } from "./program.js";
import { describe } from "./reader.js";
import * as sound from "./sound.js";
import * as store from "./store.js";
import * as tab from "./tab.js";
import { note_language, say } from "./words.js";
import * as workers from "./workers.js";

const [canvas, cover, bar, message] = ["#game", "#cover", "progress", "#message"].map((name) => document.querySelector(name));

function fail(words) {
  message.textContent ||= words;
  cover.hidden = false;
  bar.hidden = true;
}

function ready() {
  // At once, or its game would close any warning that the game starts with.
  tab.openWith();
  extras.fetch_extra("scenery.z");
  open();
  // The first screen is drawn at the end of this frame.
  requestAnimationFrame(() => {
    cover.hidden = !message.textContent;
    canvas.focus();
    performance.mark("title");
    keepForLater();
  });
}

/** The canvas is drawn as one texture, so it can be no larger than the largest. */
function keepDrawable(largest) {
  const { style } = canvas.parentElement;
  style.maxWidth = style.maxHeight = `${Math.floor((largest - 1) / devicePixelRatio)}px`;
}

/** Runs a script whose text has been fetched already. */
function run(text) {
  const src = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  return new Promise((onload, onerror) => document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })));
}

globalThis.moscaHost = {
  ...extras,
  ...files,
  ...input,
  ...sound,
  ...store,
  ...tab,
  ...workers,
  describe,
  fail,
  note_language,
  on_news,
  ready,
  take_news,
  is_worker: () => false,
  option: (name) => new URLSearchParams(location.search).get(name),
  locales: () => [...navigator.languages],
  log: (line) => console.log(line),
  random: Math.random,
  seconds_ahead_of_utc: () => new Date().getTimezoneOffset() * -60,
  canvas_width: () => Math.max(canvas.parentElement.clientWidth, 1),
  canvas_height: () => Math.max(canvas.parentElement.clientHeight, 1),
  ask: (name, words) => prompt(name, words),
  later: (chore, milliseconds) => (milliseconds === undefined ? queueMicrotask(chore) : setTimeout(chore, milliseconds)),
};

// Asking for WebGL wakes the graphics device, which takes a while, so the download is begun first.
const arrival = fetchProgram((bytes) => (bar.value += bytes));
arrival.catch(() => {});
const translation = extras.fetchLanguage(document.documentElement.lang);
const graphics = document.createElement("canvas").getContext("webgl2");

if (graphics) {
  const largest = graphics.getParameter(graphics.MAX_TEXTURE_SIZE);
  keepDrawable(largest);
  addEventListener("resize", () => keepDrawable(largest));
  canvas.addEventListener("webglcontextlost", () => fail(say("not_drawing")));
  // An error that is thrown through the game stops it for good.
  addEventListener("error", ({ error }) => {
    if (/wasm/.test(error?.stack)) fail(`${say("stopped")}\n${error.message}`);
  });
  try {
    const program = await arrival;
    workers.useProgram(program);
    await Promise.all([run(program.bindings), translation]);
    await wasm_bindgen({ module_or_path: program.module });
  } catch (error) {
    fail(`${say("not_loaded", { cause: error.message ?? say("script_refused") })}\n${say("not_loaded_advice")}`);
  }
} else {
  fail(`${say("no_webgl")}\n${say("no_webgl_advice")}`);
}

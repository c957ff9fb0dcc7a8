// Text on its way in and out: links, the clipboard, and files that are picked, dropped or downloaded.

import { tell } from "./news.js";

/** One byte more than the largest file that the game takes, so that it can say when one is too large. */
const MOST_BYTES = 64 * 2 ** 20 + 1;
let brought = {};

export function link_to(text) {
  // A chat program ends a link at some marks that an address may hold.
  const escape = (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return `${location.origin}${location.pathname}#${encodeURIComponent(text).replace(/[!'()*~_]|\.$/g, escape)}`;
}

/** Opens whatever is in the address, and takes it out, so that a reload does not start it again. */
export function followLink() {
  if (location.hash.length <= 1) return;
  tell({ text: location.href });
  history.replaceState(null, "", location.pathname + location.search);
}

function takePasted(text) {
  tell({ text: text.toWellFormed?.() ?? text });
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // That dialog has one line, which a link keeps to.
    prompt("Copy this:", text.includes("\n") ? link_to(text) : text);
  }
}

export async function paste() {
  try {
    takePasted(await navigator.clipboard.readText());
  } catch {
    takePasted(prompt("Paste a link or a replay here, or close this and press Ctrl+V:") ?? "");
  }
}

async function bring(file) {
  brought = { name: file.name, bytes: new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()) };
  tell({ file: file.name });
}

export function brought_file(name) {
  return name === brought.name ? brought.bytes : undefined;
}

export function pick_file() {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.onchange = () => picker.files.length && bring(picker.files[0]);
  picker.click();
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function receive(event, data) {
  event.preventDefault();
  if (data.files.length) bring(data.files[0]);
  else takePasted(data.getData("text/plain"));
}

addEventListener("hashchange", followLink);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("paste", (event) => receive(event, event.clipboardData));

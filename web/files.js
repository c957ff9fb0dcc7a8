// Text on its way in and out: links, the clipboard, and files that are picked, dropped or downloaded.

import { tell } from "./news.js";
import { isFramed } from "./tab.js";
import { say } from "./words.js";

/** One byte more than the largest file that the game takes, so that it can say when one is too large. */
const MOST_BYTES = 64 * 2 ** 20 + 1;
const [picker, sheet, field] = ["#picker", "#sheet", "textarea"].map((name) => document.querySelector(name));
let brought = {};

export function link_to(text) {
  if (isFramed) return undefined;
  // A chat program ends a link at some marks that an address may hold.
  const escape = (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return `${location.origin}${location.pathname}#${encodeURIComponent(text).replace(/[!'()*~_]|\.$/g, escape)}`;
}

function takePasted(text) {
  tell({ text: text.toWellFormed?.() ?? text });
}

/** Where the browser keeps the clipboard from the page, the player uses it by hand, in a field. */
function byHand(words, text) {
  sheet.querySelector("label").textContent = words;
  Object.assign(field, { value: text, readOnly: text !== "" });
  if (!sheet.open) sheet.showModal();
  field.focus();
  field.setSelectionRange(0, text.length);
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    byHand(say("copy"), text);
    // A frame that may not use the clipboard may still copy what is selected.
    if (document.execCommand("copy")) sheet.close();
  }
}

export async function paste() {
  try {
    takePasted(await navigator.clipboard.readText());
  } catch {
    byHand(say("paste"), "");
  }
}

async function bring(file) {
  brought = { name: file.name, bytes: new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()) };
  tell({ file: file.name });
}

export function brought_file(name) {
  return name === brought.name ? brought.bytes : undefined;
}

/** The picker stays in the page, since Safari may collect one that is not before it has an answer. */
export function pick_file() {
  picker.value = "";
  picker.click();
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A spreadsheet's cells come with a picture of themselves. */
function receive(event, data) {
  event.preventDefault();
  sheet.close();
  const file = [...data.files].find(({ type }) => !type.startsWith("image/") || !data.types.includes("text/plain"));
  if (file) bring(file);
  else takePasted(data.getData("text/plain"));
}

picker.onchange = () => picker.files.length && bring(picker.files[0]);
sheet.querySelector("button").onclick = () => sheet.close();
sheet.onclose = () => document.querySelector("#game").focus();
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => receive(event, event.dataTransfer));
addEventListener("paste", (event) => receive(event, event.clipboardData));

// Lays the game's buttons and words unseen over its canvas, for screen readers, once one has asked.

import { tell } from "./news.js";
import { say } from "./words.js";

const layer = document.querySelector("#reader");
const voice = Object.assign(document.createElement("div"), { role: "status" });
let elements = new Map();
let lastSpoken;

document.querySelector("#listen").onclick = ({ target }) => {
  target.textContent = say((target.dataset.say = "listening"));
  layer.prepend(voice);
  document.querySelector("#game").focus();
  tell("reader");
};

function create({ id, role }) {
  const element = Object.assign(document.createElement("div"), { role });
  if (role === "button") element.onclick = () => tell({ press: id });
  return element;
}

export function describe(json) {
  const nodes = JSON.parse(json);
  const news = nodes.find(({ role }) => role === "status");
  if (news && news.id !== lastSpoken) voice.replaceChildren(news.name);
  lastSpoken = news?.id;

  // An element is kept for as long as its node is, so that a reader does not lose its place.
  const shown = nodes.filter(({ role }) => role !== "status");
  const [before, after] = [elements, new Map(shown.map((node) => [node.id, elements.get(node.id) ?? create(node)]))];
  before.forEach((element, id) => after.has(id) || element.remove());
  let last = voice;
  for (const { id, role, name, place: [left, top, width, height] } of shown) {
    const element = after.get(id);
    if (role !== "paragraph") element.ariaLabel = name;
    if (element.textContent !== name) element.textContent = name;
    element.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    if (last.nextSibling !== element) last.after(element);
    last = element;
  }
  elements = after;
}

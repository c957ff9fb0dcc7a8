// The page's own few messages, which it needs before the game has come. `make-page` puts each language's in the page.

const NOTE = "mosca-language";
const sheets = [...document.querySelectorAll("script[lang]")];
const language = (locale) => locale?.toLowerCase().split(/[-_]/)[0];
const sheetFor = (locale) => sheets.find(({ lang }) => language(lang) === language(locale));

function noted() {
  try {
    return localStorage.getItem(NOTE);
  } catch {
    return null;
  }
}

let sheet;

/** A message of `page.ftl`, where each is one line. */
export function say(id, values = {}) {
  const [, words] = sheet.textContent.match(new RegExp(`^page_${id} = (.*)$`, "m"));
  return words.replace(/\{ \$(\w+) \}/g, (_, name) => values[name]);
}

function speak(locales) {
  sheet = [...locales, "en"].map(sheetFor).find(Boolean);
  document.documentElement.lang = sheet.lang;
  for (const element of document.querySelectorAll("[data-say]")) element.textContent = say(element.dataset.say);
  document.querySelector("progress").ariaLabel = say("loading");
}

const asked = new URLSearchParams(location.search).get("lang");

/** Follows the game's language, and begins in it next time. */
export function note_language(tag) {
  speak([tag]);
  try {
    if (!asked) localStorage.setItem(NOTE, tag);
  } catch {
    // The game tells the player that nothing can be stored.
  }
}

speak([asked, noted(), ...navigator.languages]);

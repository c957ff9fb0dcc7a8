// The page starts on real phones, and has a browser's manners.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Host, link, until } from "./host.mjs";
import { DESK, PHONE, Visit, browser, launch, visiting } from "./visit.mjs";

after(() => browser.close());

const LANE = "Lane\n1 3\ns.h";
const before = (script) => (context) => context.addInitScript(script);

function limitTextures() {
  const get = WebGL2RenderingContext.prototype.getParameter;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? 4096 : get.call(this, name);
  };
}

// An emulated ratio does not reach the canvas's pixels, so this browser has a real one.
for (const [width, height] of [[360, 640], [1280, 400]]) {
  test(`it plays at ${width}×${height}, with a device pixel ratio of 3.5 and textures of at most 4096`, async () => {
    const [dense, host] = [await launch("--force-device-scale-factor=3.5"), await Host.start()];
    try {
      const context = await dense.newContext({ viewport: { width, height }, deviceScaleFactor: 3.5, hasTouch: true });
      await context.addInitScript(limitTextures);
      const visit = await Visit.open(context, host.address, `?log${link(LANE)}`);
      await visit.shows("Turn 0");
      assert.equal((await visit.turn(() => visit.steer("right"))).turn, 1);
      const pixels = await visit.page.evaluate(() => document.querySelector("#game").width);
      assert.deepEqual([pixels, visit.faults], [Math.min(width * 3.5, 4095), []]);
    } finally {
      await dense.close();
      host.stop();
    }
  });
}

test("an error in rendering is told", async () => {
  const [page, host] = [await browser.newPage(), await Host.start()];
  // The page's own canvas is told one limit, and the game's a smaller one.
  await page.addInitScript(() => {
    const get = WebGL2RenderingContext.prototype.getParameter;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE && this.canvas.id ? 2048 : get.call(this, name);
    };
  });
  await page.setViewportSize({ width: 2200, height: 400 });
  await page.goto(host.address);
  await page.locator("#message").getByText(/Your (game is saved|save is unharmed)/).waitFor();
  await page.close();
  host.stop();
});

function beAnIphone() {
  Object.defineProperty(Document.prototype, "fullscreenEnabled", { value: undefined });
  ["requestFullscreen", "webkitRequestFullscreen"].forEach((name) => delete Element.prototype[name]);
  localStorage["mosca/save.json"] ??= `1\n{"version": 3, "settings": {"full_screen": true}}`;
  const decode = AudioContext.prototype.decodeAudioData;
  AudioContext.prototype.decodeAudioData = async function (bytes) {
    if (new TextDecoder().decode(bytes.slice(0, 4)) === "OggS") throw new DOMException("", "EncodingError");
    return (window.decoded = await decode.call(this, bytes));
  };
}
visiting("with no full screen and no Ogg it starts, has sound, and offers no such switch", PHONE, "", async (visit) => {
  await visit.press("Settings");
  await visit.shows("Reduced motion");
  assert.equal(await visit.page.getByText("Full screen").count(), 0);
  await until("sound", () => visit.page.evaluate(() => window.decoded?.duration > 0));
}, before(beAnIphone));

visiting("full screen follows the browser, and is not restored", DESK, "", async (visit) => {
  const isSet = async (wanted) => until("the setting", async () => (await visit.stored("save.json"))?.settings?.full_screen === wanted);
  const isFull = () => visit.page.evaluate(() => Boolean(document.fullscreenElement));
  for (const leave of [() => visit.page.evaluate(() => document.exitFullscreen()), () => visit.reload()]) {
    await visit.keys("Alt+Enter");
    await until("full screen", isFull);
    await isSet(true);
    await leave();
    await isSet(false);
    assert.equal(await isFull(), false);
  }
});

visiting("by touch, a title that is too long is cut to fit", PHONE, "", async (visit) => {
  visit.page.on("dialog", (dialog) => dialog.accept("q".repeat(41)));
  await visit.press("More", "My worlds", "New board", "Title and size", /^Title$/, "Done");
  await until("the title", async () => (await visit.stored("save.json"))?.draft?.board.startsWith(`${"q".repeat(40)}\n`));
});

visiting("the file picker is in the page", PHONE, "", async (visit) => {
  const chooser = visit.page.waitForEvent("filechooser");
  await visit.press("More", "Open a file");
  assert.ok(await (await chooser).element().evaluate((input) => input.isConnected));
});

visiting("Back goes back one step, and leaves only from the title", DESK, "", async (visit) => {
  const depth = () => visit.page.evaluate(() => history.state?.depth ?? 0);
  await visit.press("Fly Away Home", /^The back yard/);
  await visit.shows("Turn 0");
  await visit.keys("Escape");
  await visit.shows("Paused");
  for (const [gone, shown, entries] of [["Paused", "Turn 0", 1], ["Turn 0", /^Eight legs/, 1], [/^Eight legs/, /^Voyage/, 0]]) {
    await visit.page.evaluate(() => history.back());
    await visit.page.locator("#reader > :not([role=status])", { hasText: gone }).first().waitFor({ state: "detached" });
    await visit.shows(shown);
    await visit.takeALook();
    await until("the history", async () => (await depth()) === entries);
  }
  await visit.page.goBack();
  assert.equal(visit.page.url(), "about:blank");
});

visiting("Tab can leave the game, and the browser keeps its keys", DESK, "", async (visit) => {
  const focused = () => visit.page.evaluate(() => document.activeElement.id);
  await visit.page.evaluate(() => addEventListener("keydown", (key) => (window.lastKey = key), { capture: true }));
  for (const [key, isTheGames] of [["Alt+ArrowLeft", false], ["Control+f", false], ["Meta+p", false], ["F3", false], ["Control+z", true], ["x", true]]) {
    await visit.page.evaluate((chord) => {
      const [key, ...held] = chord.split("+").reverse();
      const modifiers = { altKey: held.includes("Alt"), ctrlKey: held.includes("Control"), metaKey: held.includes("Meta") };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, ...modifiers, bubbles: true, cancelable: true }));
    }, key);
    assert.equal(await visit.page.evaluate(() => lastKey.defaultPrevented), isTheGames, key);
  }
  await until("focus to leave", async () => {
    await visit.keys("Tab");
    await visit.frames(4);
    return (await focused()) === "listen";
  });
  await visit.keys("Shift+Tab");
  assert.equal(await focused(), "game");
});

visiting("of a spreadsheet's cells, the text is taken and not their picture", DESK, "", async (visit) => {
  await visit.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File(["\x89PNG"], "image.png", { type: "image/png" }));
    clipboardData.setData("text/plain", "1\t3\ns\t.\th\n");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await visit.shows("Turn 0");
});

visiting("where the clipboard is refused, the whole of a long link can be copied", DESK, link(`Wide\n40 60\nsh${"#".repeat(58)}${`\n${"#".repeat(60)}`.repeat(39)}`), async (visit) => {
  await visit.shows("Turn 0");
  await visit.keys("Escape");
  await visit.press("Copy a link");
  await visit.page.locator("#sheet[open]").waitFor();
  await visit.keys("Control+c");
  assert.equal((await visit.page.evaluate(() => navigator.clipboard.readText())).match(/%23/g).length, 40 * 60 - 2);
}, before(() => {
  navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  document.execCommand = () => false;
}));

/** Notes whether the game's own code asks what the machine is. */
function beAMac() {
  const get = () => ((window.isKnown ||= /wasm/.test(new Error().stack)), "MacIntel");
  Object.defineProperty(Navigator.prototype, "platform", { get });
}
visiting("on a Mac, the game is told so, for its caps to say Cmd", DESK, "", async (visit) => {
  assert.deepEqual(await visit.page.evaluate(() => [window.isKnown, moscaHost.is_a_mac()]), [true, true]);
}, before(beAMac));

function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
  window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
  Object.setPrototypeOf(pad, Gamepad.prototype);
  navigator.getGamepads = () => [pad];
  window.drawn = 0;
  const draw = WebGL2RenderingContext.prototype.drawArrays;
  WebGL2RenderingContext.prototype.drawArrays = function (...args) { drawn += 1; return draw.apply(this, args); };
}
visiting("a stick that is pushed slowly counts, even while the page is asleep", DESK, `?log${link(LANE)}`, async (visit) => {
  await visit.shows("Turn 0");
  await visit.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  const untilAsleep = () => until("sleep", async () => {
    const drawn = await visit.page.evaluate(() => drawn);
    await visit.frames(60);
    return drawn === (await visit.page.evaluate(() => drawn));
  });
  await untilAsleep();
  await visit.page.evaluate(() => (pad.axes[0] = 0.55));
  await untilAsleep();
  await visit.page.evaluate(() => (pad.axes[0] = 1));
  await visit.frames(30);
  assert.equal(visit.log.at(-1).turn, 1);
}, before(plugInPad));

const hasSent = (host, ending) => host.sent.some(({ name }) => name.endsWith(ending));

visiting("it starts in the browser's language, and Settings changes that at once and for good", { ...DESK, locale: "de-AT" }, "", async (visit, _, host) => {
  await visit.button(/^Reise/).waitFor();
  assert.ok(!hasSent(host, ".otf"));
  await visit.press("Optionen", "Sprache", "简体中文");
  await visit.shows("语言");
  await until("the typeface", () => hasSent(host, "Regular.otf"));
  await visit.reload();
  await visit.button(/^远航/).waitFor();
  assert.equal(await visit.page.evaluate(() => document.documentElement.lang), "zh-Hans");
});

visiting("`?lang=` overrides the browser's language", { ...DESK, locale: "de" }, "?lang=fr", async (visit) => {
  await visit.button(/^Course/).waitFor();
  assert.equal(await visit.page.evaluate(() => document.documentElement.lang), "fr");
});

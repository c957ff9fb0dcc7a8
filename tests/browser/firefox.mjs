// A short visit in a real Firefox: a board from a link, with a hint and its stars, and then another with no network.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { test } from "node:test";

import { Host, link, until, untilKept } from "./host.mjs";

// Playwright drives only its own build of Firefox.
const puppeteer = createRequire(import.meta.url)("puppeteer-core");

test("in Firefox, a board is won with a hint, and so is another with no network", async () => {
  const host = await Host.start();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], { encoding: "utf8" }).trim(),
    headless: false,
    extraPrefsFirefox: { "webgl.force-enabled": true, "dom.storageManager.prompt.testing": true, "dom.storageManager.prompt.testing.allow": true },
  });
  try {
    for (const [board, way, wins] of [["1 2\nsh", "ArrowRight", 1], ["1 2\nhs", "ArrowLeft", 2]]) {
      const [page, faults] = [await browser.newPage(), []];
      const shows = (words) => until(words, () => page.evaluate((words) => document.querySelector("#reader").textContent.includes(words), words));
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(host.address + link(board));
      await until("the game", () => page.evaluate(() => document.querySelector("#cover").hidden));
      await page.evaluate(() => document.querySelector("#listen").click());
      await shows("Turn 0");
      await page.keyboard.press("h");
      await shows("1 of 3");
      await page.keyboard.press(way);
      await shows("Home!");
      const stars = () => page.evaluate(() => Object.values(JSON.parse(localStorage["mosca/save.json"].replace(/^\d+/, "")).stars ?? {}));
      await until("the stars", async () => (await stars()).filter((earned) => earned === 3).length === wins);
      await untilKept(page);
      assert.deepEqual(faults, []);
      await page.close();
      host.isUp = false;
    }
  } finally {
    await browser.close();
    host.stop();
  }
});

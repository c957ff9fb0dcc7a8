// The page in a real Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { Host, until } from "./host.mjs";

const { chromium } = createRequire(import.meta.url)("playwright-core");

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const [PHONE, SMALL_PHONE, SIDEWAYS] = [phone(390, 844), phone(360, 640), phone(844, 340)];
export const DESK = { viewport: { width: 1280, height: 720 } };

const options = (flags) => ({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...flags],
});

export const launch = (...flags) => chromium.launch(options(flags));

/** A browser that keeps its storage on disk in `folder`, as a player's does. The others keep theirs in memory. */
export const launchWithProfile = (folder) => chromium.launchPersistentContext(folder, { ...options([]), ...DESK });

export const browser = await launch();

export const replayOf = (game) => readFileSync(`tests/replays/v1-${game}.txt`, "utf8").trim();

/** A test with a host and a browser profile of its own, in which nothing may go wrong. */
export function visiting(name, device, query, play, prepare) {
  test(name, async () => {
    const host = await Host.start();
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...device });
    try {
      // A headless browser promises nobody their storage, and the game would say so.
      await context.addInitScript(() => globalThis.StorageManager && (StorageManager.prototype.persist = async () => (window.hasAsked = true)));
      await prepare?.(context, host);
      const visit = await Visit.open(context, host.address, query);
      await play(visit, context, host);
      assert.deepEqual(visit.faults, []);
    } finally {
      await context.close();
      host.stop();
    }
  });
}

/** The lines of JSON that the desktop's program prints, with a data folder of its own. */
export function desktop(args, typed = []) {
  const env = { ...process.env, MOSCA_DATA_DIR: mkdtempSync(join(tmpdir(), "mosca-")) };
  const out = execFileSync(process.env.MOSCA, [...args, "--json"], { input: typed.join("\n"), encoding: "utf8", env });
  return out.trim().split("\n").map((line) => JSON.parse(line));
}

/** One tab. Buttons are found as a screen reader finds them, and then pressed with real keys or a real touch. */
export class Visit {
  /** The lines of `?log`. */
  log = [];
  /** Errors, and requests to other hosts or for missing files. */
  faults = [];

  /** Opens the page at `address`, or a `portal` that has it in a frame. */
  static async open(context, address, query = "", portal = undefined) {
    const visit = Object.assign(new Visit(), { page: await context.newPage(), address });
    const { page, log, faults } = visit;
    page.setDefaultTimeout(120_000);
    page.on("console", (line) => {
      if (line.text().startsWith('{"turn"')) log.push(JSON.parse(line.text()));
      else if (line.type() === "error") faults.push(line.text());
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().includes(new URL(address).host) || request.url() === portal || faults.push(request.url()));
    await page.goto(portal ?? address + query);
    /** What holds the game: the page, or its frame. */
    visit.game = page.frames().at(-1);
    await visit.loaded();
    visit.isTouched = await page.evaluate(() => navigator.maxTouchPoints > 0);
    return visit;
  }

  async loaded() {
    await this.game.locator("#cover").waitFor({ state: "hidden" });
    await this.game.locator("#listen").dispatchEvent("click");
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  shows(words) {
    return this.game.locator("#reader").getByText(words).first().waitFor({ state: "attached" });
  }

  button(name) {
    return this.game.locator("#reader").getByRole("button", { name }).last();
  }

  /** The middle of a button, once it has come to rest. */
  async placeOf(name) {
    let last;
    return until(name, async () => {
      const box = await this.button(name).boundingBox();
      await this.frames(2);
      const isStill = JSON.stringify(box) === last;
      last = JSON.stringify(box);
      return isStill && box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
  }

  async frames(count) {
    while (count--) await this.game.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Taps or clicks each of these buttons. */
  async press(...names) {
    for (const name of names) {
      const { x, y } = await this.placeOf(name);
      await this.takeALook();
      await (this.isTouched ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.frames(3);
    }
  }

  /** Waits for as long as a player who looks before pressing, so that the next press is not the last one's tail. */
  async takeALook() {
    await this.frames(4);
    await this.page.waitForTimeout(750);
  }

  async keys(...keys) {
    if (keys.some((key) => ["Enter", "Space"].includes(key))) await this.takeALook();
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Goes "up", "down", "left" or "right", by an arrow or by a swipe across the game. */
  async steer(way) {
    if (!this.isTouched) return this.keys(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    const [across, down] = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[way];
    const finger = await this.page.context().newCDPSession(this.page);
    const { width, height } = this.page.viewportSize();
    const [x, y] = width < height ? [width / 2, height / 3] : [width / 3, height / 2];
    const at = (length) => [{ x: x + across * length, y: y + down * length }];
    const strokes = [["touchStart", at(0)], ["touchMove", at(30)], ["touchMove", at(70)], ["touchEnd", []]];
    await Promise.all(strokes.map(([type, touchPoints]) => finger.send("Input.dispatchTouchEvent", { type, touchPoints })));
  }

  /** Does something that is one turn, and waits for its line of the log. */
  async turn(act) {
    const lines = this.log.length;
    await act();
    return until("the turn", () => this.log[lines]);
  }

  /** One file of the browser's store, as JSON. */
  async stored(name) {
    const value = await this.game.evaluate((key) => localStorage.getItem(key), `mosca/${name}`);
    return value && JSON.parse(value.slice(value.indexOf("\n")));
  }
}

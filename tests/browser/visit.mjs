// The page in a real Chromium, served from a sub-path by a host that knows nothing of it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

const { chromium } = createRequire(import.meta.url)("playwright-core");

const SITE = "target/packages/web";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const PATIENCE = 120_000;

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESK = { viewport: { width: 1280, height: 720 } };

const server = createServer((request, response) => {
  const name = new URL(request.url, "http://localhost").pathname.match(/^\/some\/where\/(.*)/)?.[1];
  try {
    const file = join(SITE, name === "" ? "index.html" : name);
    const bytes = readFileSync(file);
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" }).end(bytes);
  } catch {
    response.writeHead(404).end();
  }
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
export const address = `http://127.0.0.1:${server.address().port}/some/where/`;

export const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
});

export async function close() {
  await browser.close();
  server.close();
}

/** The lines of JSON that the desktop's program prints, with a data folder of its own. */
export function desktop(args, typed = []) {
  const env = { ...process.env, MOSCA_DATA_DIR: mkdtempSync(join(tmpdir(), "mosca-")) };
  const out = execFileSync(process.env.MOSCA, [...args, "--json"], { input: typed.join("\n"), encoding: "utf8", env });
  return out.trim().split("\n").map((line) => JSON.parse(line));
}

/** Polls until `probe` has an answer. */
export async function until(what, probe) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await new Promise((go) => setTimeout(go, 50))) {
    const answer = await probe();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** One tab. Buttons are found as a screen reader finds them, and then pressed with real keys or a real touch. */
export class Visit {
  /** The lines of `?log`. */
  log = [];
  /** Errors, and requests to other hosts or for missing files. */
  faults = [];

  static async open(context, query = "") {
    const visit = Object.assign(new Visit(), { page: await context.newPage() });
    const { page, log, faults } = visit;
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (line) => {
      if (line.text().startsWith('{"turn"')) log.push(JSON.parse(line.text()));
      else if (line.type() === "error") faults.push(line.text());
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().includes(new URL(address).host) || faults.push(request.url()));
    await page.goto(address + query);
    await visit.loaded();
    visit.isTouched = await page.evaluate(() => navigator.maxTouchPoints > 0);
    return visit;
  }

  async loaded() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    await this.page.locator("#listen").dispatchEvent("click");
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
  }

  shows(words) {
    return this.page.locator("#reader").getByText(words).first().waitFor({ state: "attached" });
  }

  button(name) {
    return this.page.getByRole("button", { name }).last();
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
    while (count--) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Taps or clicks each of these buttons. */
  async press(...names) {
    for (const name of names) {
      const { x, y } = await this.placeOf(name);
      await (this.isTouched ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.frames(3);
    }
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Goes "up", "down", "left" or "right", by an arrow or by a swipe across the game. */
  async steer(way) {
    if (!this.isTouched) return this.keys(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    const [across, down] = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[way];
    const finger = await this.page.context().newCDPSession(this.page);
    const at = (length) => [{ x: 195 + across * length, y: 290 + down * length }];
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
    const value = await this.page.evaluate((key) => localStorage.getItem(key), `mosca/${name}`);
    return value && JSON.parse(value.slice(value.indexOf("\n")));
  }
}

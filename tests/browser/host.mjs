// A plain static host, which knows nothing of the page and serves it from a sub-folder.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const SITE = "target/packages/web";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png", ".svg": "image/svg+xml" };
const PATIENCE = 120_000;
const PIECE = 65_536;

export class Host {
  /** Gives the bytes of a file, by its path in the site. It throws if there is none. */
  read = (name) => readFileSync(join(SITE, name));
  /** Whether it answers at all. */
  isUp = true;
  /** Bytes a second, at most, for each file. */
  speed = Infinity;
  /** The name and size of each file that it has sent, and the time. */
  sent = [];

  static async start() {
    const host = new Host();
    host.server = createServer((request, response) => host.answer(request, response));
    await new Promise((listening) => host.server.listen(0, "127.0.0.1", listening));
    host.address = `http://127.0.0.1:${host.server.address().port}/some/where/`;
    return host;
  }

  answer(request, response) {
    if (!this.isUp) return request.destroy();
    try {
      const name = new URL(request.url, "http://localhost").pathname.match(/^\/some\/where\/(.*)/)[1] || "index.html";
      const bytes = Buffer.from(this.read(name));
      this.sent.push({ name, size: bytes.length, time: Date.now() });
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
      this.send(bytes, response);
    } catch {
      response.writeHead(404).end();
    }
  }

  async send(bytes, response) {
    const began = Date.now();
    for (let sent = 0; sent < bytes.length; sent += PIECE) {
      const early = began + (sent / this.speed) * 1000 - Date.now();
      if (early > 0) await sleep(early);
      response.write(bytes.subarray(sent, sent + PIECE));
    }
    response.end();
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}

/** Polls until `probe` has an answer. */
export async function until(what, probe) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const answer = await probe();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** Waits until a page has all that it needs to do without its host. */
export function untilKept(page) {
  return until("the service worker", () => page.evaluate(() => navigator.serviceWorker.controller !== null));
}

/** The end of an address that opens this text. */
export const link = (text) => `#${encodeURIComponent(text)}`;

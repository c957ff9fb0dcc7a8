// Prints the medians of seven times from asking for the page to its title screen, at a first visit and at a second.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Host, untilKept } from "./host.mjs";
import { browser, launchWithProfile } from "./visit.mjs";

const TRIES = 7;
const LINKS = { localhost: Infinity, "100 Mbit/s": 12_500_000 };
/** Time for the browser to finish starting, or closing the tab before, which would take cores from the page. */
const REST = 1500;

async function timeVisit(context, host) {
  await sleep(REST);
  const page = await context.newPage();
  await page.goto(host.address);
  await page.locator("#cover").waitFor({ state: "hidden" });
  const time = await page.evaluate(() => performance.getEntriesByName("title")[0].startTime);
  await untilKept(page);
  await page.close();
  return time;
}

const median = (times) => (times.sort((one, other) => one - other)[(TRIES - 1) / 2] / 1000).toFixed(2);

await browser.close();
const host = await Host.start();
for (const [link, speed] of Object.entries(LINKS)) {
  host.speed = speed;
  const [first, second] = [[], []];
  while (second.length < TRIES) {
    const folder = mkdtempSync(join(tmpdir(), "mosca-"));
    const context = await launchWithProfile(folder);
    first.push(await timeVisit(context, host));
    second.push(await timeVisit(context, host));
    await context.close();
    rmSync(folder, { recursive: true });
  }
  console.log(`From ${link}, the title screen shows in ${median(first)} s, and at a second visit in ${median(second)} s.`);
}
host.stop();

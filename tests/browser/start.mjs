// Prints the medians of seven times from asking for the page to its title screen, at a first visit and at a second.

import { Host, untilKept } from "./host.mjs";
import { DESK, browser } from "./visit.mjs";

const host = await Host.start();
const starts = [[], []];
while (starts[1].length < 7) {
  const context = await browser.newContext(DESK);
  for (const times of starts) {
    const page = await context.newPage();
    await page.goto(host.address);
    await page.locator("#cover").waitFor({ state: "hidden" });
    times.push(await page.evaluate(() => performance.getEntriesByName("title")[0].startTime));
    await untilKept(page);
    await page.close();
  }
  await context.close();
}
const [first, second] = starts.map((times) => (times.sort((one, other) => one - other)[3] / 1000).toFixed(2));
console.log(`The page's title screen shows in ${first} s, and at a second visit in ${second} s.`);
await browser.close();
host.stop();

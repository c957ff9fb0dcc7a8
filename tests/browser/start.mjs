// Prints the median of seven times from asking for the page to its title screen, each with an empty cache.

import { DESK, address, browser, close } from "./visit.mjs";

const starts = [];
while (starts.length < 7) {
  const page = await browser.newPage(DESK);
  await page.goto(address);
  await page.locator("#cover").waitFor({ state: "hidden" });
  starts.push(await page.evaluate(() => performance.getEntriesByName("title")[0].startTime));
  await page.close();
}
const median = starts.sort((one, other) => one - other)[3];
console.log(`The page's title screen shows in ${(median / 1000).toFixed(2)} s.`);
await close();

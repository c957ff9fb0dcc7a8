// The page keeps what it has: with no network, through an update, in a frame, and with its storage full.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";

import { Host, SITE, link, until, untilKept } from "./host.mjs";
import { DESK, PHONE, Visit, browser, replayOf, visiting } from "./visit.mjs";

after(() => browser.close());

const VERSION = readdirSync(SITE).find((name) => name.startsWith("game-"));
const LANE = "Lane\n1 3\ns.h";

const countSounds = (context) =>
  context.addInitScript(() => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () { window.heard = true; return start.call(this); };
  });

async function winLane(visit) {
  await visit.shows("Turn 0");
  for (const way of ["right", "right"]) await visit.steer(way);
  await visit.shows("Home!");
}

const hasThreeStars = (visit) => until("three stars", async () => Object.values((await visit.stored("save.json"))?.stars ?? {}).includes(3));

visiting("a browser finds nothing against installing it", DESK, "", async (visit, context) => {
  const tools = await context.newCDPSession(visit.page);
  const { errors, data } = await tools.send("Page.getAppManifest");
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  assert.deepEqual([errors, installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")], [[], []]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const png = readFileSync(`${SITE}/${src}`);
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});

visiting("after one visit, a new link, hints, sound and every mode work with no network", DESK, "", async (first, context, host) => {
  await untilKept(first.page);
  assert.equal(host.sent.filter(({ name }) => name.endsWith("/mosca.bin")).length, 1);
  await first.page.close();
  host.isUp = false;
  const visit = await Visit.open(context, host.address, `?log${link(`Муха\n1 3\ns.h`)}`);
  await visit.shows("Муха");
  await visit.keys("h");
  await visit.shows("1 of 3");
  await winLane(visit);
  await hasThreeStars(visit);
  await until("sound", () => visit.page.evaluate(() => window.heard));
  await visit.press("Leave", "Back");
  const modes = [[[/^Race/, "Onward"], "With best play"], [[/^Today/, /^\d+, Today$/], "Turn 0"], [["gRUe", /^The pantry/], /^Par/], [["Space game", "Launch"], /~\d/]];
  for (const [names, words] of modes) {
    await visit.reload();
    await visit.press(...names);
    await visit.shows(words);
  }
  assert.deepEqual(visit.faults, []);
}, countSounds);

visiting("a second visit fetches nothing before its title screen", DESK, "", async (first, context, host) => {
  await untilKept(first.page);
  await first.page.close();
  host.sent = [];
  const { page } = await Visit.open(context, host.address);
  const shown = await page.evaluate(() => performance.timeOrigin + performance.getEntriesByName("title")[0].startTime);
  assert.deepEqual(host.sent.filter(({ time }) => time < shown), []);
});

/** Has the host serve the same site as a later version, and none of the files of the one before. */
function deploy(host, version) {
  host.read = (name) => {
    if (name.includes(VERSION)) throw new Error("it has gone");
    const bytes = readFileSync(`${SITE}/${name.replace(version, VERSION)}`);
    return /index\.|offline\.js/.test(name) ? bytes.toString().replaceAll(VERSION, version) : bytes;
  };
}

const versionsUsedBy = (page) =>
  page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/game-\w+/) ?? []))]);
const versionsKept = async (page) => (await page.evaluate(() => caches.keys())).map((name) => name.match(/game-\w+/)[0]);

/** A page asks for an update once its title is on show, so it has to stay open for that. */
const untilUpdated = (page) =>
  until("the update", () => page.evaluate(async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
    return (await caches.keys()).length === 2 && !installing && !waiting && active.state === "activated";
  }));

visiting("an update comes under an open tab, which keeps its own files and its game", DESK, `?log${link("Long\n1 5\ns...h")}`, async (old, context, host) => {
  await untilKept(old.page);
  await old.turn(() => old.steer("right"));
  deploy(host, "game-2");
  const second = await Visit.open(context, host.address);
  assert.deepEqual(await versionsUsedBy(second.page), [VERSION]);
  await untilUpdated(second.page);
  await second.reload();
  assert.deepEqual(await versionsUsedBy(second.page), ["game-2"]);
  await second.page.close();

  await old.page.bringToFront();
  await old.turn(() => old.steer("right"));
  await old.page.goto(`${host.address}?log${link("Муха\n1 3\ns.h")}`);
  await old.shows("Муха");
  await old.keys("h");
  await old.shows("1 of 3");
  assert.deepEqual([await versionsUsedBy(old.page), await versionsKept(old.page)], [[VERSION], [VERSION, "game-2"]]);
  await old.page.close();

  const next = await Visit.open(context, host.address);
  await until("the old version to go", () => next.reload().then(async () => (await versionsKept(next.page)).join() === "game-2"));
  assert.deepEqual([second.faults, next.faults], [[], []]);
});

visiting("a game under way is continued in the next version", DESK, link("Long\n1 5\ns...h"), async (visit, context, host) => {
  await visit.shows("Turn 0");
  await visit.steer("right");
  await visit.shows("Turn 1");
  await untilKept(visit.page);
  deploy(host, "game-2");
  await visit.reload();
  await untilUpdated(visit.page);
  await visit.reload();
  assert.deepEqual(await versionsUsedBy(visit.page), ["game-2"]);
  await visit.press(/^Continue/);
  await visit.shows("Turn 1");
});

const breakFirstWorkers = (context) =>
  context.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.broken = 0;
    Worker.prototype.postMessage = function (message) {
      const isBroken = Array.isArray(message) && message[0].includes("Inquiry") && window.broken < 3 && ++window.broken;
      post.call(this, isBroken ? [message[0], "not a request"] : message);
    };
  });
visiting("a job whose worker panics is tried again with no host, and the win has all of its stars", { ...DESK, serviceWorkers: "block" }, "", async (visit, context, host) => {
  host.read = () => "";
  await visit.page.goto(host.address + link(LANE));
  await winLane(visit);
  await hasThreeStars(visit);
  assert.equal(await visit.page.evaluate(() => window.broken), 3);
  visit.faults.splice(0).forEach((fault) => assert.match(fault, /Mosca has crashed/));
}, breakFirstWorkers);

visiting("an attempt to beat a replay is there after a reload", DESK, `?log#${replayOf("world")}`, async (visit) => {
  await visit.turn(() => visit.press("Beat it"));
  await visit.turn(() => visit.steer("up"));
  await visit.reload();
  await visit.shows("Turn 1");
  await visit.page.goBack();
  await visit.button("Watch").waitFor();
});

const promiseNothing = (context) => context.addInitScript(() => (StorageManager.prototype.persist = async () => !(window.hasAsked = true)));
visiting("it asks to keep its storage, and if it may not, offers Export once", DESK, link(LANE), async (visit) => {
  await winLane(visit);
  assert.ok(await visit.page.evaluate(() => window.hasAsked));
  const download = visit.page.waitForEvent("download");
  await visit.press("Leave", "Back", "Export");
  assert.equal((await download).suggestedFilename(), "mosca-progress.json");
  await visit.reload();
  await visit.press("More");
  await visit.button("Endless").waitFor();
}, promiseNothing);

/** Fills all but `spare` letters of the storage. */
const fill = (page, spare = 0) =>
  page.evaluate((spare) => {
    let filler = "";
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(step));
        filler += "x".repeat(step);
      } catch {}
    }
    localStorage.setItem("filler", filler.slice(spare));
  }, spare);
const names = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("mosca/")).sort());

visiting("with the storage full, a world can be deleted, and that gives its room back", DESK, "", async (visit) => {
  await visit.page.evaluate(() => localStorage.setItem("mosca/worlds/big.txt", `${Date.now()}\nBig\n1 2\nsh\n${"a remark ".repeat(2000)}`));
  await fill(visit.page);
  await visit.press("More", "My worlds", /^More/, "Delete");
  await until("the deletion", async () => (await names(visit.page)).join() === "mosca/deleted/big.txt");
  await visit.page.goto(visit.address + link(LANE));
  await winLane(visit);
  await hasThreeStars(visit);
  assert.ok(!(await names(visit.page)).includes("mosca/deleted/big.txt"));
});

visiting("an import that does not fit changes nothing", DESK, link(LANE), async (visit) => {
  await winLane(visit);
  await hasThreeStars(visit);
  await visit.press("Leave", "Back", "More", "Move progress");
  await fill(visit.page, 600);
  const [before, chooser] = [await names(visit.page), visit.page.waitForEvent("filechooser")];
  const save = await visit.stored("save.json");
  await visit.press("Import");
  await (await chooser).setFiles("tests/saves/v3-progress.json");
  await visit.shows("Nothing here has changed");
  assert.deepEqual([await names(visit.page), await visit.stored("save.json")], [before, save]);
});

/** Runs `play` on the zip's files, in a sandboxed frame of a page from another origin, which is another port. */
function framed(name, sandbox, play, query = "log") {
  test(name, async () => {
    const [host, portal, context] = [await Host.start(), await Host.start(), await browser.newContext(PHONE)];
    const zip = `target/packages/${readdirSync("target/packages").find((name) => name.endsWith("-web.zip"))}`;
    host.read = (name) => execFileSync("unzip", ["-p", zip, name], { maxBuffer: 2 ** 26 });
    // A frame with no origin of its own can fetch only from a host that allows any.
    host.server.prependListener("request", (_, response) => response.setHeader("Access-Control-Allow-Origin", "*"));
    const style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
    portal.read = () => `<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
      <iframe sandbox="${sandbox}" style="${style}" src="${host.address}index.html?${query}${link(LANE)}"></iframe>`;
    try {
      await play(await Visit.open(context, host.address, "", portal.address), context);
    } finally {
      await context.close();
      [host, portal].forEach((server) => server.stop());
    }
  });
}

framed("in a portal's frame it plays and saves, and Copy a link gives the board's whole text", "allow-scripts allow-same-origin", async (visit) => {
  await visit.game.evaluate(() => (document.execCommand = () => false));
  await visit.shows("Turn 0");
  await visit.press("Menu", "Copy a link");
  await visit.game.locator("#sheet[open]").waitFor();
  assert.equal(await visit.game.locator("textarea").inputValue(), `\`\`\`\n${LANE}\n\`\`\``);
  await visit.game.locator("#sheet button").tap();
  await visit.press("Resume");
  await winLane(visit);
  await hasThreeStars(visit);
  await visit.press("Leave", "Back");
  await visit.shows("Keep a copy");
});

framed("in a frame that has no storage it says so, and plays with its workers", "allow-scripts", async (visit) => {
  await visit.shows("forbids");
  await visit.press("Carry on", "Hint");
  await visit.shows("1 of 3");
  await winLane(visit);
});

for (const [tag, warning] of [["de", "Zu deinem Spielstand"], ["zh", "关于你的存档"]]) {
  framed(`with \`?lang=${tag}\`, the warning that it starts with is in that language, and stays over a link's game`, "allow-scripts", async (visit) => {
    await visit.frames(30);
    await visit.shows(warning);
    await visit.keys("Enter");
    await visit.shows("Lane");
  }, `lang=${tag}`);
}

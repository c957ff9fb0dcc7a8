// Plays the page as a player would, and holds every turn to what the desktop's program says.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { Host, link, until } from "./host.mjs";
import { DESK, PHONE, SIDEWAYS, SMALL_PHONE, Visit, browser, desktop, replayOf, visiting } from "./visit.mjs";

after(() => browser.close());

const FIRST_BOARD = "voyage/mercury/good-morning-frog";
const CAVE = `name = 'Hole'\nweight_limit = 2\nstart = 'A'\ngoal = ['gem']\n[[room]]\nname = 'A'\nexits = { north = 'B' }
[[room]]\nname = 'B'\nexits = { south = 'A' }\ntreasure = [{ name = 'gem', weight = 2 }]\n`;

/** The terminal adds remarks of its own to a turn's words. */
const states = (lines) => lines.map(({ message, ...state }) => state);

/** Steers by the desktop's hints until `isDone`, and returns all that has been typed. */
async function followHints(visit, args, isDone, typed = []) {
  while (!isDone(visit.log.at(-1))) {
    typed.push(desktop(args, [...typed, "hint"]).at(-1).hint);
    await visit.turn(() => visit.steer(typed.at(-1)));
  }
  return typed;
}

for (const [hand, device] of [["keys", DESK], ["touch", PHONE], ["touch at 360×640", SMALL_PHONE], ["touch, sideways", SIDEWAYS]]) {
  const choose = (visit, name, ...keys) => (visit.isTouched ? visit.press(name) : visit.button(name).waitFor().then(() => visit.keys(...keys)));

  visiting(`by ${hand}, the Voyage's first board is won, and has its stars after a reload`, device, "?log&seed=1", async (visit) => {
    for (const [name, key] of [[/^Voyage/, "Enter"], ["Skip", "Escape"], [/^Land/, "Enter"], ["Next", "Enter"]]) await choose(visit, name, key);
    await visit.turn(() => choose(visit, /^Good morning/, "Enter"));
    const args = ["text", FIRST_BOARD, "--seed", "1"];
    const typed = await followHints(visit, args, (line) => line.status === "won");
    assert.deepEqual(states(visit.log), states(desktop(args, typed)));
    await until("three stars", async () => (await visit.stored("save.json")).stars?.[FIRST_BOARD] === 3);
    await visit.reload();
    for (const name of [/^Voyage/, /^Land/]) await choose(visit, name, "Enter");
    await visit.button(/^Good morning.*3 stars/).waitFor();
  });

  visiting(`by ${hand}, a cave from a link is won`, device, `?log${link(CAVE)}`, async (visit) => {
    await visit.shows("Par 3");
    await visit.turn(() => visit.steer("up"));
    await visit.turn(() => choose(visit, /^Grab gem/, "Space"));
    assert.equal((await visit.turn(() => visit.steer("down"))).status, "won");
    await visit.shows("Got it!");
  });

  visiting(`by ${hand}, a space game is played to its end`, device, `?log&seed=2${link("Near 1 0\nFar 0 0")}`, async (visit) => {
    await visit.shows(/~\d/);
    const { x, y } = await visit.placeOf(/^Search/);
    const search = () => (visit.isTouched ? visit.page.touchscreen.tap(x, y) : visit.page.keyboard.press("Space"));
    while (visit.log.at(-1).status === "playing") await visit.turn(search);
    await choose(visit, "Review", "o");
    await choose(visit, "Done", "Escape");
    await visit.button("Review").waitFor();
  });

  visiting(`by ${hand}, a day of the Race goes as it does on a desktop`, device, "?log&seed=3", async (visit) => {
    await visit.turn(() => choose(visit, /^Race/, "Tab", "Enter"));
    await visit.shows("Take one");
    await visit.turn(() => (visit.isTouched ? visit.press(/^Land$/) : visit.keys("Enter")));
    const args = ["race", "--seed", "3", "--rank", "1"];
    const typed = await followHints(visit, args, (line) => line.day === 2, ["land 1"]);
    assert.deepEqual(states(visit.log), states(desktop(args, typed)));
    await visit.button(/^To the (map|rewards)/).waitFor();
  });

  visiting(`by ${hand}, a replay's link is opened and watched`, device, `#${replayOf("world")}`, async (visit) => {
    await choose(visit, "Watch", "Enter");
    const turns = desktop(["check", "tests/replays/v1-world.txt"])[0].turns;
    await visit.shows(`${turns} of ${turns}`);
  });
}

visiting("every released replay comes to the same end", DESK, "", async (visit) => {
  for (const game of ["cave", "system", "race", "race-chart"]) {
    await visit.page.goto(`${visit.address}#${replayOf(game)}`);
    await visit.shows(desktop(["check", `tests/replays/v1-${game}.txt`])[0].title);
    await visit.press("Watch");
    await visit.button("Done").waitFor();
    await visit.page.getByText("Working out").first().waitFor({ state: "detached" });
  }
});

visiting("today's board is the desktop's", DESK, "?log&seed=5", async (visit) => {
  await visit.turn(() => visit.press(/^Today/, /^\d+, Today$/));
  assert.deepEqual(visit.log[0], desktop(["text", "daily", "--seed", "5"])[0]);
});

visiting("a file is picked, a board is pasted, and the editor's worker judges it", DESK, "?log", async (visit) => {
  const chooser = visit.page.waitForEvent("filechooser");
  await visit.press("More", "Open a file");
  await visit.turn(async () => (await chooser).setFiles("assets/space/1-sol.system.txt"));
  await visit.page.evaluate(() => navigator.clipboard.writeText("Lane\n1 3\ns.h"));
  await visit.turn(() => visit.keys("Control+v"));
  await visit.keys("Control+s", "Escape");
  await visit.press("Edit this board");
  await visit.shows("Par: 2");
  assert.ok(await visit.page.evaluate(() => localStorage.getItem("mosca/worlds/lane-world.txt")));
});

visiting("the editor's worker makes a board harder", DESK, link("5 7\n....f..\n.......\ns..#..h\n.......\n......."), async (visit) => {
  await visit.keys("Escape");
  await visit.press("Edit this board");
  await visit.shows("Fair, and");
  await visit.keys("h");
  await visit.shows("harder, and still fair");
});

visiting("a spare font is fetched only for a title that needs it", DESK, link("Café\n1 2\nsh"), async (visit) => {
  const fonts = () => visit.page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/fonts\/(.*)/)?.[1] ?? []));
  await visit.shows("Café");
  await visit.page.goto(visit.address + link("Муха\n1 2\nsh"));
  await visit.shows("Муха");
  await until("the font", async () => (await fonts()).length > 0);
  assert.deepEqual(await fonts(), ["DejaVuSans.ttf"]);
});

visiting("two tabs keep each other's stars, and progress goes out and comes in", DESK, link("1 2\nsh"), async (visit, context) => {
  const other = await Visit.open(context, visit.address, link("1 2\nhs"));
  for (const [tab, way] of [[other, "left"], [visit, "right"]]) {
    await tab.page.bringToFront();
    await tab.shows("Turn 0");
    await tab.steer(way);
    await tab.shows("Home!");
  }
  await other.page.close();
  const download = visit.page.waitForEvent("download");
  await visit.press("Leave", "Back", "More", "Move progress", "Export");
  const progress = JSON.parse(readFileSync(await (await download).path(), "utf8"));
  assert.equal(Object.keys(progress.sections.stars).length, 2);

  const chooser = visit.page.waitForEvent("filechooser");
  await visit.press("Carry on", "More", "Move progress", "Import");
  await (await chooser).setFiles("tests/saves/v3-progress.json");
  await until("the imported stars", async () => (await visit.stored("save.json")).stars["meadow/frog"] === 3);
});

for (const [fault, cause] of [["QuotaExceededError", "it is full"], ["SecurityError", "forbids"]]) {
  const refuse = (context) =>
    context.addInitScript((name) => {
      const fail = () => { throw new DOMException("", name); };
      if (name === "SecurityError") Object.defineProperty(window, "localStorage", { get: fail });
      else Storage.prototype.setItem = fail;
    }, fault);
  visiting(`a store that throws ${fault} is named, and the game goes on`, DESK, `?log${link("1 3\ns.h")}`, async (visit) => {
    await visit.shows(cause);
    await visit.press("Carry on");
    assert.equal((await visit.turn(() => visit.steer("right"))).turn, 1);
  }, refuse);
}

const count = (context) =>
  context.addInitScript(() => {
    window.counts = { drawn: 0, heard: 0 };
    const counting = (type, method, name) => {
      const original = type.prototype[method];
      type.prototype[method] = function (...args) { counts[name] += 1; return original.apply(this, args); };
    };
    counting(WebGL2RenderingContext, "drawArraysInstanced", "drawn");
    counting(WebGL2RenderingContext, "drawArrays", "drawn");
    counting(AudioBufferSourceNode, "start", "heard");
  });
visiting("sound comes with the first press, and an idle tab draws nothing", DESK, "", async (visit) => {
  const counts = () => visit.page.evaluate(() => window.counts);
  assert.equal((await counts()).heard, 0);
  await visit.keys("Tab");
  await until("sound", async () => (await counts()).heard > 0);
  await until("rest", async () => {
    const { drawn } = await counts();
    for (let frame = 0; frame < 300; frame++) {
      await visit.frames(1);
      if ((await counts()).drawn !== drawn) return false;
    }
    return drawn > 0;
  });
}, count);

test("a browser with no WebGL 2 is told so", async () => {
  const [page, host] = [await browser.newPage(), await Host.start()];
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.address);
  await page.getByText("Mosca needs WebGL 2").waitFor();
  await page.close();
  host.stop();
});

// Reloads, other tabs, refused storage, export and import, crashes, and working offline.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import test from "node:test";
import { profile, RING, SCRATCH, Screen, SITE, unzip, visit } from "./rig.js";

/** A Tour of one garden, whose scores are ranked. */
const TOUR = {
  name: "tour.jsonc",
  text: JSON.stringify({ levels: [{ map: RING.text.trim().split("\n") }], tools: 0 }),
};

/** The scores in the first edition's Tour, by docs/saves.md. */
function scoresIn(zip) {
  const sram = unzip("-p", zip, "tour.srm");
  assert.equal(sram.length, 8192);
  return Array.from({ length: 10 }, (_, place) => sram.readUInt32LE(56 + 32 * place + 8)).filter(Boolean);
}

/** Sows along one side of the ring and gives up, which ranks the score. */
async function score(tab, key) {
  await tab.begin();
  await tab.press(key);
  await tab.until((ram) => ram.x === 7 || ram.y === 3);
  await tab.wait(15);
  const { score } = await tab.ram();
  await tab.press("Home", "ArrowLeft");
  await tab.until(
    (ram) => ram.screen === Screen.title,
    () => tab.press("Enter"),
  );
  assert.ok(score > 0);
  return score;
}

test("the run under way comes back after a reload, paused", async (t) => {
  const tab = await visit(t);
  await tab.open(RING);
  await tab.begin();
  await tab.press("ArrowRight");
  const before = await tab.until((ram) => ram.x >= 3);
  await tab.reload();
  const { screen, score, soil } = await tab.ram();
  assert.deepEqual([screen, score, soil], [Screen.pause, before.score, before.soil]);
});

test("two tabs keep each other's scores, and an imported save adds to them", async (t) => {
  const { visit: openTab } = await profile(t);
  const tabs = [await openTab(), await openTab()];
  for (const tab of tabs) await tab.open(TOUR);
  // Runs that begin at the very same frame would be one run.
  await tabs[1].wait(1);
  const scores = [await score(tabs[0], "ArrowRight"), await score(tabs[1], "ArrowDown")];
  await tabs[0].reload();
  const zip = await tabs[0].exportSave();
  assert.deepEqual(scoresIn(zip), scores);
  assert.match(`${unzip("-Z1", zip)}`, /^hedgebloom\/tour\/sram\.copy$/m);

  const elsewhere = await visit(t);
  await elsewhere.open(TOUR);
  await elsewhere.wait(2);
  const own = await score(elsewhere, "ArrowDown");
  await elsewhere.open({ name: "hedgebloom-save.zip", buffer: readFileSync(zip) });
  assert.deepEqual(scoresIn(await elsewhere.exportSave()), [...scores, own]);
});

test("where storage is refused or full, the game plays, says so, and can be exported", async (t) => {
  const refuse = () => Object.defineProperty(window, "localStorage", { get: () => undefined.denied });
  const fill = () => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`other game ${size}`, "x".repeat(size));
      } catch {}
    }
  };
  for (const trouble of [refuse, fill]) {
    const { context, visit } = await profile(t);
    await context.addInitScript(trouble);
    const tab = await visit();
    await tab.open(TOUR);
    const made = await score(tab, "ArrowDown");
    assert.match(await tab.page.innerText("#unsaved:visible"), /storage is full or turned off/);
    await tab.keep("unsaved");
    assert.deepEqual(scoresIn(await tab.exportSave()), [made]);
  }
});

test("a bad file gets its message, and leaves the run and the saves alone", async (t) => {
  const tab = await visit(t);
  await tab.open(TOUR);
  await score(tab, "ArrowDown");
  assert.doesNotMatch(`${tab.reports}`, /highscores/);
  const [zip, stored] = [readFileSync(await tab.exportSave()), await tab.stored()];
  for (const [file, message] of [
    [{ name: "<b id=x>.txt", text: "WWWW\nW--W\nWWWW" }, /<b id=x>\.txt.* no start/],
    [{ name: "cut.zip", buffer: zip.subarray(0, -30) }, /cut\.zip: it is not a whole zip/],
    [{ name: "tour.srm", text: "HBLMSRAM" }, /tour\.srm: the save is cut short/],
    [{ name: "other.srm", buffer: Buffer.alloc(8192, 7) }, /no Hedgebloom save/],
  ]) {
    await tab.open(file);
    assert.match(tab.reports.at(-1), message);
  }
  await tab.keep("refused");
  assert.equal(await tab.page.locator("#x").count(), 0);
  assert.deepEqual(await tab.stored(), stored);
});

test("a panic starts the game again with its save, and says so", async (t) => {
  const tab = await visit(t);
  await tab.open(TOUR);
  const made = await score(tab, "ArrowDown");
  await tab.begin();
  // The bare engine was never started, and panics at being stepped.
  await tab.page.evaluate(async () => (await import("./main.js")).game.call("bare_step", 0, false));
  while (!tab.reports.some((line) => line.includes("started again with your save"))) await tab.wait(1);
  await tab.wait(2);
  await tab.keep("restarted");
  await tab.press("Enter");
  assert.equal((await tab.ram()).screen, Screen.title);
  assert.deepEqual(scoresIn(await tab.exportSave()), [made]);
});

test("it starts with no server, and a new version replaces the old and keeps the save", async (t) => {
  const site = `${SCRATCH}/versions`;
  cpSync(SITE, site, { recursive: true });
  const { server, visit } = await profile(t, { serviceWorkers: "allow" }, site);
  const tab = await visit();
  const isServedBy = async (version) => {
    const cachesNow = () => tab.page.evaluate(() => navigator.serviceWorker.controller && caches.keys());
    while (!version.test(`${await cachesNow()}`)) await tab.page.waitForTimeout(50);
  };
  await isServedBy(/^hedgebloom \S+ \w+$/);
  await tab.open(TOUR);
  const made = await score(tab, "ArrowDown");

  appendFileSync(`${site}/main.js`, "window.isNewer = true;");
  const worker = `${site}/service-worker.js`;
  writeFileSync(worker, `${readFileSync(worker)}`.replace(/\{FAMILY\}\w+/, "{FAMILY}newer"));
  await tab.reload();
  assert.equal(await tab.page.evaluate(() => window.isNewer), undefined);
  await isServedBy(/^hedgebloom \S+ newer$/);

  server.stop();
  await tab.reload();
  assert.equal(await tab.page.evaluate(() => window.isNewer), true);
  assert.deepEqual(scoresIn(await tab.exportSave()), [made]);
});

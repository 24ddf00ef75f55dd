// Debian's Chromium on a copy of the game that is served on loopback. The tests turn the display's
// clock by hand, so nothing depends on how fast this machine is.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../serve.js";

const inTarget = (path) => fileURLToPath(new URL(`../../target/${path}`, import.meta.url));
export const SITE = process.env.HEDGEBLOOM_SITE ?? inTarget("web/site");
export const SCRATCH = inTarget("tmp/web");
mkdirSync(SCRATCH, { recursive: true });

/** As in system RAM. */
export const Screen = { title: 0, menu: 1, play: 2, pause: 3, victory: 5, nameEntry: 6 };
export const Mode = { myGarden: 2, estate: 4, packet: 5, shed: 6 };
export const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** One lane with a bend, and no tools. */
export const LANE = { name: "lane.txt", text: "WWWWWWW\nWP----W\nWWWWW-W\nWWWWW-W\nWWWWWWW\n" };
/** A ring, for a run that goes on. */
export const RING = { name: "ring.txt", text: "WWWWWWWWW\nWP------W\nW-WWWWW-W\nW-------W\nWWWWWWWWW\n" };

export const unzip = (...args) => execFileSync("unzip", args);

export function launch(...args) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const offline = ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  return chromium.launch({ executablePath, args: ["--disable-gpu", ...offline, ...args] });
}

/** Runs in the page, before its own scripts. */
export function standIns() {
  let [now, waiting] = [0, undefined];
  const ask = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    if (callback.name !== "refresh") return ask(callback);
    waiting = callback;
    window.isRunning = true;
  };
  window.refreshes = (count, rate) => {
    for (let turn = 0; turn < count; turn++) {
      now += 1000 / rate;
      waiting(now);
    }
  };
  window.pads = [];
  navigator.getGamepads = () => window.pads;
}

let browser;

/** A browser profile of its own, with the game on a server of its own. Both end with the test. */
export async function profile(test, options = {}, site = SITE) {
  browser ??= await launch();
  const server = await serve(site, 0);
  const context = await browser.newContext({ locale: "en", serviceWorkers: "block", ...options });
  context.setDefaultTimeout(120_000);
  await context.addInitScript(standIns);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("request", (request) => request.url().includes(server.url.slice(0, -1)) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    server.stop();
    assert.deepEqual(faults, [], "the page threw, or fetched from elsewhere");
  });
  const visit = async (path = "") => {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(server.url + path);
    await tab.started();
    return tab;
  };
  return { context, server, visit };
}

export const visit = async (test, options) => (await profile(test, options)).visit();
export const closeBrowser = () => browser?.close();

export class Tab {
  constructor(page) {
    this.page = page;
    this.reports = [];
    page.on("console", (message) => this.reports.push(message.text()));
  }

  async started() {
    await this.page.waitForFunction(() => window.isRunning, null, { polling: 50 });
    await this.wait(2);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Plays so many frames. A slow display draws fewer of them, which is quicker. */
  wait(frames) {
    return this.page.evaluate((frames) => {
      refreshes(Math.floor(frames / 5), 12);
      refreshes(frames % 5, 60);
    }, frames);
  }

  async ram() {
    const bytes = await this.page.evaluate(async () => {
      const { game } = await import("./main.js");
      game.call("system_ram");
      return [...game.answers[""]];
    });
    const ram = Buffer.from(bytes);
    const [screen, mode, garden, , width, , x, y, , gardeners] = ram.subarray(14);
    const [frame, score, soil] = [ram.readUInt32LE(0), ram.readUInt32LE(8), ram.readUInt16LE(12)];
    const [isMoving, finished, packet] = [(ram[26] & 1) === 1, ram[29], ram.readUInt32LE(80)];
    return { frame, score, soil, screen, mode, garden, width, x, y, gardeners, isMoving, finished, packet };
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.wait(3);
    }
  }

  /** Does `step` until system RAM satisfies `isThere`. */
  async until(isThere, step = () => this.wait(10)) {
    for (let turn = 0; turn < 60; turn++) {
      const ram = await this.ram();
      if (isThere(ram)) return ram;
      await step();
    }
    assert.fail(`never ${isThere}: ${JSON.stringify(await this.ram())}`);
  }

  /** Confirms its way through the menus and any wait for a first press, until the gardener can move. */
  async begin(confirm = () => this.press("Space")) {
    await this.until((ram) => ram.screen === Screen.play, confirm);
    await this.wait(30);
    if (!(await this.ram()).isMoving) await confirm();
    return this.until((ram) => ram.isMoving);
  }

  /** Picks a file, and waits until the game has had it. */
  async open({ name, text, buffer = Buffer.from(text) }) {
    await this.page.setInputFiles("#file", { name, mimeType: "application/octet-stream", buffer });
    await this.page.waitForFunction(() => document.getElementById("file").value === "", null, { polling: 50 });
    await this.wait(2);
  }

  async paste(text) {
    await this.page.click("#open-menu");
    await this.page.fill("#code", text);
    await this.page.click("#play");
  }

  /** Plays the lane to its end, and leaves the screens that follow. Gives the score. */
  async finishLane() {
    await this.begin();
    await this.press("ArrowRight", "ArrowDown");
    await this.until((ram) => ram.soil === 0);
    return (
      await this.until(
        (ram) => ram.screen !== Screen.play,
        () => this.wait(30),
      )
    ).score;
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async download(start) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    return { name: download.suggestedFilename(), path: await download.path() };
  }

  async exportSave() {
    await this.page.click("#open-menu");
    const { path } = await this.download(() => this.page.click("#export"));
    await this.page.click("#close");
    return path;
  }

  /** Where a pixel of the picture is on the page. */
  async spot(x, y) {
    const box = await this.page.locator("canvas").boundingBox();
    return { x: box.x + ((x + 0.5) * box.width) / 320, y: box.y + ((y + 0.5) * box.height) / 240 };
  }

  async control(action) {
    const box = await this.page.locator(`[data-action=${action}]`).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Puts fingers down together, moves them through any further places, and lifts them. */
  async touch(fingers, ...moves) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const strokes = [["touchStart", fingers], ...moves.map((move) => ["touchMove", move]), ["touchEnd", []]];
    for (const [type, points] of strokes) {
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      // Chromium holds a move back until it next draws.
      await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done())));
      await this.wait(2);
    }
  }

  keep(name) {
    return this.page.screenshot({ path: `${SCRATCH}/${name}.png` });
  }
}

// Links, codes, dropped files, the Potting Shed and replays.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { LANE, Mode, PHONE, profile, RING, Screen, unzip, visit } from "./rig.js";

test("a copied link opens straight on its garden, and a damaged one leaves the save alone", async (t) => {
  const { server, visit } = await profile(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const tab = await visit();
  await tab.open({ name: "named.hedge", text: `hedgebloom garden 1\nname: <b id=x>\nmap:\n${RING.text}` });
  await tab.page.click("#open-menu");
  await tab.page.click("#copy");
  await tab.page.waitForSelector("#copied:text('Copied')");
  await tab.keep("desktop-dialog");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${server.url}#HB`), link);
  await tab.page.close();

  const friend = await visit(link.slice(server.url.length));
  const { screen, mode, width, soil } = await friend.ram();
  assert.deepEqual([screen, mode, width, soil], [Screen.play, Mode.myGarden, 9, 15]);
  assert.equal(await friend.page.locator("#x").count(), 0);

  await friend.page.click("#open-menu");
  const stored = await friend.stored();
  await friend.page.click("#close");
  for (const [text, message] of [
    [link.slice(0, -9), /cut short, by 9/],
    ["<img id=x src=x>", /no share code or packet number/],
    ["#packet=123456789", /up to 8 digits/],
  ]) {
    await friend.paste(text);
    assert.match(friend.reports.at(-1), message);
  }
  assert.deepEqual(await friend.stored(), stored);
  assert.equal(await friend.page.locator("#x").count(), 0);
});

test("a packet's link opens straight on it, is shared, and spares the run that was under way", async (t) => {
  const { context, server, visit } = await profile(t, PHONE);
  await context.addInitScript(() => {
    navigator.share = async ({ url }) => Object.assign(window, { shared: url });
  });
  const tab = await visit();
  await tab.begin();
  await tab.page.evaluate(
    () => new Promise((done) => Object.assign(window, { onhashchange: done, location: "#packet=42" })),
  );
  await tab.wait(2);
  const { screen, mode, packet } = await tab.ram();
  assert.deepEqual([screen, mode, packet], [Screen.play, Mode.packet, 42]);
  await tab.page.tap("#open-menu");
  await tab.page.tap("#share");
  await tab.keep("phone-dialog");
  assert.equal(await tab.page.evaluate(() => shared), `${server.url}#packet=42`);
  await tab.page.tap("#home");
  await tab.wait(5);
  const home = await tab.ram();
  assert.deepEqual([home.screen, home.mode, tab.page.url()], [Screen.pause, Mode.estate, server.url]);
});

test("a dropped garden is played by keys, and its saved replay is a download that plays", async (t) => {
  const tab = await visit(t);
  const dataTransfer = await tab.page.evaluateHandle(({ name, text }) => {
    const carried = new DataTransfer();
    carried.items.add(new File([text], name));
    return carried;
  }, LANE);
  await tab.page.dispatchEvent("canvas", "drop", { dataTransfer });
  await tab.until((ram) => ram.width === 7);
  const score = await tab.finishLane();
  assert.ok(score >= 60);
  await tab.wait(60);
  await tab.keep("desktop-finished");
  const { name, path } = await tab.download(() => tab.press("ArrowDown", "ArrowDown", "Enter"));
  assert.match(name, new RegExp(`^lane-\\d+s-${score}\\.hedge$`));
  await tab.open({ name, buffer: readFileSync(path) });
  await tab.until((ram) => ram.width === 7 && ram.soil === 0);
});

test("a finger taps its way to the Potting Shed and draws, and a reload at once loses nothing", async (t) => {
  const tab = await visit(t, PHONE);
  for (const [x, y] of [
    [160, 148],
    [200, 157],
    [70, 46],
    [70, 76],
  ]) {
    await tab.wait(15);
    await tab.touch([await tab.spot(x, y)]);
    await tab.wait(20);
  }
  assert.equal((await tab.ram()).mode, Mode.shed);
  await tab.touch([await tab.spot(100, 80)], [await tab.spot(160, 80)], [await tab.spot(220, 80)]);
  await tab.keep("phone-shed");
  await tab.reload();
  assert.match(`${unzip("-p", await tab.exportSave(), "hedgebloom/shed/garden-01.hedge")}`, /^W-+W{7,}-+W$/m);
});

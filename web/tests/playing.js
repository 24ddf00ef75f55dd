// Keys, pads, fingers, the display's pace and the settings.

import assert from "node:assert/strict";
import test from "node:test";
import { LANE, PHONE, profile, RING, Screen, visit } from "./rig.js";

test("a garden is played to its end by the thumb pad and a swipe", async (t) => {
  const tab = await visit(t, PHONE);
  await tab.open(LANE);
  await tab.begin(async () => tab.touch([await tab.control("a")]));
  await tab.touch([await tab.control("b"), await tab.control("right")]);
  const corner = await tab.until((ram) => ram.x === 5);
  await tab.wait(30);
  assert.deepEqual([corner.y, (await tab.ram()).y], [1, 1]);
  await tab.keep("phone-playing");
  await tab.touch([await tab.spot(100, 60)], [await tab.spot(104, 150)]);
  await tab.until((ram) => ram.soil === 0);
  const moved = await tab.page.evaluate(() => [scrollX, scrollY, visualViewport.scale, `${getSelection()}`]);
  assert.deepEqual(moved, [0, 0, 1, ""]);
});

test("on any screen the picture and the controls fit, and none covers another", async (t) => {
  const tab = await visit(t, PHONE);
  const sizes = { small: [320, 568], phone: [390, 780], tablet: [820, 1180] };
  for (const [name, sides] of Object.entries(sizes)) {
    for (const [width, height] of [sides, sides.toReversed()]) {
      await tab.page.setViewportSize({ width, height });
      await tab.keep(`${name}-${width}x${height}`);
      const boxes = await tab.page.$$eval("canvas, nav button, #cross, #thumbs b", (parts) =>
        parts.map((part) => ({ ...part.getBoundingClientRect().toJSON(), name: part.id || part.dataset.action })),
      );
      for (const [place, a] of boxes.entries()) {
        const isInside = a.width > 30 && a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height;
        const overlap = (b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
        const covered = boxes.slice(0, place).filter((b) => overlap(b) > 0.5 && a.name + b.name !== "ba");
        assert.deepEqual([isInside, covered.map((b) => b.name)], [true, []], `${a.name} at ${width}×${height}`);
      }
    }
  }
});

test("every pixel is as large as the next, and a button makes it fullscreen", async (t) => {
  const tab = await visit(t, { viewport: { width: 1366, height: 768 } });
  const { width, height } = await tab.page.locator("canvas").boundingBox();
  assert.deepEqual([width, height], [960, 720]);
  await tab.keep("desktop");
  await tab.page.click("#fullscreen");
  await tab.page.waitForFunction(() => document.fullscreenElement, null, { polling: 50 });
});

test("it plays sixty frames a second on any display, and a hidden tab pauses", async (t) => {
  const tab = await visit(t);
  await tab.open(RING);
  await tab.begin();
  for (const rate of [30, 60, 144]) {
    const before = await tab.ram();
    await tab.page.evaluate((rate) => refreshes(rate, rate), rate);
    const frames = (await tab.ram()).frame - before.frame;
    assert.ok(Math.abs(frames - 60) <= 1, `${frames} frames at ${rate} Hz`);
  }
  await tab.page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  await tab.wait(5);
  assert.equal((await tab.ram()).screen, Screen.pause);
});

test("holding Tab rewinds", async (t) => {
  const tab = await visit(t);
  await tab.open(RING);
  const start = await tab.begin();
  await tab.press("ArrowRight");
  const end = await tab.until((ram) => ram.x >= 4);
  await tab.page.keyboard.down("Tab");
  await tab.wait(end.frame - start.frame);
  const { x, soil } = await tab.ram();
  assert.deepEqual([x, soil], [start.x, start.soil]);
});

test("four pads join, a bell shakes the pad that rang it, and unplugging one pauses", async (t) => {
  const tab = await visit(t);
  await tab.open({ name: "bell.txt", text: RING.text.replace("P--", "P-C") });
  await tab.page.evaluate(() => {
    window.shaken = [];
    window.pads = [0, 1, 2, 3].map((index) => ({
      index,
      connected: true,
      axes: [0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      vibrationActuator: { playEffect: async (_, effect) => shaken.push([index, effect.weakMagnitude > 0]) },
    }));
  });
  const push = async (pad, button) => {
    for (const pressed of [true, false]) {
      await tab.page.evaluate(
        ([pad, button, pressed]) => Object.assign(pads[pad].buttons[button], { pressed }),
        [pad, button, pressed],
      );
      await tab.wait(2);
    }
  };
  await tab.begin(() => push(0, 0));
  await tab.page.evaluate(() => pads[0].axes.fill(1, 0, 1));
  await tab.until((ram) => ram.x >= 6);
  assert.deepEqual(await tab.page.evaluate(() => shaken), [
    [0, true],
    [0, false],
  ]);
  for (const pad of [1, 2, 3]) await push(pad, 9);
  await tab.until((ram) => ram.gardeners === 4);
  await tab.page.evaluate(() => pads.pop());
  await tab.until((ram) => ram.screen === Screen.pause);
});

test("the language and a rebound key reach the page and another tab, and outlast a reload", async (t) => {
  const { visit } = await profile(t, { locale: "de-AT" });
  const [other, tab] = [await visit(), await visit()];
  assert.equal(await tab.page.textContent("#copy"), "Link kopieren");
  // Past the controls and the two rows for pads is the language, whose last is Italian.
  await tab.press("F1", ...Array(4).fill("ArrowUp"), "ArrowLeft");
  await tab.keep("settings");
  await tab.press(...Array(3).fill("ArrowDown"), "Enter", ...Array(3).fill("ArrowDown"), "Enter", ";");
  await tab.keep("controls");
  await other.page.waitForFunction(() => document.documentElement.lang === "it", null, { polling: 50 });
  await tab.reload();
  assert.equal(await tab.page.textContent("#copy"), "Copia link");
  await tab.open(RING);
  await tab.begin();
  await tab.press(";");
  await tab.until((ram) => ram.x > 1);
});

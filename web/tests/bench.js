// node bench.js REPLAY CORE CONTENT: a frame's cost in Chromium, beside the core's. docs/web.md gives the method.

import { execFileSync } from "node:child_process";
import { FRAMES, heldAt } from "../cross/recording.js";
import { serve } from "../serve.js";
import { launch, SITE, standIns } from "./rig.js";

const RUNS = 3;
const THROTTLE = 6;
const HALF_A_FRAME = 1000 / 120;
/** As the standard gamepad numbers them. */
const BUTTONS = { a: 0, up: 12, down: 13, left: 14, right: 15 };
/** Only a page that is kept apart from others gets a fine clock. */
const ISOLATION = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

const [replay, core, content] = process.argv.slice(2);
const tape = Array.from({ length: FRAMES }, (_, frame) =>
  [0, 1].map((pad) => heldAt(pad, frame).map((button) => BUTTONS[button])),
);
const server = await serve(SITE, 0, ISOLATION);
const browser = await launch("--autoplay-policy=no-user-gesture-required");

const timeCore = () => `${execFileSync(replay, [core, content, "time"])}`.trim().split("\n").map(Number);

async function timePage(rate) {
  const page = await browser.newPage({ locale: "en", serviceWorkers: "block" });
  await page.addInitScript(standIns);
  await page.goto(server.url);
  await page.waitForFunction(() => window.isRunning, null, { polling: 50, timeout: 0 });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  const times = await page.evaluate(async (text) => {
    const times = [];
    for (const held of JSON.parse(text)) {
      window.pads = held.map((down, index) => {
        const buttons = Array.from({ length: 17 }, (_, place) => ({ pressed: down.includes(place) }));
        return { index, connected: true, axes: [0, 0], buttons };
      });
      const start = performance.now();
      refreshes(1, 60);
      if (times.push(performance.now() - start) % 20 === 0) await new Promise((resume) => setTimeout(resume));
    }
    return times;
  }, JSON.stringify(tape));
  await page.close();
  return times;
}

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const rows = [
  { name: "the core", time: timeCore, runs: [] },
  { name: "Chromium", time: () => timePage(1), runs: [] },
  { name: `Chromium, ${THROTTLE}× slower`, time: () => timePage(THROTTLE), runs: [] },
];
// They take turns, so that all meet the same machine.
for (let run = 0; run < RUNS; run++) for (const row of rows) row.runs.push(await row.time());
await browser.close();
server.stop();

const table = {};
for (const row of rows) {
  // A frame's median sheds the times that it was interrupted.
  const medianAt = (_, frame) => quantile([...row.runs.map((run) => run[frame])], 0.5);
  const frames = tape.map(medianAt);
  row.median = quantile(frames, 0.5);
  table[row.name] = {
    "median, ms": +row.median.toFixed(3),
    "× the core's": +(row.median / rows[0].median).toFixed(1),
    "99th, ms": +quantile(frames, 0.99).toFixed(2),
    "% under half a frame": +((100 * frames.filter((time) => time < HALF_A_FRAME).length) / FRAMES).toFixed(2),
  };
}
console.table(table);

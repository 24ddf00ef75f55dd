// The worklet by itself, on a made-up clock, and in Chromium.

import assert from "node:assert/strict";
import test from "node:test";
import { visit } from "./rig.js";

let Reservoir;
globalThis.AudioWorkletProcessor = class {
  port = {};
};
globalThis.registerProcessor = (_, processor) => {
  Reservoir = processor;
};
await import("../site/worklet.js");

/** Plays a steady tone for a minute, sent at each refresh. Gives its gaps and its largest step. */
function listen({ rate, drift, stall = 0 }) {
  const reservoir = new Reservoir();
  const output = [new Float32Array(128), new Float32Array(128)];
  let [frames, last, gaps, largestStep, wasLoud] = [0, 0, 0, 0, false];
  for (let block = 0; block < (60 * 48000) / 128; block++) {
    const now = ((block * 128) / 48000) * (1 + drift);
    const isStalled = now % 4 > 4 - stall;
    for (; !isStalled && frames < (Math.floor(now * rate) / rate) * 60; frames++) {
      const sample = (_, place) => 16384 * Math.sin((frames * 800 + (place >> 1)) / 16);
      reservoir.port.onmessage({ data: { buffer: Int16Array.from({ length: 1600 }, sample).buffer } });
    }
    reservoir.process([], [output]);
    for (const sample of output[1]) [largestStep, last] = [Math.max(largestStep, Math.abs(sample - last)), sample];
    const isLoud = Math.max(...output[1]) - Math.min(...output[1]) > 0.9;
    [gaps, wasLoud] = [gaps + (wasLoud && !isLoud), isLoud];
  }
  assert.ok(wasLoud || stall > 0);
  return { gaps, hasClick: largestStep > 0.05 };
}

test("sound has no gap on any display, though the card's clock is off", () => {
  for (const rate of [30, 60, 144]) {
    for (const drift of [-0.003, 0.003]) {
      assert.deepEqual(listen({ rate, drift }), { gaps: 0, hasClick: false }, `${rate} Hz, ${drift}`);
    }
  }
});

test("a page that keeps stalling gets a longer buffer, and a gap does not click", () => {
  const { gaps, hasClick } = listen({ rate: 60, drift: 0, stall: 0.09 });
  assert.ok(gaps >= 1 && gaps <= 3 && !hasClick, `${gaps} gaps in 15 stalls`);
});

test("the title's tune comes out of the worklet from the first gesture on", async (t) => {
  const tab = await visit(t);
  // Playwright's own calls count as gestures, so the browser's rule is laid down by hand.
  await tab.page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.audio = this;
        window.held = this.suspend();
      }
    };
    window.AudioWorkletNode = class extends AudioWorkletNode {
      connect(speakers) {
        window.ear = new AnalyserNode(this.context);
        return super.connect(ear).connect(speakers);
      }
    };
    window.isLoud = () => {
      const samples = new Float32Array(ear.fftSize);
      ear.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.01);
    };
  });
  await tab.reload();
  await tab.page.waitForFunction(() => window.ear && held, null, { polling: 50 });
  await tab.wait(30);
  assert.deepEqual(await tab.page.evaluate(() => [audio.state, isLoud()]), ["suspended", false]);
  await tab.press("x");
  const isHeard = () => {
    refreshes(1, 30);
    return isLoud();
  };
  await tab.page.waitForFunction(isHeard, null, { polling: 20 });
});

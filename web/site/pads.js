// Pads, which can only be polled.

import { attempt } from "./store.js";

/** Longer than any rumble of the game's, which ends it sooner. */
const RUMBLE_MILLISECONDS = 2000;

/** @type {number[]} */
const lastMotors = [];

/**
 * Tells the game of every pad, shakes those that it says, and tells whether a button is down.
 * @param {import("./game.js").Game} game
 */
export function pollPads(game) {
  let isUsed = false;
  // A frame that is not allowed pads throws.
  for (const pad of attempt(() => navigator.getGamepads()) ?? []) {
    if (!pad?.connected) continue;
    const buttons = pad.buttons.slice(0, 32).reduce((bits, { pressed }, place) => bits | (+pressed << place), 0);
    const [x, y] = [0, 1].map((axis) => Math.max(-1, Math.min(pad.axes[axis] ?? 0, 1)) * 32767);
    game.call("read_pad", pad.index, buttons, x, y);
    isUsed ||= buttons !== 0;
    const motors = game.call("motors", pad.index);
    if (motors === (lastMotors[pad.index] ?? 0)) continue;
    lastMotors[pad.index] = motors;
    const effect = { strongMagnitude: (motors >>> 16) / 65535, weakMagnitude: (motors & 65535) / 65535 };
    pad.vibrationActuator?.playEffect("dual-rumble", { ...effect, duration: RUMBLE_MILLISECONDS }).catch(console.warn);
  }
  return isUsed;
}

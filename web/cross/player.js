// Plays the fixed game on the bare engine, and sends its server what packaging/replay.c would print.

import { Game } from "../site/game.js";
import { FRAMES, heldAt, stir } from "./recording.js";

const FRAMES_PER_LINE = 600;
const BITS = { down: 1, left: 2, up: 4, right: 8, a: 16 };

/** @param {string} file */
const bytesOf = async (file) => new Uint8Array(await (await fetch(file)).arrayBuffer());

/** @type {(hash: number, words: Uint8Array | Uint16Array | Uint32Array) => number} */
function stirAll(hash, words) {
  let result = hash;
  for (let place = 0; place < words.length; place++) result = stir(result, words[place]);
  return result;
}

/** @type {(name: string, saved?: Uint8Array) => Promise<string>} */
async function play(name, saved) {
  /** @param {unknown} error */
  const crash = (error) => {
    throw error;
  };
  // The bare engine asks nothing else of its page.
  const game = new Game(/** @type {import("../site/game.js").Host} */ (/** @type {unknown} */ ({ crash })));
  await game.instantiate(await WebAssembly.compile(await bytesOf("hedgebloom.wasm")));
  game.callWith({ name, bytes: await bytesOf("content"), saved }, "bare_start");
  let [lines, picture, sound] = ["", 0, 0];
  for (let frame = saved ? FRAMES / 2 : 0; frame < FRAMES; frame++) {
    const [first, second] = [0, 1].map((pad) => heldAt(pad, frame).reduce((bits, button) => bits | BITS[button], 0));
    const endsLine = (frame + 1) % FRAMES_PER_LINE === 0;
    game.call("bare_step", first | (second << 8), endsLine);
    picture = stirAll(picture, new Uint32Array(game.answers.picture.buffer));
    sound = stirAll(sound, new Uint16Array(game.answers.sound.buffer));
    if (!endsLine) continue;
    const hashes = [stirAll(0, game.answers.state), picture, sound].map((hash) => hash.toString(16).padStart(8, "0"));
    lines += `frame ${frame + 1} state ${hashes[0]} picture ${hashes[1]} sound ${hashes[2]}\n`;
    [picture, sound] = [0, 0];
    // Or the browser would stop a script that seems to hang.
    await new Promise((resume) => setTimeout(resume));
  }
  return lines;
}

const content = new URLSearchParams(location.search).get("name") ?? "";
const playTwice = async () => (await play(content)) + (await play(content, await bytesOf("half-time")));
await fetch(`played?${encodeURIComponent(await playTwice().catch((error) => `${error}\n`))}`);

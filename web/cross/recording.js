// The fixed game of packaging/replay.c, and its hash.

export const FRAMES = 7200;
const SECOND_PAD_JOINS = 900;

/** @type {(hash: number, word: number) => number} */
export function stir(hash, word) {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return (product ^ (product >>> 15)) >>> 0;
}

/** @type {(pad: number, frame: number) => ("a" | "up" | "down" | "left" | "right")[]} */
export function heldAt(pad, frame) {
  if (pad > +(frame >= SECOND_PAD_JOINS)) return [];
  const way = /** @type {const} */ (["up", "down", "left", "right"])[stir(stir(pad, Math.floor(frame / 23)), 0) % 4];
  return [...(frame % 40 === 10 ? /** @type {const} */ (["a"]) : []), ...(frame >= 200 ? [way] : [])];
}

// What this tab plays: a link's garden, a file, or the built-in game. A reload keeps it.

import { attempt, fromBase64, PREFIX, toBase64 } from "./store.js";

/** @typedef {import("./game.js").Opened} Opened */

const KEY = `${PREFIX}opened`;
/** More than any garden or save, and little enough to read whole. */
const MOST_BYTES = 16 << 20;

/**
 * A code, a link or a packet's number is a file with no name.
 * @type {(text: string) => Opened}
 */
export const ofText = (text) => ({ name: "", bytes: new TextEncoder().encode(text) });

/** @type {(file: File) => Promise<Opened>} */
export async function ofFile(file) {
  return { name: file.name, bytes: new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer()) };
}

/** @returns {Opened | undefined} */
export function linked() {
  const { hash } = location;
  return hash.length > 1 ? ofText(attempt(() => decodeURIComponent(hash)) ?? hash) : undefined;
}

/** @returns {Opened | undefined} */
export function remembered() {
  return attempt(() => {
    const { name, bytes } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    return { name, bytes: fromBase64(bytes) };
  });
}

/** @type {(opened: Opened | undefined, isLinked?: boolean) => void} */
export function remember(opened, isLinked = false) {
  attempt(() => sessionStorage.removeItem(KEY));
  if (isLinked) return;
  history.replaceState(null, "", location.pathname + location.search);
  if (opened) attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ ...opened, bytes: toBase64(opened.bytes) })));
}

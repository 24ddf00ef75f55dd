// The keyboard. What a key does is the game's affair: this only names it.

import { toggleFullscreen } from "./screen.js";

/** @type {Map<string, number>} */
const places = new Map();

/** @param {KeyboardEvent} event */
function placeOf({ code, key }) {
  if (!places.has(code || key)) places.set(code || key, places.size);
  return places.get(code || key) ?? 0;
}

/**
 * A key has its own letter, or else the name of its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function nameOf({ code, key }) {
  if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase();
  if (/^(Arrow.*|Enter|Escape|Shift|Home|Delete|Backspace)$/.test(key)) return key.replace("Arrow", "");
  return code.replace(/^(Key|Digit)/, "");
}

/** @type {(game: import("./game.js").Game, onUse: () => void) => void} */
export function listenToKeys(game, onUse) {
  /** @type {Set<number>} The keys whose repeats must not reach the browser either. */
  const taken = new Set();
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (document.querySelector("dialog[open]")) return;
    if (event.altKey && key === "Enter") return toggleFullscreen();
    if (event.altKey || event.ctrlKey || event.metaKey || /^F(5|11|12)$/.test(key)) return;
    if (target instanceof HTMLButtonElement) {
      if (["Enter", " ", "Tab", "Shift"].includes(key)) return;
      target.blur();
    }
    const place = placeOf(event);
    if (!event.repeat) {
      game.call("focus", true);
      if (game.callWith({ name: nameOf(event) }, "press_key", place)) taken.add(place);
      else taken.delete(place);
    }
    if (!taken.has(place)) return;
    event.preventDefault();
    onUse();
  });
  addEventListener("keyup", (event) => game.call("release_key", placeOf(event)));
}

// The game's files, in localStorage: it alone can be read in mid-frame and written as a page closes.

/** Games on itch.io, and a user's sites on GitHub Pages, share an origin. */
export const PREFIX = "hedgebloom/";

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}

/**
 * Even naming a storage throws, where the browser refuses it.
 * @template T
 * @param {() => T} work
 * @returns {T | undefined}
 */
export function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export class Store {
  /** @type {Map<string, string>} What the browser has refused. It lasts as long as the page. */
  #unsaved = new Map();
  #tell;

  /** @param {(isUnsaved: boolean) => void} tell */
  constructor(tell) {
    this.#tell = tell;
    tell(attempt(() => localStorage.length) === undefined);
  }

  /** @param {string} name */
  read(name) {
    const text = this.#unsaved.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name));
    // What is not base64 goes on as it is, for the game to find damaged.
    return text ? (attempt(() => fromBase64(text)) ?? new TextEncoder().encode(text)) : undefined;
  }

  /** @type {(name: string, bytes: Uint8Array) => void} */
  write(name, bytes) {
    this.#unsaved.set(name, toBase64(bytes));
    for (const [name, text] of this.#unsaved) {
      attempt(() => {
        localStorage.setItem(PREFIX + name, text);
        this.#unsaved.delete(name);
      });
    }
    this.#tell(this.#unsaved.size > 0);
  }

  /** @param {string} name */
  remove(name) {
    this.#unsaved.delete(name);
    attempt(() => localStorage.removeItem(PREFIX + name));
  }

  names() {
    const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...this.#unsaved.keys()])];
  }
}

// The game's WebAssembly, and what it asks of the page. src/bin/hedgebloom-web is the other side.

/**
 * @typedef {{ name: string, bytes: Uint8Array }} Opened A file, or a link or code that stands for one.
 *
 * @typedef {object} Outlook
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {string} surround
 * @property {boolean} isInteger
 * @property {string} effect
 * @property {string} thumbPad
 * @property {boolean} isBuiltIn
 *
 * @typedef {object} Host Bytes that it is given are the game's again after the call.
 * @property {Pick<import("./store.js").Store, "read" | "write" | "remove" | "names">} store
 * @property {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} download
 * @property {(samples: Uint8Array<ArrayBuffer>, isCut: boolean) => void} play
 * @property {(outlook: Outlook) => void} show
 * @property {() => void} quit
 * @property {(error: unknown) => void} crash
 */

export const WIDTH = 320;
export const HEIGHT = 240;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Game {
  /** @type {WebAssembly.Exports | undefined} Missing until it has started, and after a crash. */
  #exports;
  /** @type {Record<string, string | Uint8Array | undefined>} */
  #arguments = {};
  #host;
  /** @type {Record<string, Uint8Array<ArrayBuffer>>} The bytes that calls have given, the last under each name. */
  answers = {};

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {WebAssembly.Module} module */
  async instantiate(module) {
    /** @type {Uint8Array | undefined} */
    let answer;
    const page = {
      /** @type {(question: number, name: number, length: number) => number} */
      ask: (question, name, length) => {
        const found = this.#answer(question, decoder.decode(this.#bytes(name, length)));
        answer = typeof found === "string" ? encoder.encode(found) : found;
        return answer?.length ?? -1;
      },
      /** @type {(into: number) => void} */
      take_answer: (into) => this.#bytes(into, answer?.length ?? 0).set(answer ?? []),
      /** @type {(news: number, name: number, nameLength: number, bytes: number, length: number) => void} */
      tell: (news, name, nameLength, bytes, length) =>
        this.#hear(news, decoder.decode(this.#bytes(name, nameLength)), this.#bytes(bytes, length)),
    };
    this.#exports = (await WebAssembly.instantiate(module, { page })).exports;
  }

  /** @type {(address: number, length: number) => Uint8Array<ArrayBuffer>} */
  #bytes(address, length) {
    const memory = /** @type {WebAssembly.Memory} */ (this.#exports?.memory);
    return new Uint8Array(memory.buffer, address >>> 0, length);
  }

  /** @type {(question: number, name: string) => string | Uint8Array | undefined} */
  #answer(question, name) {
    const { store } = this.#host;
    if (question === 0) return store.read(name);
    if (question === 1) return [...store.names(), ""].join("\0");
    if (question === 3) return String(Date.now());
    return this.#arguments[name];
  }

  /** @type {(news: number, name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
  #hear(news, name, bytes) {
    const host = this.#host;
    if (news === 0) host.store.write(name, bytes);
    else if (news === 1) host.store.remove(name);
    else if (news === 2) host.download(name, bytes);
    else if (news === 3) console.warn(name);
    else if (news === 4) host.play(bytes, name !== "");
    else if (news === 5) host.show(JSON.parse(decoder.decode(bytes)));
    // The game takes no call while it is making one.
    else if (news === 6) queueMicrotask(host.quit);
    else this.answers[name] = bytes.slice();
  }

  /**
   * Calls an export. After a panic the instance is of no more use, and every call gives 0.
   * @param {string} name
   * @param {...(number | boolean)} numbers
   * @returns {number}
   */
  call(name, ...numbers) {
    if (!this.#exports) return 0;
    try {
      return /** @type {(...numbers: unknown[]) => number} */ (this.#exports[`game_${name}`])(...numbers);
    } catch (error) {
      this.#exports = undefined;
      this.#host.crash(error);
      return 0;
    }
  }

  /**
   * The same, for an export that asks for text or bytes.
   * @param {Record<string, string | Uint8Array | undefined>} named
   * @param {string} name
   * @param {...(number | boolean)} numbers
   */
  callWith(named, name, ...numbers) {
    this.#arguments = named;
    const result = this.call(name, ...numbers);
    this.#arguments = {};
    return result;
  }

  /** The address of what is being played, where the build knows its own or this page's will do. */
  link() {
    this.call("link");
    const link = decoder.decode(this.answers[""]);
    return (link.includes("#") ? link : `${location.origin}${location.pathname}#${link}`).replace(/#$/, "");
  }

  picture() {
    const address = this.call("picture");
    if (!address) return undefined;
    const { buffer, byteOffset, length } = this.#bytes(address, 4 * WIDTH * HEIGHT);
    return new ImageData(new Uint8ClampedArray(buffer, byteOffset, length), WIDTH, HEIGHT);
  }
}

// The picture's place on the page, and the words and colours round it.

import { HEIGHT, WIDTH } from "./game.js";

/** Up to this much of its size is given up to make every pixel the same, and less where they are finer. */
const WORTH_SNAPPING = 0.12;

/** The game's own words are not to be had when it does not start. */
const CANNOT_START = new Map([
  ["cs", "Hedgebloom nelze spustit."],
  ["de", "Hedgebloom kann nicht starten."],
  ["es", "Hedgebloom no puede iniciarse."],
  ["fr", "Hedgebloom ne peut pas démarrer."],
  ["it", "Hedgebloom non può avviarsi."],
]);

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @returns {T}
 */
export function element(id) {
  return /** @type {T} */ (document.getElementById(id));
}

export class Screen {
  /** @type {HTMLCanvasElement} */
  canvas = element("picture");
  #context = this.canvas.getContext("2d", { alpha: false });
  /** @type {import("./game.js").Outlook | undefined} */
  outlook;
  /** Whether the player's last press was a finger's. */
  isTouched = matchMedia("(pointer: coarse)").matches;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(element("stage"));
    addEventListener("resize", () => this.#fit());
    element("fullscreen").hidden = !document.fullscreenEnabled;
    element("fullscreen").onclick = toggleFullscreen;
  }

  /** @param {ImageData | undefined} picture */
  draw(picture) {
    if (picture) this.#context?.putImageData(picture, 0, 0);
  }

  /** @param {import("./game.js").Outlook} outlook */
  show(outlook) {
    this.outlook = outlook;
    const root = document.documentElement;
    root.lang = outlook.language;
    root.style.setProperty("--surround", outlook.surround);
    element("screen").dataset.effect = outlook.effect;
    element("home").hidden = outlook.isBuiltIn;
    for (const part of document.querySelectorAll("[data-text]")) {
      part.textContent = this.say(part.getAttribute("data-text") ?? "");
    }
    for (const button of document.querySelectorAll("[data-label]")) {
      const label = this.say(button.getAttribute("data-label") ?? "");
      for (const attribute of ["title", "aria-label"]) button.setAttribute(attribute, label);
    }
    this.noteTouch(this.isTouched);
    this.#fit();
  }

  /** @param {string} key */
  say(key) {
    return this.outlook?.words[key] ?? "";
  }

  /** @param {boolean} isTouched */
  noteTouch(isTouched) {
    this.isTouched = isTouched;
    const choice = this.outlook?.thumbPad;
    document.documentElement.classList.toggle("thumbs", choice === "enabled" || (choice === "auto" && isTouched));
  }

  /**
   * The picture's pixel under a pointer. It may lie outside.
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  pixelAt(event) {
    const { x, y, width, height } = this.canvas.getBoundingClientRect();
    return [Math.floor(((event.clientX - x) * WIDTH) / width), Math.floor(((event.clientY - y) * HEIGHT) / height)];
  }

  /** It is measured in the display's own pixels, so that none is shared by two of the game's. */
  #fit() {
    const room = element("stage").getBoundingClientRect();
    const density = devicePixelRatio;
    const most = Math.min(room.width / WIDTH, room.height / HEIGHT) * density;
    const whole = Math.floor(most + 1e-3);
    const snaps = whole >= 1 && (this.outlook?.isInteger || whole > most * (1 - WORTH_SNAPPING / density));
    const [width, height] = [WIDTH, HEIGHT].map((side) => Math.floor(side * (snaps ? whole : most)));
    /** @param {number} pixels */
    const length = (pixels) => `${Math.floor(pixels) / density}px`;
    Object.assign(element("screen").style, {
      width: length(width),
      height: length(height),
      left: length((room.width * density - width) / 2),
      top: length((room.height * density - height) / 2),
    });
  }
}

/** @param {unknown} error */
export function fail(error) {
  document.documentElement.classList.remove("started");
  const words = CANNOT_START.get(navigator.language.slice(0, 2)) ?? "Hedgebloom cannot start.";
  element("failure").append(`${words} ${error}`);
}

export function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(console.warn);
}

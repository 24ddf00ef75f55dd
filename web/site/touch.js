// Fingers and the mouse: the thumb pad, swipes, taps on the picture, and drawing in the Potting Shed.

import { element } from "./screen.js";

/** In the order of the game's own list, whose places are the bits that it is sent. */
const ACTIONS = ["up", "down", "left", "right", "a", "b", "start", "select", "rewind"];
/** In CSS pixels. A thumb cannot see what it presses, so each control is larger than it looks. */
const REACH = 16;
const DEAD_ZONE = 12;
const SWIPE = 18;
/** A swipe that goes on the same way presses again after so long a stretch. */
const LONG_SWIPE = 56;

/**
 * @typedef {object} Finger
 * @property {"cross" | "buttons" | "brush" | "free"} role Settled by where it lands.
 * @property {number} x Where it landed, or last swiped.
 * @property {number} y
 * @property {string} [action] What it holds, or last swiped.
 * @property {number} [run] How far it has gone on that way since.
 */

/** @type {(x: number, y: number) => string} */
const wayOf = (x, y) => (Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down");

/**
 * How far a pointer is outside a control, and where it is from the middle.
 * @type {(control: Element, event: PointerEvent) => { gap: number, x: number, y: number }}
 */
function bearing(control, { clientX, clientY }) {
  const box = control.getBoundingClientRect();
  const [x, y] = [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
  const gap = Math.max(Math.abs(x) - box.width / 2, Math.abs(y) - box.height / 2);
  return { gap: box.width > 0 ? gap : Number.POSITIVE_INFINITY, x, y };
}

/** @param {PointerEvent} event */
function buttonAt(event) {
  const buttons = [...document.querySelectorAll("#thumbs > b")].map((button) => ({
    button,
    ...bearing(button, event),
  }));
  const near = buttons.filter(({ gap }) => gap <= REACH).sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  return near[0]?.button.getAttribute("data-action") ?? undefined;
}

export class Touch {
  /** @type {Map<number, Finger>} */
  #fingers = new Map();
  #game;
  #screen;

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./screen.js").Screen} screen
   */
  constructor(game, screen) {
    this.#game = game;
    this.#screen = screen;
    const app = element("app");
    app.addEventListener("pointerdown", (event) => this.#land(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#lift(event));
    addEventListener("pointercancel", (event) => this.#lift(event));
    // Safari zooms and magnifies whatever `touch-action` says.
    for (const type of ["touchstart", "touchend", "contextmenu", "gesturestart", "dblclick"]) {
      app.addEventListener(type, (event) => isOnButton(event) || event.preventDefault(), { passive: false });
    }
  }

  /** @param {PointerEvent} event */
  #land(event) {
    if (isOnButton(event)) return;
    focus();
    this.#game.call("focus", true);
    const isOnPicture = event.target === element("screen") || event.target === this.#screen.canvas;
    const draws = isOnPicture && this.#game.call("takes_pointer");
    const isDrawing = [...this.#fingers.values()].some(({ role }) => role === "brush");
    if (draws ? isDrawing : event.button !== 0) return;
    const isOnCross = bearing(element("cross"), event).gap <= REACH;
    const control = isOnCross ? "cross" : buttonAt(event) ? "buttons" : "free";
    const role = draws ? "brush" : isOnPicture ? "free" : control;
    this.#fingers.set(event.pointerId, { role, x: event.clientX, y: event.clientY });
    this.#move(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (finger?.role === "cross") {
      const { x, y } = bearing(element("cross"), event);
      finger.action = Math.hypot(x, y) < DEAD_ZONE ? undefined : wayOf(x, y);
      this.#send();
    } else if (finger?.role === "buttons") {
      finger.action = buttonAt(event);
      this.#send();
    } else if (finger?.role === "free") {
      this.#swipe(finger, event);
    } else if (finger || event.pointerType === "mouse") {
      this.#game.call("point", ...this.#screen.pixelAt(event), finger ? event.buttons : 0);
    }
  }

  /**
   * One short press is enough, since a gardener remembers the last way that was asked for.
   * @type {(finger: Finger, event: PointerEvent) => void}
   */
  #swipe(finger, { clientX, clientY }) {
    const [x, y] = [clientX - finger.x, clientY - finger.y];
    const way = wayOf(x, y);
    if (way === finger.action) {
      // Or a turn after a long stroke would have to outweigh it.
      finger.run = (finger.run ?? 0) + Math.hypot(x, y);
      Object.assign(finger, { x: clientX, y: clientY });
      if (finger.run < LONG_SWIPE) return;
    } else if (Math.hypot(x, y) < SWIPE) {
      return;
    }
    Object.assign(finger, { x: clientX, y: clientY, action: way, run: 0 });
    this.#send(way);
    this.#send();
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger) return;
    this.#fingers.delete(event.pointerId);
    this.#send();
    if (finger.role === "brush") this.#game.call("point", -1, -1, 0);
    const isTap = event.type === "pointerup" && finger.role === "free" && !finger.action;
    if (isTap && bearing(this.#screen.canvas, event).gap <= REACH)
      this.#game.call("tap", ...this.#screen.pixelAt(event));
    // Only now, or the picture would move from under the finger.
    if (event.pointerType === "touch") this.#screen.noteTouch(true);
  }

  /** @param {string} [swiped] */
  #send(swiped) {
    const held = [...this.#fingers.values()].filter(({ role }) => role !== "free").map(({ action }) => action);
    for (const control of document.querySelectorAll("#thumbs [data-action]")) {
      control.classList.toggle("held", held.includes(control.getAttribute("data-action") ?? ""));
    }
    const bits = ACTIONS.map((action, place) => +(action === swiped || held.includes(action)) << place);
    this.#game.call(
      "touch",
      bits.reduce((all, bit) => all | bit),
    );
  }
}

/** @param {Event} event */
function isOnButton({ target }) {
  return target instanceof Element && target.closest("button") !== null;
}

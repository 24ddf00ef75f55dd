// Starts the game, starts it again after a crash, and runs it at each refresh of the display.

import { linked, remember, remembered } from "./content.js";
import { Game } from "./game.js";
import { listenToKeys } from "./keys.js";
import { download, wireMenu } from "./menu.js";
import { pollPads } from "./pads.js";
import { element, fail, Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { PREFIX, Store } from "./store.js";
import { Touch } from "./touch.js";

/** Crashes that are fewer frames apart than this have one cause, which a restart does not cure. */
const STEADY_FRAMES = 60;

const screen = new Screen();
const speaker = new Speaker();
const module = compile();
let opened = linked() ?? remembered();
let crashes = 0;
let framesSinceCrash = 0;

export const host = {
  store: new Store((isUnsaved) => {
    element("unsaved").hidden = !isUnsaved;
  }),
  download,
  play: speaker.play.bind(speaker),
  show: screen.show.bind(screen),
  quit: () => (screen.outlook?.isBuiltIn ? document.fullscreenElement && document.exitFullscreen() : play()),
  crash,
};
export const game = new Game(host);

/** A host may serve the file as any type, which compiling it as it streams would refuse. */
async function compile() {
  const response = await fetch("hedgebloom.wasm");
  if (!response.ok) throw new Error(`hedgebloom.wasm: ${response.status} ${response.statusText}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

async function start() {
  await game.instantiate(await module);
  document.documentElement.classList.add("started");
  game.callWith({ ...opened, language: navigator.language }, "start", screen.isTouched, crashes > 0);
}

/** @param {unknown} error */
function crash(error) {
  console.error(error);
  crashes = framesSinceCrash < STEADY_FRAMES ? crashes + 1 : 1;
  framesSinceCrash = 0;
  if (crashes === 2) {
    opened = undefined;
    remember(opened);
  }
  if (crashes > 3) fail(error);
  else start().catch(fail);
}

/** @type {(wanted?: import("./game.js").Opened, isLinked?: boolean) => void} */
function play(wanted, isLinked) {
  if (!game.callWith({ ...wanted }, "open")) return;
  opened = wanted;
  remember(opened, isLinked);
}

/** @param {number} now */
function refresh(now) {
  requestAnimationFrame(refresh);
  if (pollPads(game)) {
    speaker.wake();
    screen.noteTouch(false);
  }
  const frames = game.call("advance", now);
  framesSinceCrash += frames;
  if (frames > 0) screen.draw(game.picture());
}

/** A new version waits until this page has all of its own files, and then serves the next start. */
async function workOffline() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const invite = () => registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", invite);
  registration.addEventListener("updatefound", watch);
  watch();
  invite();
  await registration.update();
}

/** @param {boolean} isHere */
const focusGame = (isHere) => game.call("focus", isHere && !document.querySelector("dialog[open]"));

const sound = speaker.open().catch(console.warn);
await start().catch(fail);
listenToKeys(game, () => screen.noteTouch(false));
new Touch(game, screen);
wireMenu(game, screen, play);
addEventListener("focus", () => focusGame(true));
addEventListener("pageshow", () => focusGame(true));
addEventListener("blur", () => focusGame(false));
addEventListener("pagehide", () => focusGame(false));
document.addEventListener("visibilitychange", () => focusGame(!document.hidden));
addEventListener("hashchange", () => play(linked(), true));
addEventListener("storage", ({ key }) => key === `${PREFIX}web-settings.json` && game.call("reread_settings"));
requestAnimationFrame(refresh);
sound.then(workOffline).catch(console.warn);

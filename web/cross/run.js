// node run.js FOLDER NAME BROWSER...: opens FOLDER's player in a browser, and prints what it sends back.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { serve } from "../serve.js";

const PATIENCE_MILLISECONDS = 900_000;

const [folder, name, program, ...flags] = process.argv.slice(2);
const { server, url, stop } = await serve(folder, 0);
// In a group of its own, so that the processes that it starts end with it.
const browser = spawn(program, [...flags, `${url}?name=${encodeURIComponent(name)}`], { detached: true });
let log = "";
for (const stream of [browser.stdout, browser.stderr]) stream.on("data", (text) => (log += text));
const ended = once(browser, "exit");

/** @type {Promise<string>} */
const played = new Promise((resolve, reject) => {
  server.on("request", ({ url = "" }) => url.startsWith("/played?") && resolve(decodeURIComponent(url.slice(8))));
  ended.then(() => reject(new Error(`${program} has ended:\n${log}`)), reject);
  setTimeout(() => reject(new Error(`${program} has not answered:\n${log}`)), PATIENCE_MILLISECONDS).unref();
});
try {
  process.stdout.write(await played);
} finally {
  stop();
  if (browser.pid && browser.exitCode === null) process.kill(-browser.pid);
  await ended;
}

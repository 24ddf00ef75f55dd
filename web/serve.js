// node serve.js FOLDER [PORT]: serves the built game to this machine alone.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * The game has no folders, so only the last part of a path counts.
 * @param {string} folder
 * @param {number} port 0 is any that is free.
 * @param {Record<string, string>} [headers] For every answer.
 */
export async function serve(folder, port, headers) {
  const server = createServer(async (request, response) => {
    const path = (request.url ?? "").split("?")[0];
    const name = path.endsWith("/") ? "index.html" : basename(path);
    const body = await readFile(join(folder, name)).catch(() => undefined);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { ...headers, "content-type": type, "cache-control": "no-cache" }).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/`, stop: () => void server.close().closeAllConnections() };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port = "8060"] = process.argv.slice(2);
  try {
    console.log(`Hedgebloom is at ${(await serve(folder, Number(port))).url} until you press Ctrl+C.`);
  } catch (error) {
    console.error(`Cannot serve on port ${port}; choose another with PORT=. ${error}`);
    process.exitCode = 1;
  }
}

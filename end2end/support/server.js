// A static file server as plain as any host's: no rewrite rules and no fallback to index.html.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { brotliCompressSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
  ".xml": "application/xml",
};

/**
 * @typedef {object} ServerOptions
 * @property {string} folder What to serve. It is read afresh for every request.
 * @property {string} [path] Where the folder appears, with a slash at each end.
 * @property {number} [port] Any free one by default.
 * @property {boolean} [cdn] Compress answers, and let hashed files be cached as the site's `_headers` asks.
 *
 * @typedef {object} Server
 * @property {string} url The site's root, ending in a slash.
 * @property {string[]} requests Every path asked for so far, relative to the site's root.
 * @property {() => Promise<void>} stop
 */

/**
 * @param {ServerOptions} options
 * @returns {Promise<Server>}
 */
export async function serve({ folder, path = "/", port = 0, cdn = false }) {
  /** @type {string[]} */
  const requests = [];
  const compress = memoisedBrotli();

  const server = createServer((request, response) => {
    const [pathname, query] = (request.url ?? "/").split(/(?=\?)/);
    requests.push(pathname.slice(path.length));
    const file = locate(folder, path, pathname);
    const found = file && existsSync(file) ? statSync(file) : undefined;
    if (found?.isDirectory()) {
      response.writeHead(301, { location: `${pathname.split("/").pop()}/${query ?? ""}` }).end();
      return;
    }
    const name = file && found ? file : join(folder, "404.html");
    const body = existsSync(name) ? readFileSync(name) : Buffer.from("Not found");
    const compressed = cdn && /\bbr\b/.test(String(request.headers["accept-encoding"]));
    response.writeHead(found ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      ...(compressed && { "content-encoding": "br" }),
      ...(cdn && found && pathname.startsWith(`${path}build/`) && { "cache-control": "max-age=31536000, immutable" }),
    });
    response.end(compressed ? compress(body) : body);
  });

  await new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(undefined));
  });
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${path}`,
    requests,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/**
 * The file that a request names, unless it is malformed or outside the folder.
 * @param {string} folder
 * @param {string} path
 * @param {string} pathname
 * @returns {string | undefined}
 */
function locate(folder, path, pathname) {
  if (!pathname.startsWith(path)) return undefined;
  try {
    const parts = decodeURIComponent(pathname.slice(path.length)).split(/[/\\]/);
    if (parts.includes("..")) return undefined;
    return join(folder, ...parts, pathname.endsWith("/") ? "index.html" : "");
  } catch {
    return undefined;
  }
}

/** @returns {(body: Buffer) => Buffer} */
function memoisedBrotli() {
  /** @type {Map<string, Buffer>} */
  const known = new Map();
  return (body) => {
    const key = body.toString("latin1");
    const compressed = known.get(key) ?? brotliCompressSync(body);
    known.set(key, compressed);
    return compressed;
  };
}

// Prints a built site's download sizes in brotli and in gzip. With --check, fails if brotli is over a limit.
// A page links to all that it needs (the browser tests hold it to that), so its links are what is counted.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

/** In kB of 1000 bytes. */
const LIMITS = { hub: 20, game: 425, arcade: 2200 };
const NEEDED = ["stylesheet", "preload", "modulepreload", "prefetch", "related"];

const [folder, ...flags] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(join(folder, path)).isFile() && !path.endsWith(".png"))
  .map((path) => path.replaceAll(sep, "/"))
  .sort();
const sizes = new Map(paths.map((path) => [path, compressedSizes(readFileSync(join(folder, path)))]));

/**
 * Brotli is at its best, as a CDN stores it, and gzip at zlib's default level.
 * @param {Buffer} contents
 */
function compressedSizes(contents) {
  return { brotli: brotliCompressSync(contents).length, gzip: gzipSync(contents).length };
}

/**
 * @param {string[]} files
 * @param {"brotli" | "gzip"} encoding
 */
function kilobytes(files, encoding) {
  let bytes = 0;
  for (const file of files) {
    const size = sizes.get(file);
    if (size === undefined) throw new Error(`a page links to ${file}, which is not in ${folder}`);
    bytes += size[encoding];
  }
  return bytes / 1000;
}

/** @param {string[]} files */
function columns(files) {
  return [kilobytes(files, "gzip"), kilobytes(files, "brotli")].map((size) => size.toFixed(1).padStart(8)).join("");
}

/**
 * A page, and the files that it links to because it needs them.
 * @param {string} page
 */
function withLinks(page) {
  const links = readFileSync(join(folder, page), "utf8").matchAll(/<link rel="(\w+)" href="([^"]+)"/g);
  return [page, ...[...links].filter(([, relation]) => NEEDED.includes(relation)).map(([, , href]) => href)];
}

const games = paths.filter(
  (path) => path.endsWith("/index.html") && readFileSync(join(folder, path), "utf8").includes('"VideoGame"'),
);
if (games.length === 0) throw new Error(`${folder} has no game's page`);

const rows = [
  { name: "hub: HTML with its CSS", files: ["index.html"], limit: LIMITS.hub },
  ...games.map((page) => ({ name: page.split("/")[0], files: withLinks(page), limit: LIMITS.game })),
  { name: "whole arcade, without PNG", files: paths, limit: LIMITS.arcade },
];

console.log("Download, kB".padEnd(30) + ["gzip", "brotli", "limit"].map((title) => title.padStart(8)).join(""));
for (const { name, files, limit } of rows) {
  const isOver = kilobytes(files, "brotli") > limit;
  console.log(`${name.padEnd(30)}${columns(files)}${String(limit).padStart(8)}${isOver ? "  OVER BUDGET" : ""}`);
  if (isOver && flags.includes("--check")) process.exitCode = 1;
}
if (flags.includes("--files")) {
  for (const path of paths) console.log(`${columns([path])}  ${path}`);
}

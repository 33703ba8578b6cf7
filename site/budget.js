// Prints a built site's download sizes, brotli-compressed. With --check, fails if one is over its limit.
// A page links to all that it needs (the browser tests hold it to that), so its links are what is counted.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { brotliCompressSync } from "node:zlib";

/** In kB of 1000 bytes. */
const LIMITS = { hub: 20, game: 190, wordle: 220, arcade: 600 };
const NEEDED = ["stylesheet", "preload", "modulepreload", "prefetch", "related"];

const [folder, ...flags] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((path) => statSync(join(folder, path)).isFile() && !path.endsWith(".png"))
  .map((path) => path.replaceAll(sep, "/"))
  .sort();
const sizes = new Map(paths.map((path) => [path, brotliCompressSync(readFileSync(join(folder, path))).length]));

/** @param {string[]} files */
function kilobytes(files) {
  let bytes = 0;
  for (const file of files) {
    const size = sizes.get(file);
    if (size === undefined) throw new Error(`a page links to ${file}, which is not in ${folder}`);
    bytes += size;
  }
  return bytes / 1000;
}

/**
 * A page, and the files that it links to in one of these ways.
 * @param {string} page
 * @param {string[]} relations
 */
function withLinks(page, relations) {
  const links = readFileSync(join(folder, page), "utf8").matchAll(/<link rel="(\w+)" href="([^"]+)"/g);
  return [page, ...[...links].filter(([, relation]) => relations.includes(relation)).map(([, , href]) => href)];
}

const games = paths.filter(
  (path) => path.endsWith("/index.html") && readFileSync(join(folder, path), "utf8").includes('"VideoGame"'),
);
if (games.length === 0) throw new Error(`${folder} has no game's page`);

const rows = [
  { name: "hub: HTML and blocking CSS", files: withLinks("index.html", ["stylesheet"]), limit: LIMITS.hub },
  ...games.map((page) => {
    const [name] = page.split("/");
    return { name, files: withLinks(page, NEEDED), limit: name === "wordle" ? LIMITS.wordle : LIMITS.game };
  }),
  { name: "whole arcade, without PNG", files: paths, limit: LIMITS.arcade },
];

console.log(`${"Download, brotli".padEnd(30)}${"kB".padStart(7)}${"limit".padStart(7)}`);
for (const { name, files, limit } of rows) {
  const size = kilobytes(files);
  const verdict = size > limit ? "  OVER BUDGET" : "";
  console.log(`${name.padEnd(30)}${size.toFixed(1).padStart(7)}${String(limit).padStart(7)}${verdict}`);
  if (size > limit && flags.includes("--check")) process.exitCode = 1;
}
if (flags.includes("--files")) {
  for (const path of paths) console.log(`${kilobytes([path]).toFixed(1).padStart(7)}  ${path}`);
}

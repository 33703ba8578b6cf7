import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The first of these programs that is on PATH. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** `FREEPLAY_CHROMIUM`, else a Chromium on PATH. Without either, Playwright uses its own download. */
export function findChromium(): string | undefined {
  return process.env.FREEPLAY_CHROMIUM || onPath(...NAMES);
}

/** The same engine without a browser's windows, which cost more to open than most tests take. */
export function findHeadlessChromium(): string | undefined {
  return process.env.FREEPLAY_CHROMIUM || onPath("chromium-headless-shell", ...NAMES);
}

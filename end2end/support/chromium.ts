import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** `FREEPLAY_CHROMIUM`, else a Chromium on PATH. Without either, Playwright uses its own download. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.FREEPLAY_CHROMIUM || candidates.find((path) => existsSync(path));
}

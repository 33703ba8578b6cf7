// What the hosting tests know of the built site, and a host of their own to deploy it to.
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST, serve, test as base, type Page, type Server } from "../support";

export const SUB_PATH = "/a/b/";

export function html(address: string): string {
  return readFileSync(join(DIST, address, "index.html"), "utf8");
}

export function addresses(): string[] {
  const pages = readdirSync(DIST, { recursive: true, encoding: "utf8" });
  return pages.filter((path) => path.endsWith("index.html")).map((path) => path.replace("index.html", ""));
}

export function gameAddresses(): string[] {
  return addresses().filter((address) => html(address).includes('"VideoGame"'));
}

/** The hash that names the build's folder. */
export function buildOf(folder: string): string {
  return readdirSync(join(folder, "build"))[0];
}

export function runningBuild(page: Page): Promise<string | null> {
  return page.locator("meta[name=freeplay-assets]").getAttribute("content");
}

export type Host = Server & {
  folder: string;
  /** Replaces the site by a build with another hash. None of the earlier build's files is left. */
  deploy(hash: string): void;
};

function deploy(folder: string, hash: string): void {
  const earlier = buildOf(folder);
  renameSync(join(folder, "build", earlier), join(folder, "build", hash));
  for (const path of [...addresses().map((address) => `${address}index.html`), "sw.js"]) {
    const text = readFileSync(join(folder, path), "utf8").replaceAll(earlier, hash);
    writeFileSync(join(folder, path), text.replace(/version:"\w+"/, `version:"${hash}"`));
  }
}

/** Here relative addresses lead to `host`: a copy of the site under a sub-path, for one test alone. */
export const test = base.extend<{ host: Host }>({
  host: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "freeplay-"));
    cpSync(DIST, folder, { recursive: true });
    const server = await serve({ folder, path: SUB_PATH });
    await use({ ...server, folder, deploy: (hash) => deploy(folder, hash) });
    await server.stop();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
});

/** Holds back the files that match until the returned function is called. */
export async function hold(page: Page, file: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**/${file}`, (route) => released.then(() => route.continue()));
  return release;
}

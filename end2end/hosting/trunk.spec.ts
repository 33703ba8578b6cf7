// The developer's way in: `trunk serve`, with its one unsplit debug build.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, openGame, test as base } from "../support";
import { cellLabels } from "../support/watch";

const SERVE = fileURLToPath(new URL("../../scripts/serve", import.meta.url));
/** Long enough to compile everything, if `scripts/test` has not done so. */
const BUILD_MS = 20 * 60_000;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

const test = base.extend<{ trunk: string }>({
  trunk: [
    async ({}, use) => {
      const [port, dist] = [await freePort(), mkdtempSync(join(tmpdir(), "freeplay-trunk-"))];
      const trunk = spawn(SERVE, ["--dev", "--port", String(port), "--dist", dist]);
      const closed = once(trunk, "close");
      let log = "";
      // Trunk listens once its first build has ended, well or badly.
      const listening = new Promise<void>((resolve) => {
        for (const stream of [trunk.stdout, trunk.stderr]) {
          stream.on("data", (text) => (log += text).includes("server listening") && resolve());
        }
      });
      try {
        await Promise.race([listening, closed]);
        expect(log).toContain("applying new distribution");
        await use(`http://127.0.0.1:${port}/`);
      } finally {
        trunk.kill();
        await closed;
        rmSync(dist, { recursive: true });
      }
    },
    { timeout: BUILD_MS },
  ],
  baseURL: ({ trunk }, use) => use(trunk),
});

test("trunk serve plays a move, and runs a worker", async ({ page }) => {
  await openGame(page, "2048/?seed=1");
  const dealt = await cellLabels(page);
  for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await expect.poll(() => cellLabels(page)).not.toEqual(dealt);

  await openGame(page, "sudoku/?seed=1");
  await expect.poll(async () => (await cellLabels(page)).join("")).toMatch(/\d/);
});

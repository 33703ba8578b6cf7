import { execFileSync } from "node:child_process";

import { openGame, type Page, test } from "../support";
import { median } from "./figures";

const ENGINES = process.env.FREEPLAY_ENGINES ?? "../scripts/engines";
const OPENINGS = ["c9 d9 c4 f5", "f9 j10 l6 l12", "g8 f9 d12 d9", "d9 f7 i7 h7", "f7 k7 l7 l8"];

type Search = { nodes: number; ms: number };

function natively(opening: string): Search {
  const stones = opening.split(" ").map((name, count) => {
    return `${name.charCodeAt(0) - "a".charCodeAt(0)},${15 - Number(name.slice(1))},${1 + (count % 2)}`;
  });
  const input = ["START 15", "BOARD", ...stones, "DONE", "END", ""].join("\n");
  const report = execFileSync(ENGINES, ["gomoku", "--verbose"], { input, encoding: "utf8" });
  const [, nodes, ms] = /nodes (\d+) ms (\d+)/.exec(report) ?? [];
  return { nodes: Number(nodes), ms: Number(ms) };
}

/** In a fresh worker, so the time includes building its tables. */
async function inBrowser(page: Page, loader: string, opening: string): Promise<Search> {
  const answer = await page.evaluate(
    ([url, request]) =>
      new Promise<string>((resolve) => {
        const worker = new Worker(url);
        worker.onmessage = ({ data }) => (data === "ready" ? worker.postMessage(request) : resolve(data));
      }),
    [loader, `1 move free master 0 ${opening}`],
  );
  const [, , nodes, ms] = answer.split(" ");
  return { nodes: Number(nodes), ms: Number(ms) };
}

test("the master's speed, natively and in the worker by turns", async ({ page }) => {
  const started = page.waitForEvent("worker");
  await openGame(page, "gomoku/");
  const loader = (await started).url();
  const speeds: Record<string, number[]> = { native: [], browser: [] };
  const thousands = ({ nodes, ms }: Search) => Math.round(nodes / ms);
  for (const opening of [...OPENINGS, ...OPENINGS, ...OPENINGS]) {
    speeds.native.push(thousands(natively(opening)));
    speeds.browser.push(thousands(await inBrowser(page, loader, opening)));
  }
  for (const [where, all] of Object.entries(speeds)) {
    console.log(`${where}: median ${median(all)}, best ${Math.max(...all)} thousand nodes a second`);
  }
});

// How long Minesweeper takes in the browser: a first click's board, and the largest opening.
// After scripts/build, from end2end/: npx playwright test -c bench/mines.config.ts
import { loadavg } from "node:os";
import { openGame, test, type Page } from "../support";

type Timing = { script: number; drawn: number; longestFrame: number };

/** Clicks a cell of a new game. `script` runs until it is open, and `drawn` until the next frame is done. */
async function firstClick(page: Page, address: string, watchMs: number): Promise<Timing> {
  await openGame(page, address);
  await page.waitForTimeout(100);
  return page.evaluate(async (watchMs) => {
    const frame = (): Promise<number> =>
      new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
    const cells = document.querySelectorAll<HTMLElement>("[role=gridcell]");
    const cell = cells[Math.floor(cells.length * 0.51)];
    const opened = new Promise<number>((done) =>
      new MutationObserver(() => done(performance.now())).observe(cell, { attributeFilter: ["aria-label"] }),
    );
    const clicked = performance.now();
    cell.click();
    const script = (await opened) - clicked;
    let last = await frame();
    const timing = { script, drawn: last - clicked, longestFrame: 0 };
    while (last < clicked + watchMs) {
      const now = await frame();
      timing.longestFrame = Math.max(timing.longestFrame, now - last);
      last = now;
    }
    return timing;
  }, watchMs);
}

for (const [name, query, rounds, watchMs] of [
  ["expert", "level=expert", 20, 0],
  ["largest opening", "level=custom&width=50&height=50&mines=12&board=classic", 7, 500],
] as const) {
  test(name, async ({ page }) => {
    await page.addInitScript(() => localStorage.clear());
    const timings: Timing[] = [];
    for (let round = 0; round < rounds; round++) timings.push(await firstClick(page, `minesweeper/?${query}`, watchMs));
    for (const key of ["script", "drawn", "longestFrame"] as const) {
      const times = timings.map((timing) => timing[key]).sort((one, other) => one - other);
      const at = (share: number): string => times[Math.ceil(share * rounds) - 1].toFixed(1);
      console.log(`${name}, ${key}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
    }
    console.log(`load ${loadavg()[0].toFixed(1)}`);
  });
}

// Every game opens, takes a move and resumes in the other two browser engines.
import { test } from "@playwright/test";
import { GAMES } from "../players";
import { DIST, expect, serve } from "../support";
import { latestGame, type Saved } from "../support/watch";
import { LAUNCHERS, type Driver } from "./drivers";

const repeat = (times: number, keys: string[]) => Array<string[]>(times).fill(keys).flat();
/** Six rows have more cells than a Sudoku has clues. */
const SUDOKU_KEYS = repeat(6, [...repeat(9, ["5", "ArrowRight"]), "ArrowDown"]);
/** Some run of these is a move in any turn-based game. */
const KEYS = [..."crane", "Enter", " ", ...SUDOKU_KEYS, "d"];

const WATCH_ERRORS = `(window.errors = [], ["error", "unhandledrejection", "securitypolicyviolation"].forEach(
  (name) => addEventListener(name, (event) => errors.push(name + " " + (event.message ?? event.reason ?? "")))))`;

/** A game ticks only in frames, which a busy machine can hold back for any length of time. */
const COUNT_FRAMES = `(window.framesDrawn = 0, requestAnimationFrame(function count() { framesDrawn++; requestAnimationFrame(count); }))`;

async function smoke(browser: Driver, url: string, id: string, realTime: boolean): Promise<void> {
  const status = () => browser.evaluate<string>(`document.querySelector("[data-status]")?.dataset.status ?? ""`);
  const saved = async (): Promise<Saved | null> =>
    latestGame(JSON.parse(await browser.evaluate("JSON.stringify({ ...localStorage })")), id);
  const open = async () => {
    await browser.goto(`${url}${id}/?practice`);
    await browser.evaluate(WATCH_ERRORS);
    await expect.poll(status, { message: `${id} opens`, timeout: 30_000 }).not.toBe("");
  };

  await open();
  if (realTime) {
    await browser.press(" ");
    await browser.evaluate(COUNT_FRAMES);
    await expect.poll(() => browser.evaluate("framesDrawn"), { message: `${id} runs`, intervals: [20] }).toBeGreaterThan(2);
    await browser.press("p");
  }
  for (const key of realTime ? [] : KEYS) {
    if ((await saved())?.moves) break;
    await browser.press(key);
  }
  await expect.poll(async () => saved().then((save) => Boolean(save?.moves || save?.ticks)), `${id} moves`).toBe(true);
  const before = (await saved())!;
  expect(await browser.evaluate("errors"), id).toEqual([]);

  await open();
  // A slow machine can let a bird fall before the pause arrives, and then there is nothing to resume.
  expect(await status(), id).toMatch(before.over ? /ready|lost/ : realTime ? /paused/ : /playing/);
  if (!before.over) expect(await saved(), id).toMatchObject({ id: before.id, deal: before.deal });
  expect(await browser.evaluate(`errors.concat(document.querySelector(".crash") ? "crash" : [])`), id).toEqual([]);
}

for (const [name, launch] of Object.entries(LAUNCHERS)) {
  test(launch ? `${name}: every game opens, moves and resumes` : `${name} is not installed: skipped`, async () => {
    test.skip(!launch);
    test.setTimeout(300_000);
    const site = await serve({ folder: DIST });
    const browser = await launch!();
    try {
      for (const { id, realTime } of GAMES) await smoke(browser, site.url, id, realTime);
    } finally {
      await browser.close();
      await site.stop();
    }
  });
}

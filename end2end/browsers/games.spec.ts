// In the other two browser engines, every game is begun, played to its end, looked back on and resumed.
import { test } from "@playwright/test";
import { COACHED, GAMES } from "../players";
import { DIST, expect, serve, type Server } from "../support";
import { isOver, pointOn, statusOf } from "../support/seat";
import { latestGame, type Saved } from "../support/watch";
import { LAUNCHERS, type Driver } from "./drivers";

const repeat = (times: number, keys: string[]) => Array<string[]>(times).fill(keys).flat();
/** Six rows have more cells than a Sudoku has clues. */
const SUDOKU_KEYS = repeat(6, [...repeat(9, ["5", "ArrowRight"]), "ArrowDown"]);
/** Some run of these is a move in any turn-based game. */
const KEYS = [..."crane", "Enter", "Space", ...SUDOKU_KEYS, "d"];

const WATCH_ERRORS = `(window.errors = [], ["error", "unhandledrejection", "securitypolicyviolation"].forEach(
  (name) => addEventListener(name, (event) => errors.push(name + " " + (event.message ?? event.reason ?? "")))))`;
const ERRORS = `errors.concat(document.querySelector(".crash") ? "crash" : [])`;
const SCORE = `document.querySelector("[data-game]").dataset.score`;
const SLIDER = "input[type=range]";

const PATIENCE = { timeout: 30_000, intervals: [50, 100] };

async function waitFor(browser: Driver, selector: string): Promise<void> {
  const isThere = () => browser.evaluate(`document.querySelector(${JSON.stringify(selector)}) !== null`);
  await expect.poll(isThere, { ...PATIENCE, message: selector }).toBe(true);
}

async function open(browser: Driver, url: string): Promise<void> {
  await browser.goto(url);
  await browser.evaluate(WATCH_ERRORS);
  await waitFor(browser, "[data-status]");
}

async function saved(browser: Driver, id: string): Promise<Saved | null> {
  return latestGame(JSON.parse(await browser.evaluate("JSON.stringify({ ...localStorage })")), id);
}

async function begin(browser: Driver, id: string, realTime: boolean): Promise<Saved> {
  if (realTime) {
    await browser.keyboard.press("Space");
    // A game ticks only in frames, which a busy machine can hold back for any length of time.
    for (let frame = 0; frame < 3; frame++) await browser.clock.fastForward(10);
    await browser.keyboard.press("p");
  }
  for (const key of realTime ? [] : KEYS) {
    if ((await saved(browser, id))?.moves) break;
    await browser.keyboard.press(key);
  }
  await expect.poll(() => saved(browser, id).then((save) => Boolean(save?.moves || save?.ticks)), PATIENCE).toBe(true);
  return (await saved(browser, id))!;
}

async function review(browser: Driver): Promise<void> {
  const buttons = ".result :is(a, button)";
  const nth = await browser.evaluate<number>(
    `[...document.querySelectorAll("${buttons}")].findIndex((button) => button.textContent.trim() === "Review")`,
  );
  const { x, y } = await pointOn(browser, buttons, nth);
  await browser.mouse.click(x, y);
  await waitFor(browser, `[data-game]:has(${SLIDER}):not(:has(progress)) .review .standing[d*=L]`);
}

async function replayToEnd(browser: Driver): Promise<void> {
  await waitFor(browser, `${SLIDER}:not([max="0"])`);
  await browser.evaluate(`document.querySelector("${SLIDER}").focus()`);
  await browser.keyboard.press("End");
  await expect.poll(() => isOver(browser), PATIENCE).toBe(true);
}

for (const [name, launch] of Object.entries(LAUNCHERS)) {
  test.describe(launch ? name : `${name} is not installed`, () => {
    // One browser serves them all, and a new one is started after a failure.
    test.describe.configure({ mode: "default", timeout: 120_000 });
    test.skip(!launch);
    let site: Server;
    let browser: Driver;

    test.beforeAll(async () => {
      test.setTimeout(120_000);
      site = await serve({ folder: DIST });
      browser = await launch!();
    });
    test.afterAll(() => Promise.allSettled([browser?.close(), site?.stop()]));

    for (const { id, realTime, finish } of GAMES) {
      const isCoached = COACHED.some((game) => game.id === id);

      test(`${id} is played to its result card, ${isCoached ? "reviewed" : "replayed"} and resumed`, async () => {
        const leaveFor = async (query: string) => {
          expect(await browser.evaluate(ERRORS)).toEqual([]);
          await open(browser, `${site.url}${id}/?${query}`);
        };
        await open(browser, `${site.url}${id}/?practice`);
        const begun = await begin(browser, id, realTime);

        await leaveFor("seed=1");
        await finish(browser);
        await expect.poll(() => statusOf(browser), PATIENCE).toMatch(/won|lost|drawn/);
        await waitFor(browser, ".result:not(.deaf)");
        if (isCoached) await review(browser);
        else {
          const score = await browser.evaluate(SCORE);
          await leaveFor("replay=last");
          await replayToEnd(browser);
          expect(await browser.evaluate(SCORE)).toBe(score);
        }

        await leaveFor("practice");
        // A slow machine can let a bird fall before the pause arrives, and then there is nothing to resume.
        expect(await statusOf(browser)).toMatch(begun.over ? /ready|lost/ : realTime ? /paused/ : /playing/);
        if (!begun.over) expect(await saved(browser, id)).toMatchObject({ id: begun.id, deal: begun.deal });
        expect(await browser.evaluate(ERRORS)).toEqual([]);
      });
    }
  });
}

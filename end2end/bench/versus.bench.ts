// How long five minutes against the fastest bot take to restore and to scrub, beside a Zen game with the same inputs.
import { execFileSync } from "node:child_process";
import { expect, openGame, type Page, test } from "../support";
import { recording } from "../support/runs";
import { summary } from "./figures";

const ENGINES = process.env.FREEPLAY_ENGINES ?? "../scripts/engines";
/** The fastest bot, in the player's seat, lasts just over five minutes in this seed's match. */
const SEED = 2;
const TICKS = 36_000;
const REPEATS = 5;

/** The CPU time of the page's thread while `action` runs, in ms. */
async function cpuTime(page: Page, action: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value;
  const before = await read();
  await action();
  return 1000 * ((await read()) - before);
}

for (const options of [{ mode: "zen", gravity: "slow" }, { mode: "versus", bot: "fast" }]) {
  test(`five minutes of ${options.mode}`, async ({ page }) => {
    const match = `tetris match --player fast --bot fast --count 1 --seed ${SEED} --inputs`;
    const moves = execFileSync(ENGINES, match.split(" "), { encoding: "utf8" }).split("\n")[1];
    const notes = { attempt: 1, place: "front", begun: true };
    const save = JSON.stringify({ ...recording("tetris-versus"), origin: "own", seed: SEED, options, moves, ticks: TICKS, over: false, notes });
    await page.goto("settings/");
    await page.evaluate((text) => ["game:tetris:1", "last:tetris"].forEach((key) => localStorage.setItem(`freeplay:${key}`, text)), save);

    const [restores, scrubs]: number[][] = [[], []];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      await page.goto("./", { waitUntil: "networkidle" });
      const resume = page.locator("a[href*='tetris/']").first();
      restores.push(await cpuTime(page, () => resume.click().then(() => page.locator("[data-status=paused]").waitFor())));
    }
    await openGame(page, "tetris/?replay=last");
    const position = page.getByRole("slider", { name: "Position in the replay" });
    await page.getByRole("button", { name: "Pause" }).click();
    await position.press("End");
    await expect(position).toHaveValue(`${TICKS}`);
    for (let repeat = 0; repeat < REPEATS; repeat++) scrubs.push(await cpuTime(page, () => position.press("ArrowLeft")));
    console.log(`${options.mode}: to restore ${summary(restores)}; a step back at its end ${summary(scrubs)}`);
  });
}

import { chooseOption, expect, expectAccessible, openGame, PHONE, playable, test, type Page } from "../support";
import { advance, openStopped, perform, recording, timedInputs } from "../support/runs";
import { isOver } from "../support/seat";
import { figure, savedGame } from "../support/watch";

const STEP_MS = 150;
const ARROWS: Record<string, string> = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

/** Plays one of the bot's recorded runs by keys, up to a tick or to its end. */
async function playRecording(page: Page, mode: string, lastTick?: number) {
  const { seed, options, moves, ticks } = recording(`snake-${mode}`);
  const cabinet = await openStopped(page, `snake/?seed=${seed}&${new URLSearchParams(options)}`);
  await page.keyboard.press("Space");
  const inputs = timedInputs(moves).filter(({ tick }) => tick < (lastTick ?? ticks));
  await perform(page, inputs, lastTick ?? ticks, (turn) => page.keyboard.press(ARROWS[turn]));
  return cabinet;
}

// The snake starts at (5, 10), heading right. Seed 1 puts the first apple at (5, 16).
test("eats by keys, turns twice inside one step, and ends at the wall", async ({ page }) => {
  const cabinet = await openStopped(page, "snake/?seed=1");
  await page.keyboard.press("Space");
  await page.keyboard.press("ArrowDown");
  await advance(page, 6.5 * STEP_MS);
  await expect(cabinet).toHaveAttribute("data-score", "10");
  await expect(figure(page, "figures", "Length")).toHaveText("4");
  await page.keyboard.press("a");
  await page.keyboard.press("w");
  await advance(page, 17 * STEP_MS);
  await expect(cabinet).toHaveAttribute("data-status", "playing");
  await advance(page, 2 * STEP_MS);
  await expect(cabinet).toHaveAttribute("data-status", "lost");
});

test("with wrap-around no edge ends the game", async ({ page }) => {
  const cabinet = await openStopped(page, "snake/?seed=1&edges=wrap");
  await page.keyboard.press("Enter");
  await advance(page, 45 * STEP_MS);
  await expect(cabinet).toHaveAttribute("data-status", "playing");
});

for (const [mode, status, score, length, title] of [
  ["maze", "lost", "80", "11/72", "Crashed"],
  ["portals", "lost", "60", "9/392", "Crashed"],
  ["portal-maze", "won", "690", "72/72", "You covered half the board"],
]) {
  test(`the recorded run of ${mode} ends as it does natively`, async ({ page }) => {
    const cabinet = await playRecording(page, mode);
    await expect(cabinet).toHaveAttribute("data-status", status);
    await expect(cabinet).toHaveAttribute("data-score", score);
    await page.clock.resume();
    await expect(page.locator(".result")).toContainText(title);
    await expect(figure(page, "facts", "Length")).toHaveText(length);
    if (status === "won") await expectAccessible(page);
  });
}

test("a run through portals comes back after a reload", async ({ page }) => {
  const cabinet = await playRecording(page, "portals", 200);
  await page.keyboard.press("p");
  const score = (await cabinet.getAttribute("data-score"))!;
  expect(Number(score)).toBeGreaterThan(0);
  await page.clock.resume();
  await page.reload();
  await playable(page);
  await expect(cabinet).toHaveAttribute("data-status", "paused");
  await expect(cabinet).toHaveAttribute("data-score", score);
});

test("a player who knows the game is told a new mode's rule, once", async ({ page }) => {
  const cabinet = await openStopped(page, "snake/");
  const cue = page.locator(".cue");
  for (const [mode, goal] of [["Classic", "Eat apples"], ["Portals", "come out at its twin"], ["Maze", "adds a bit of wall"]]) {
    await chooseOption(page, mode);
    await expect(cue).toContainText(goal);
    // A portal can lie between the snake and the wall.
    for (const key of ["ArrowUp", "ArrowRight", "ArrowUp", "ArrowRight"]) {
      if (await isOver(page)) break;
      await page.keyboard.press(key);
      await advance(page, 2000);
    }
    await expect(cabinet).toHaveAttribute("data-status", "lost");
  }
  await page.getByRole("button", { name: "New game" }).first().click();
  await expect(cabinet).toHaveAttribute("data-status", "ready");
  await expect(page.locator(".mode")).toHaveText("Maze");
  await expect(cue).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the options combine, and their name fits the bar", async ({ page }) => {
    await openGame(page, "snake/");
    for (const name of ["Portals", "Small"]) await chooseOption(page, name);
    const name = page.locator(".mode").getByText("Portals · Small", { exact: true });
    expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    await expect(figure(page, "figures", "Length")).toHaveText("3/72");
    await expectAccessible(page);
  });

  test("a tap starts, and swipes and the pad steer", async ({ page, touch }) => {
    const cabinet = await openStopped(page, "snake/?seed=1");
    await touch.tap(page.locator("canvas"));
    await expect(cabinet).toHaveAttribute("data-status", "playing");
    await touch.swipe(page.locator("canvas"), "down");
    await advance(page, 2 * STEP_MS);
    await touch.tap(page.getByRole("button", { name: "Left" }));
    await advance(page, 8 * STEP_MS);
    await expect(cabinet).toHaveAttribute("data-status", "lost");
    expect((await savedGame(page, "snake:seed=1"))?.moves).toMatch(/^\d+:D \d+:L$/);
  });
});

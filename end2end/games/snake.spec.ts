import { expect, PHONE, test } from "../support";
import { advance, openStopped } from "../support/runs";
import { figure, savedGame } from "../support/watch";

const STEP_MS = 150;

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

test.describe("on a phone", () => {
  test.use(PHONE);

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

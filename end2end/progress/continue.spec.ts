// Every game in progress can be found, and no single tap destroys one. `cabinet/catalog.spec.ts` tries each game.
import { GAMES } from "../players";
import twenty48 from "../players/2048";
import { chooseOption, expect, expectAccessible, openGame, PHONE, playable, pointIn, test, type Page } from "../support";
import { cellLabels, figure, savedGame } from "../support/watch";

const PUZZLE = "..3.5..2..9...4..3......8.7....3.24.23.....76.54.7....1.2......7..2...8..6..8.1..";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const unfinished = (page: Page) => page.getByRole("region", { name: "Continue" }).getByRole("link");

test("Continue lists own games, dailies and pasted puzzles, newest first, and discards one when asked", async ({ page }) => {
  await openGame(page, "2048/");
  await twenty48.move(page);
  await chooseOption(page, "5×5");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  await openGame(page, "wordle/?daily=2026-03-09");
  await GAMES.find(({ id }) => id === "wordle")!.move(page);
  await openGame(page, `sudoku/?puzzle=${PUZZLE}`);
  await GAMES.find(({ id }) => id === "sudoku")!.move(page);
  await page.getByRole("link", { name: "All games" }).click();
  await expect(unfinished(page)).toHaveText([
    /Sudoku Pasted puzzle 1 move/,
    /Wordle Daily · 9 March 2026 1 move/,
    /2048 5×5 \d move/,
    /2048 4×4 \d move/,
  ]);
  await expectAccessible(page);

  await button(page, "Discard").first().click();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Discard" }).click();
  await expect(unfinished(page)).toHaveCount(3);
  await unfinished(page).last().click();
  await playable(page);
  await expect(page).toHaveURL(/\/2048\/$/);
  await expect(page.getByRole("gridcell")).toHaveCount(16);
});

test("the option that is selected already does nothing", async ({ page }) => {
  await openGame(page, "2048/");
  await twenty48.move(page);
  const cells = await cellLabels(page);
  await chooseOption(page, "4×4");
  await page.reload();
  await playable(page);
  expect(await cellLabels(page)).toEqual(cells);
});

test("a Sudoku that was only studied keeps its clock", async ({ page }) => {
  await page.clock.install();
  await openGame(page, "sudoku/?seed=1");
  await page.clock.runFor(65_000);
  await page.reload();
  await expect(figure(page, "figures", "Time")).toHaveText(/^1:\d\d$/);
});

test("Tetris resumes, paused, after its tab has crashed", async ({ page, context }) => {
  await openGame(page, "tetris/");
  for (const key of ["Space", "Space", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  const score = Number(await page.locator("[data-game]").getAttribute("data-score"));
  await expect.poll(async () => (await savedGame(page, "tetris"))?.ticks).toBeGreaterThan(300);
  await Promise.all([page.waitForEvent("crash"), page.goto("chrome://crash").catch(() => undefined)]);
  const cabinet = await openGame(await context.newPage(), "tetris/");
  await expect(cabinet).toHaveAttribute("data-status", "paused");
  expect(Number(await cabinet.getAttribute("data-score"))).toBeGreaterThanOrEqual(score);
});

for (const viewport of [{ width: 810, height: 1080 }, PHONE.viewport]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("the second tap of a double tap neither answers a question nor closes it", async ({ page, touch }) => {
      await page.goto("settings/");
      await button(page, "Dark").click();
      await button(page, "Erase all data").click();
      const answer = await pointIn(button(page, "Erase"), 0.5, 0.5);
      await page.keyboard.press("Escape");
      for (const second of [answer, { x: 4, y: 4 }]) {
        await touch.tap(await pointIn(button(page, "Erase all data"), 0.5, 0.5));
        await touch.tap(second);
        await expect(page.getByRole("dialog", { name: "Erase all data?" })).toBeVisible();
        await button(page, "Cancel").click();
      }
      await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    });
  });
}

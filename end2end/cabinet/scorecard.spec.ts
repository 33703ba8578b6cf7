// The pace, the moves and the bests, beside the board of a wide screen. `catalog.spec.ts` has what holds for every game.
import { importBackup } from "../arcade/stored";
import { expect, expectAccessible, openGame, PHONE, test, VIEWPORTS, type Page } from "../support";

const part = (page: Page, name: string) => page.locator(".scorecard").getByRole("region", { name });
const rows = (page: Page, name: string) => part(page, name).getByRole("listitem");

test.use({ viewport: VIEWPORTS[3], contextOptions: { reducedMotion: "reduce" } });

test("the moves follow undo, keep the stock's secrets, and hide in a pause", async ({ page }) => {
  await openGame(page, "solitaire/?seed=7");
  await expect(part(page, "Your bests")).toContainText("Your first win will take it.");
  for (const key of "dwdwdwdwdw") await page.keyboard.press(key);
  await expect(rows(page, "Moves").first()).toHaveText("6 Ato its foundation");
  await expect(rows(page, "Moves").getByRole("img")).toHaveAccessibleName("ace of spades");
  await expect(part(page, "Pace")).toContainText("1 of 52 cards home");
  await page.keyboard.press("Control+z");
  await expect(rows(page, "Moves")).toHaveText(["5 Draw", "4 Draw", "3 Draw", "2 Draw", "1 Draw"]);
  for (let draw = 0; draw < 15; draw++) await page.keyboard.press("d");
  await expect(rows(page, "Moves").first()).toHaveText("20 Draw");
  await expect(rows(page, "Moves")).toHaveCount(16);
  await page.keyboard.press("p");
  await expect(rows(page, "Moves")).toHaveCount(0);
  await page.setViewportSize(PHONE.viewport);
  await expect(page.locator(".scorecard")).toBeEmpty();
});

test("the game in hand stands among the bests, until it has help", async ({ page }) => {
  await importBackup(page);
  await openGame(page, "sudoku/?seed=7&level=hard");
  await expect(part(page, "Pace")).toContainText("6:40 to beat");
  await expect(rows(page, "Your bests")).toHaveText([/^1 6:40.0 8 March/, /^2 8:20.0 7 March/, "3 Still open"]);
  await expect(part(page, "Your bests")).toContainText("75% won");
  await page.getByRole("gridcell", { name: /^empty/ }).first().click();
  await page.keyboard.press("4");
  await expect(part(page, "Pace")).toContainText(/1 of 55 cells filled6:\d\d left to match your best/);
  await expect(rows(page, "Your bests")).toHaveText([/^1 0:\d\d If you won now/, /^2 6:40.0/, /^3 8:20.0/]);
  await expectAccessible(page);
  await page.keyboard.press("h");
  await expect(rows(page, "Your bests").first()).toHaveText(/^1 6:40.0/);
});

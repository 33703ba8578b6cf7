// On a phone, upright or on its side, nothing overlaps, is cut or is too small to read, and New game lies apart.
import { openReview } from "../coach/review";
import { openLesson } from "../learn/lesson";
import { GAMES } from "../players";
import { expect, openGame, PHONE, test, type Page } from "../support";
import { crowding, smallPrint } from "../support/layout";

const SCREENS = [[360, 640], [844, 390], [667, 340], [568, 320]];

/** The options that give a game its longest name, its most figures or its most buttons. */
const FULLEST: Record<string, string> = {
  "2048": "size=3",
  "brick-breaker": "level=12",
  gomoku: "level=medium&clock=rapid",
  minesweeper: "level=intermediate",
  snake: "mode=portal-maze&size=large&speed=fast&apples=3&edges=wrap",
  solitaire: "draw=3&scoring=vegas",
  tetris: "mode=zen",
  "whack-a-mole": "mode=endless&pace=gentle",
};

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function expectRoomy(page: Page, state: string): Promise<void> {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    expect.soft([...(await crowding(page)), ...(await smallPrint(page))], `${state} at ${width}×${height}`).toEqual([]);
  }
}

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

for (const { id, realTime } of GAMES) {
  test(`${id}: has room for a cue, a hint and a challenge on every phone`, async ({ page }) => {
    await openGame(page, `${id}/?seed=7`);
    await expect(page.locator(".titles")).toContainText("Game #7");
    await expect(page.locator(".cue")).toBeVisible();
    await expectRoomy(page, "a first visit");

    if (!realTime && id !== "wordle") {
      await button(page, "Hint").tap();
      await expect(page.getByText("This game counts as assisted.")).toBeVisible();
      await expectRoomy(page, "a hint");
    }

    await openGame(page, `${id}/?seed=8&beat=won-4&${FULLEST[id] ?? ""}`);
    await expect(page.locator(".challenged")).toBeVisible();
    await expectRoomy(page, "a challenge");
  });
}

test("Sudoku's full pencil, a lesson, a review and a replay have room on every phone", async ({ page }) => {
  await openGame(page, "sudoku/?seed=7");
  await button(page, "More").tap();
  await expectRoomy(page, "the full pencil");
  for (const lesson of ["sudoku/?lesson=rules", "tetris/?lesson=taps", "minesweeper/?lesson=1-1", "gomoku/?lesson=five"]) {
    await openLesson(page, lesson);
    await expectRoomy(page, lesson);
  }
  await openReview(page, "minesweeper", "...../...../.*.*./*....@0,0", "o0 o18 o15");
  await expectRoomy(page, "a review");
  await button(page, "Try it from here").tap();
  await expectRoomy(page, "practice");
  await openGame(page, "minesweeper/?replay=last");
  await expect(button(page, "Stop watching")).toBeVisible();
  await expectRoomy(page, "a replay");
});

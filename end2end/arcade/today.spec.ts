import { readFileSync } from "node:fs";
import { expect, expectAccessible, openGame, type Page, playable, test, VIEWPORTS } from "../support";
import { figure, importBackup, stored } from "./stored";

/** Four results of 9 March 2026, from Ana. */
const DAY_LINK = readFileSync(new URL("../../tests/fixtures/day-link.txt", import.meta.url), "utf8").trim();
const RARE_LETTERS = "zqxjvkwfybg";

test.use({ timezoneId: "America/New_York" });

async function finish(page: Page, game: string, keys: string): Promise<void> {
  await page.locator(`[data-game=${game}][data-status]`).waitFor();
  await page.keyboard.type(keys);
  await page.locator(".result:not(.deaf)").waitFor();
}

test("a first visit offers four short dailies first, and every other", async ({ page }) => {
  await page.goto("./");
  const games = await page.locator(".game-card").count();
  await page.getByRole("link", { name: "Today’s puzzles 4 to play" }).click();
  await expect(page.locator(".day-sheet .ticket b")).toHaveText(["Wordle", "Hangman", "Snake", "Whack-a-Mole"]);
  await expect(page.locator(".ticket[data-state=open]")).toHaveCount(games);
  await expect(page.getByText("Finish any one to start a streak")).toBeVisible();
  await page.getByRole("link", { name: "Snake Play" }).click();
  await expect(await playable(page)).toContainText("Daily");
  await page.getByRole("link", { name: "Today", exact: true }).click();
  await page.locator(".day-sheet").waitFor();
  await page.goBack();
  await page.locator(".game-card", { hasText: "Wordle" }).click();
  await expect((await playable(page)).getByRole("link", { name: "All games" })).toBeVisible();
});

test("a daily leads to the hub as well as to its day", async ({ page }) => {
  const cabinet = await openGame(page, "snake/?daily");
  await expect(cabinet.getByRole("link", { name: "Today", exact: true })).toBeVisible();
  await cabinet.getByRole("link", { name: "All games" }).click();
  await expect(page.locator(".today-strip")).toBeVisible();
});

test("a chosen set is played through by Next daily, and celebrated once", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-09T12:00-04:00");
  await page.goto("daily/");
  await page.getByRole("button", { name: "Choose" }).click();
  for (const name of ["Snake", "Whack-a-Mole"]) await page.getByRole("checkbox", { name }).press("Space");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Wordle Play" }).click();
  await finish(page, "wordle", "ravel\n");
  await page.keyboard.press("Enter");
  await page.locator("[data-game=hangman][data-status]").waitFor();
  await page.goBack();
  await expect(page.getByText("1 of 2 done")).toBeVisible();

  await page.getByRole("link", { name: "Hangman Play" }).click();
  await expect(page).toHaveURL(/hangman/);
  await finish(page, "hangman", RARE_LETTERS);
  await page.getByRole("link", { name: "See your day" }).click();
  await expect(page.locator(".day-sheet.celebrating")).toContainText("All 2 done");
  await expectAccessible(page);
  await page.getByRole("link", { name: "All games" }).press("Enter");
  await expect(page.locator(".today-strip")).toContainText("All done!");
  await expect(page.locator(".celebrating")).toHaveCount(0);
});

test("a set that is first seen through a friend’s link is celebrated there", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-09T12:00-04:00");
  await page.goto("daily/");
  await page.getByRole("button", { name: "Choose" }).click();
  for (const name of ["Hangman", "Snake", "Whack-a-Mole"]) await page.getByRole("checkbox", { name }).press("Space");
  await openGame(page, "wordle/?daily");
  await finish(page, "wordle", "ravel\n");
  await page.goto(DAY_LINK);
  await expect(page).toHaveURL(/daily\/$/);
  await expect(page.locator(".day-sheet.celebrating")).toBeVisible();
});

test("another try at a daily is compared as such, beside the result that stands", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-09T12:00-04:00");
  await openGame(page, "snake/?daily=2026-03-09&beat=lost-90#from=Bo&by=48213");
  await finish(page, "snake", " ");
  await expect(page.locator(".comparison")).toContainText("You 0");
  await expect(page.locator(".standings")).toHaveCount(0);
  await page.getByRole("button", { name: "Same again" }).click();
  await expect(page.locator("[data-game]")).toContainText("Another try");
  await finish(page, "snake", " w");
  await expect(page.locator(".comparison")).toContainText("This try 0");
  await expect(page.locator(".standings li")).toHaveText(["1 Bo 90", "2 You 0"]);
});

test("friends’ days stand beside the player’s, to be beaten", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-09T12:00-04:00");
  await openGame(page, "wordle/?daily=2026-03-09&beat=won-1#from=Bo&by=48213");
  await expect.poll(() => stored(page)).toHaveProperty(["friends:wordle"]);
  await page.goto(DAY_LINK.slice(0, -5));
  await expect(page.getByText("these results are missing: Snake.")).toBeVisible();
  await page.goto(DAY_LINK);
  const theirs = (game: string) => page.locator(".tickets > li", { hasText: game }).locator(".theirs li");
  await expect(theirs("Snake")).toHaveText("Ana 90 points");
  await expect(theirs("Sudoku")).toHaveText("Ana 6:35.4 assisted");

  await page.getByRole("link", { name: "Wordle Play" }).click();
  await finish(page, "wordle", "crane\nravel\n");
  await expect(page.locator(".comparison")).toContainText("Bo wins by 1 guess.");
  await page.getByRole("link", { name: "Today", exact: true }).click();
  await expect(theirs("Wordle")).toHaveText(["Ana 3 guesses You’re ahead", "Bo 1 guess Ahead of you"]);
  await expect(page.locator(".day-score")).toHaveText(["You lead 1–0 · 3 to play", /Bo. leads 1–0/]);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Remove Ana" }).press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).press("Enter");
  await page.reload();
  await expect(page.locator(".theirs li")).toHaveText(["Bo 1 guess Ahead of you"]);
});

test("the streak crosses a change to summer time, and an open page sees the days pass", async ({ page }) => {
  await page.clock.install({ time: new Date("2026-03-09T23:50:00-04:00") });
  await importBackup(page);
  await page.goto("./");
  await expect(page.locator(".today-strip")).toContainText(/2 of 4 done.*3 day streak/);
  await page.locator(".today-strip").click();
  await expect(page.getByRole("link", { name: "Wordle 4 guesses" })).toBeVisible();
  await expect(page.getByText(/New puzzles in (9|10) min/)).toBeVisible();

  await page.clock.fastForward("11:00");
  await expect(page.getByRole("heading", { name: "10 March 2026" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Wordle Play" })).toBeVisible();
  await expect(page.locator(".day-streak")).toHaveText("3 day streak best 3");
  await page.clock.fastForward("24:00:00");
  await expect(page.locator(".day-streak")).toHaveText("0 day streak best 3");
});

test.describe("with a few days played", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: new Date("2026-03-09T12:00:00-04:00") });
    await importBackup(page);
  });

  test("one text shares the day", async ({ page, baseURL }) => {
    await page.goto("daily/");
    await page.getByRole("button", { name: "Share" }).click();
    const lines = (await page.getByRole("dialog").getByRole("textbox").inputValue()).split("\n");
    expect(lines[0]).toBe("Freeplay, 9 March 2026");
    expect(lines[1]).toMatch(/^2 of 4 dailies, 3 days in a row$/);
    expect(lines.slice(2, -1).sort()).toEqual(["🟩 Snake: 120 points", "🟩 Wordle: 4 guesses"]);
    expect(lines.at(-1)).toContain(`${baseURL}daily/?day=2026-03-09#`);
    await page.goto(lines.at(-1)!);
    await expect(page.getByText("This link has your own results.")).toBeVisible();
  });

  test("the calendar opens past days by keyboard, and no future one", async ({ page }) => {
    await page.goto("daily/?day=2026-03-10");
    await expect(page.getByRole("status").filter({ hasText: "day=2026-03-10" })).toBeVisible();
    await expect(page.locator(".month a")).toHaveCount(9);
    await page.getByRole("button", { name: "Previous month" }).press("Enter");
    await expect(page.getByRole("heading", { name: "February 2026" })).toBeVisible();
    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: /^5 January 2026/ }).press("Enter");
    await page.getByRole("link", { name: "Snake Play" }).click();
    await expect(await playable(page)).toContainText("Daily · 5 January 2026");
  });

  test("the records page ranks assisted results apart, mode by mode", async ({ page }) => {
    await page.goto("stats/");
    await page.getByRole("button", { name: /^Sudoku/ }).click();
    await page.getByRole("button", { name: "Hard" }).click();
    await expect(figure(page, "Played")).toHaveText("4");
    await expect(figure(page, "Won")).toHaveText("3 75%");
    await expect(page.getByRole("list", { name: "Top ten", exact: true }).getByRole("listitem")).toHaveText([
      "6:40.0 8 March 2026",
      "8:20.0 7 March 2026",
    ]);
    await expect(page.getByRole("list", { name: "Top ten, assisted" })).toHaveText("5:00.0 8 March 2026");
    await expect(page.getByRole("img", { name: /^Played on 3 days/ })).toBeVisible();
    await page.getByRole("button", { name: "Easy" }).click();
    await expect(figure(page, "Best")).toHaveText("2:00.0");
  });

  for (const address of ["daily/", "stats/?game=wordle"]) {
    test(`${address} is accessible, and never scrolls sideways`, async ({ page }) => {
      await page.goto(address);
      await page.locator(".turner").first().waitFor();
      await expectAccessible(page);
      const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      for (const fontSize of ["100%", "200%"]) {
        await page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
        for (const viewport of VIEWPORTS) {
          await page.setViewportSize(viewport);
          expect(await overflow(), `${viewport.width} px, ${fontSize} text`).toBeLessThanOrEqual(0);
        }
      }
    });
  }
});

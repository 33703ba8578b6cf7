import { expect, expectAccessible, playable, test, VIEWPORTS } from "../support";
import { figure, importBackup } from "./stored";

test.use({ timezoneId: "America/New_York" });

test("a first visit offers every daily", async ({ page }) => {
  await page.goto("./");
  const games = await page.locator(".game-card").count();
  await page.getByRole("link", { name: "Today’s puzzles" }).click();
  await expect(page.locator(".ticket[data-state=open]")).toHaveCount(games);
  await expect(page.getByText("Finish any one to start a streak")).toBeVisible();
  await page.getByRole("link", { name: "Snake Play" }).click();
  await expect(await playable(page)).toContainText("Daily");
});

test("the streak crosses a change to summer time, and an open page sees the days pass", async ({ page }) => {
  await page.clock.install({ time: new Date("2026-03-09T23:50:00-04:00") });
  await importBackup(page);
  await page.goto("./");
  await expect(page.locator(".today-strip")).toContainText(/2 of \d+ done\s*3 day streak/);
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
    expect(lines[1]).toMatch(/^2 of \d+ dailies, 3 days in a row$/);
    expect(lines.slice(2, -1).sort()).toEqual(["🟩 Snake: 120 points", "🟩 Wordle: 4 guesses"]);
    expect(lines.at(-1)).toBe(`${baseURL}daily/`);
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

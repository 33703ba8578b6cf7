import type { Page } from "@playwright/test";
import { expect, expectAccessible, openGame, playable, test } from "../support";
import { figure } from "../support/watch";
import { guess, pressOnResult } from "../support/words";
import { stored } from "./stored";

/** Wordle's answers of March 2026, by the day of the month. */
const WORDS: Record<number, string> = { 8: "smith", 9: "ravel", 10: "nurse" };

const heading = (page: Page) => page.locator(".titles");
const streak = (page: Page) => figure(page, "facts", "Streak");

async function openAt(page: Page, time: string, address = "wordle/"): Promise<void> {
  await page.clock.setFixedTime(time);
  await openGame(page, address);
}

async function win(page: Page, day: number): Promise<void> {
  await expect(heading(page)).toContainText(`${day} March 2026`);
  await guess(page, WORDS[day]);
  await expect(page.locator("[data-game]")).toHaveAttribute("data-status", "won");
}

test.describe("in New York, where 8 March 2026 has 23 hours", () => {
  test.use({ timezoneId: "America/New_York" });

  test("8, 9 and 10 March are three days in a row", async ({ page }) => {
    await openAt(page, "2026-03-08T00:30-05:00");
    await win(page, 8);
    await expect(page.getByRole("timer")).toHaveText("22:30:00");
    await openAt(page, "2026-03-09T00:10-04:00");
    await win(page, 9);
    await openAt(page, "2026-03-10T23:50-04:00");
    await win(page, 10);
    await expect(streak(page)).toHaveText("3");
  });

  test("win, abandon, win is a streak of one, and going back does not mend it", async ({ page }) => {
    await openAt(page, "2026-03-08T12:00-04:00");
    await win(page, 8);
    await openAt(page, "2026-03-09T12:00-04:00");
    await guess(page, "crane");
    await openAt(page, "2026-03-10T12:00-04:00");
    await win(page, 10);
    await expect(streak(page)).toHaveText("1");

    await page.getByRole("button", { name: "Modes" }).click();
    await page.getByLabel("Play a past day").fill("2026-03-09");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    await expect(page.getByRole("gridcell").first()).toHaveAccessibleName("C, absent");
    await win(page, 9);
    await expect(figure(page, "facts", "Played")).toHaveText("3");
    await expect(streak(page)).toHaveText("1");

    await page.getByRole("link", { name: "Today", exact: true }).click();
    await expect(page.locator(".day-title")).toContainText("9 March 2026");
    const late = page.getByRole("link", { name: "9 March 2026, 1 daily done, played late" });
    await expect(late).toHaveCSS("border-style", "dashed");
    await expect(late.locator(".dots i")).toHaveCount(1);
    await expect(page.getByRole("link", { name: "kept the streak" })).toHaveText(["8", "10"]);
  });

  test("tomorrow’s daily from a friend joins the streak only tomorrow", async ({ page }) => {
    await openAt(page, "2026-03-09T20:00-04:00", "wordle/?daily=2026-03-10&beat=won-4#from=Ana&by=48213");
    await guess(page, "crane");
    await expect.poll(() => stored(page)).toHaveProperty(["friends:wordle"]);
    await page.goto("./");
    await page.getByRole("link", { name: "Continue Wordle" }).click();
    await playable(page);
    await win(page, 10);
    await expect(streak(page)).toHaveText("0");
    await pressOnResult(page, "Review");
    await page.getByRole("button", { name: "Close review" }).click();
    await expect(heading(page)).toContainText("10 March 2026");
    await page.getByRole("link", { name: "See your day" }).click();
    await expect(page.locator(".theirs li")).toHaveText("Ana 4 guesses You’re ahead");
    await expect(page.getByRole("link", { name: "10 March 2026, 1 daily done, played early" })).toBeVisible();
    await expect(page.locator(".day-streak")).toHaveText("0 day streak");
    await expectAccessible(page);
    await page.clock.setFixedTime("2026-03-10T08:00-04:00");
    await page.reload();
    await expect(page.locator(".day-streak")).toHaveText("1 day streak best 1");
  });

  test("a game begun at 23:59 and won at 00:01 counts for the first day", async ({ page }) => {
    await page.clock.install({ time: "2026-03-08T23:59-04:00" });
    await openGame(page, "wordle/");
    await guess(page, "crane");
    await page.clock.fastForward("02:00");
    await win(page, 8);
    await expect(streak(page)).toHaveText("1");

    await page.getByRole("button", { name: "Play it" }).click();
    await expect(heading(page)).toContainText("9 March 2026");
    await playable(page);
    await expect(page.getByRole("gridcell").first()).toHaveAccessibleName("empty");
    await win(page, 9);
    await expect(streak(page)).toHaveText("2");
  });

  test("a clock set back loses no result", async ({ page }) => {
    await openAt(page, "2026-03-10T08:00-04:00");
    await win(page, 10);
    await openAt(page, "2026-03-09T22:00-04:00");
    await win(page, 9);
    await openAt(page, "2026-03-10T08:00-04:00");
    await expect(page.locator("[data-game]")).toHaveAttribute("data-status", "won");
    await expect(streak(page)).toHaveText("2");
  });
});

for (const [timezoneId, offset] of [
  ["America/Chicago", "-05:00"],
  ["Asia/Kathmandu", "+05:45"],
  ["Pacific/Kiritimati", "+14:00"],
  ["Pacific/Pago_Pago", "-11:00"],
]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("09:00 and 23:00 have one word and one result", async ({ page }) => {
      await openAt(page, `2026-03-09T09:00${offset}`);
      await win(page, 9);
      await openAt(page, `2026-03-09T23:00${offset}`);
      await expect(page.getByRole("region", { name: "Result" })).toContainText("RAVEL");
      await expect(figure(page, "facts", "Played")).toHaveText("1");
      await expect(page.getByRole("timer")).toHaveText("01:00:00");
    });
  });
}

test.describe("in Havana, where 8 March 2026 has no midnight", () => {
  test.use({ timezoneId: "America/Havana" });

  test("a page that wakes from sleep notices the new day", async ({ page }) => {
    await openAt(page, "2026-03-07T23:30-05:00", "hangman/?daily");
    await expect(heading(page)).toContainText("7 March 2026");
    await page.clock.setFixedTime("2026-03-08T01:00-04:00");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.getByRole("button", { name: "Play it" }).click();
    await expect(heading(page)).toContainText("8 March 2026");
  });
});

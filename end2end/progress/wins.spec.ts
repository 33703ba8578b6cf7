// How an ending is cheered. src/components/merit.rs has the grades.
import { expect, expectAccessible, openGame, test, type Page } from "../support";
import { expectWholeCard } from "../support/card";
import { openStopped } from "../support/runs";
import { savedGame } from "../support/watch";
import { guess, pressOnResult } from "../support/words";

const card = (page: Page) => page.getByRole("region", { name: "Result" });
const burst = (page: Page) => page.locator(".burst");

/** Under a stopped clock, which then holds the burst where it is. */
async function awaitCard(page: Page): Promise<void> {
  await expect(page.locator("[data-game]")).toHaveAttribute("data-status", "won");
  await page.clock.runFor(1500);
}

test("a win bursts into the game's pieces once, and a beaten best into more", async ({ page }) => {
  await openStopped(page, "wordle/?seed=1");
  await guess(page, "crane", "books", "stray", "spray");
  await awaitCard(page);
  await expect(card(page)).toHaveAttribute("data-grade", "win");
  await expect(burst(page).locator("text")).toHaveText([..."SPRAY".repeat(4)]);
  await expect(burst(page)).toHaveCSS("pointer-events", "none");
  await expect(card(page).locator(".medal")).toHaveCount(0);
  await page.clock.runFor(4000);
  await expect(burst(page)).toHaveCount(0);
  await pressOnResult(page, "Dismiss result");
  await page.getByRole("button", { name: "Result", exact: true }).click();
  await expect(card(page)).not.toHaveClass(/fresh/);

  await openGame(page, "wordle/?seed=2");
  await guess(page, "books", "cards");
  await expect.poll(() => savedGame(page, "wordle:seed=2")).not.toBeNull();
  await guess(page, (await savedGame(page, "wordle:seed=2"))!.deal.toLowerCase());
  await awaitCard(page);
  await expect(card(page)).toHaveClass(/fresh/);
  await expect(burst(page).locator("i")).toHaveCount(60);
  await page.reload();
  await expect(card(page)).toHaveAttribute("data-grade", "great");
  await expect(card(page)).toContainText("New best, was 4 guesses");
  await expect(card(page).locator(".medal")).toBeVisible();
  await expect(card(page)).not.toHaveClass(/fresh/);
});

test("with reduced motion the pieces lie still, and they go with the card", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openStopped(page, "hangman/?seed=1");
  await page.keyboard.type("submarine");
  await awaitCard(page);
  await expect(burst(page).locator("i")).toHaveCount(10);
  await expect(burst(page).locator("i").first()).toHaveCSS("animation-name", "none");
  await page.clock.runFor(600);
  await pressOnResult(page, "Play again");
  await expect(burst(page)).toHaveCount(0);
});

test("a card with a comparison never scrolls on a phone, and keeps its figures on its back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openGame(page, "wordle/?seed=1&beat=won-4#from=Bo&by=48213");
  await guess(page, "crane", "stray", "spray");
  await expect(page.locator(".comparison")).toContainText("You beat Bo");
  await expectWholeCard(page);
  await pressOnResult(page, "Details");
  await expect(page.locator(".wordle-histogram")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await pressOnResult(page, "Back");
  await expect(page.locator(".comparison")).toBeInViewport({ ratio: 1 });
});

// Storage that is blocked, full, damaged or shared between tabs.
import twenty48 from "../players/2048";
import { expect, openGame, playable, test, type Page } from "../support";
import { cellLabels, figure, savedGame, storedText } from "../support/watch";

const notices = (page: Page) => page.locator(".notices").getByRole("status");

test("with storage blocked the game plays, with one notice, and lasts for the visit", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await openGame(page, "2048/");
  await twenty48.move(page);
  await expect(notices(page)).toHaveText([/blocks storage/]);
  const cells = await cellLabels(page);
  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: /^2048.*Continue/ }).click();
  await playable(page);
  expect(await cellLabels(page)).toEqual(cells);
});

test("with storage full the game plays, with one notice, and the old save is intact", async ({ page }) => {
  await openGame(page, "2048/");
  await twenty48.move(page);
  const [saved, cells] = [await savedGame(page, "2048"), await cellLabels(page)];
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await twenty48.move(page);
  expect(await cellLabels(page)).not.toEqual(cells);
  await expect(notices(page)).toHaveText([/Storage is full/]);
  expect(await savedGame(page, "2048")).toEqual(saved);
});

for (const [name, cause, spoil] of [
  ["cut short", "damaged", (text: string) => text.slice(0, 40)],
  ["not JSON", "damaged", () => "<html>"],
  ["against the rules", "damaged", (text: string) => text.replace('"moves":"', '"moves":"K ')],
  ["newer", "newer version", (text: string) => text.replace('"version":2', '"version":3')],
] as const) {
  test(`a save that is ${name} is set aside, and all else is kept`, async ({ page }) => {
    await openGame(page, "2048/");
    await twenty48.move(page);
    await page.getByRole("button", { name: "Mute" }).click();
    await page.goto("settings/");
    const key = `game:2048:${(await savedGame(page, "2048"))!.notes.attempt}`;
    const spoilt = spoil((await storedText(page, key))!);
    await page.evaluate(([name, text]) => localStorage.setItem(`freeplay:${name}`, text), [key, spoilt]);
    await openGame(page, "2048/");
    await expect(notices(page)).toHaveText([new RegExp(cause)]);
    await twenty48.move(page);
    expect(await storedText(page, `aside:${key}:1`)).toBe(spoilt);
    await expect(page.getByRole("button", { name: "Mute" })).toHaveAttribute("aria-pressed", "true");
  });
}

test("a stale tab that ends lower keeps the other tab's best, and both games count", async ({ page, context }) => {
  await openGame(page, "2048/?seed=1");
  await twenty48.move(page);
  const stale = await context.newPage();
  await openGame(stale, "2048/?seed=2");
  await twenty48.finish(page);
  const high = (await page.locator("[data-game]").getAttribute("data-score"))!;

  await stale.keyboard.type("asdw".repeat(3));
  await stale.getByRole("link", { name: "All games" }).click();
  await expect(stale.getByRole("link", { name: /^2048/ })).toContainText(`Best ${high}`);
  await stale.goto("stats/");
  await expect(stale.locator("dt", { hasText: /^Played$/ }).first().locator("+ dd")).toHaveText("2");
});

test("a score reached before leaving counts", async ({ page }) => {
  const cabinet = await openGame(page, "2048/?seed=1");
  await page.keyboard.type("asdw".repeat(4));
  const score = (await cabinet.getAttribute("data-score"))!;
  await openGame(page, "2048/?seed=2");
  await expect(figure(page, "figures", "Best")).toHaveText(score);
});

test("a panic shows a message, and its button reloads into the same game", async ({ page, problems }) => {
  await openGame(page, "2048/");
  await twenty48.move(page);
  const cells = await cellLabels(page);
  // The router cannot go on when the history refuses it.
  problems.allow(/unreachable|panicked at/);
  await page.evaluate(() => {
    history.pushState = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await page.getByRole("link", { name: "All games" }).click();
  await expect(page.getByRole("alert")).toContainText("hit a bug");
  await page.getByRole("button", { name: "Reload" }).click();
  await playable(page);
  expect(await cellLabels(page)).toEqual(cells);
});

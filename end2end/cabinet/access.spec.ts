// Every game can be seen whole, and used by anyone. `arcade/challenges.spec.ts` judges its result card.
import { GAMES } from "../players";
import { expect, expectAccessible, openGame, openOptions, PHONE, test, VIEWPORTS } from "../support";
import { expectToFitEverywhere, outsiders } from "../support/fit";

// A colour that is still changing has no contrast to judge.
test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const { id, realTime, move } of GAMES) {
  test(`${id}: is accessible in mid-game`, async ({ page }) => {
    await openGame(page, `${id}/?seed=2`);
    await move(page);
    if (realTime) await page.keyboard.press("p");
    else await expect(page.locator("#announcements")).not.toBeEmpty();
    await expectAccessible(page);
  });

  test.describe(() => {
    test.use(PHONE);

    test(`${id}: fits every screen, is accessible by touch with its options, and keeps its controls at 200% text in forced colours`, async ({ page }) => {
      await openGame(page, `${id}/?seed=2`);
      await expectToFitEverywhere(page);
      await page.setViewportSize(PHONE.viewport);
      await expectAccessible(page);
      await openOptions(page);
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await page.emulateMedia({ forcedColors: "active" });
      await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
      await expect.poll(() => outsiders(page, true)).toEqual([]);
      await page.getByRole("button", { name: "How to play" }).tap();
      await expect(page.getByRole("dialog", { name: "How to play" })).toBeVisible();
    });
  });
}

for (const address of ["./", "learn/", "settings/", "no-such-page/"]) {
  test(`${address} is accessible, and does not scroll sideways at 200% text`, async ({ page, problems }) => {
    problems.allow(/404.*no-such-page/);
    await page.setViewportSize(VIEWPORTS[0]);
    await page.goto(address, { waitUntil: "networkidle" });
    await expectAccessible(page);
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(VIEWPORTS[0].width);
  });
}

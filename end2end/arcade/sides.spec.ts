import { expect, expectAccessible, openGame, test } from "../support";

test("a friend's Wordle spoils nothing, and then stands beside one's own", async ({ page, browser, problems }) => {
  await openGame(page, "wordle/?seed=1");
  await page.keyboard.type("books\n");
  await page.locator(".wordle-row.fresh").waitFor();
  await page.keyboard.type("stray\nspray\n");
  await page.getByRole("button", { name: "Share" }).click();
  const link = (await page.getByRole("dialog").getByRole("textbox").inputValue()).split("\n").at(-1) ?? "";

  const profile = await browser.newContext({ viewport: { width: 360, height: 640 }, hasTouch: true });
  await problems.watch(profile);
  const friend = await profile.newPage();
  await openGame(friend, link);
  await friend.keyboard.type("crane\n");
  await friend.locator(".wordle-row.fresh").waitFor();
  const button = friend.getByRole("button", { name: "Side by side" });
  await expect(button).toHaveCount(0);
  expect(await friend.locator("#app").innerHTML()).not.toMatch(/books|stray|spray|"[BKPSY], /i);

  await friend.keyboard.type("spray\n");
  await button.tap();
  const sheet = friend.getByRole("dialog", { name: "Side by side" });
  await expect(sheet.locator("figcaption")).toHaveText(["You 2 guesses, the better result", "Friend 3 guesses"]);
  const [own, theirs] = [sheet.getByRole("img", { name: /^You: CRANE/ }), sheet.getByRole("img", { name: /^Friend/ })];
  await expect(own).toHaveText(/^CRANE\d+SPRAY$/);
  await expect(theirs).toHaveText(/^BOOKS\d+STRAY1SPRAY$/);
  await expect(theirs).toHaveAccessibleName(/STRAY: S correct, R correct, A correct, Y correct; 1 answer left/);
  await expect(sheet.getByRole("row", { name: "Letters tried" }).getByRole("cell")).toHaveText(["8", "9"]);
  await expect(sheet.getByRole("button", { name: "Watch" })).toBeInViewport({ ratio: 1 });
  await expectAccessible(friend);

  await sheet.getByRole("button", { name: "Watch" }).tap();
  await friend.getByRole("slider", { name: "Position in the replay" }).press("End");
  await expect(friend.getByRole("grid", { name: "Guesses" })).toHaveText("BOOKSSTRAYSPRAY");
  await profile.close();
});

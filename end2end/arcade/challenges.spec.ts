import { GAMES } from "../players";
import { expect, expectAccessible, openGame, test, type Page } from "../support";
import { stored } from "./stored";

/** Plays the game at `address` to its end. */
async function finish(page: Page, id: string, address: string) {
  const player = GAMES.find((game) => game.id === id)!;
  if (player.realTime) await page.clock.install();
  const cabinet = await openGame(page, address);
  await player.finish(page);
  await expect(cabinet).toHaveAttribute("data-status", /won|lost|drawn/);
  const save = (await stored(page))[`last:${id}`] ?? "";
  const { seed, options, deal } = JSON.parse(save) as Record<string, unknown>;
  const [status, score] = [await cabinet.getAttribute("data-status"), await cabinet.getAttribute("data-score")];
  return { game: { seed, options, deal }, status: status ?? "", score: score ?? "" };
}

for (const { id } of GAMES) {
  test(`${id}: a friend gets the same game, a replay the same result`, async ({ page, browser, baseURL, problems }) => {
    test.slow();
    const sent = await finish(page, id, `${id}/?seed=1`);
    await page.getByRole("button", { name: "Share" }).click();
    const link = (await page.getByRole("dialog").getByRole("textbox").inputValue()).split("\n").at(-1) ?? "";
    expect(link).toContain(`${baseURL}${id}/?seed=1`);

    await page.goto(`stats/?game=${id}`);
    const before = await stored(page);
    await page.getByRole("link", { name: "Watch last game" }).click();
    const scrubber = page.getByRole("slider", { name: "Position in the replay" });
    await expect(scrubber).toHaveAttribute("max", /^[1-9]/);
    await scrubber.press("End");
    await expect(page.locator("[data-game]")).toHaveAttribute("data-status", sent.status);
    await expect(page.locator("[data-game]")).toHaveAttribute("data-score", sent.score);
    await page.getByRole("link", { name: "All games" }).click();
    expect(await stored(page)).toEqual(before);

    const profile = await browser.newContext();
    await problems.watch(profile);
    const friend = await profile.newPage();
    expect((await finish(friend, id, link)).game).toEqual(sent.game);
    await expect(friend.locator(".challenged")).toContainText(/Beat \d|Win where your friend did not/);
    await expect(friend.locator(".comparison")).toContainText(/You beat your friend|Your friend wins|A dead heat/);
    await profile.close();
  });
}

test("the friend sees what there is to beat, and by how much it was missed", async ({ page }) => {
  const { score } = await finish(page, "snake", "snake/?seed=1&beat=lost-9000-assisted");
  await expect(page.locator(".challenged")).toContainText("Beat 9000 (assisted)");
  await expect(page.locator(".comparison")).toContainText(`Your friend wins by ${9000 - Number(score)}.`);
  await expectAccessible(page);
});

test("a result that makes no sense is named, and the game opens without it", async ({ page }) => {
  const cabinet = await openGame(page, "snake/?seed=1&beat=lots");
  await expect(page.getByRole("status").filter({ hasText: "beat=lots" })).toBeVisible();
  await expect(cabinet).toContainText("Seed 1");
});

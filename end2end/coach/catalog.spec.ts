// What holds for the review of every game that has one.
import { stored } from "../arcade/stored";
import { COACHED, GAMES } from "../players";
import { expect, expectAccessible, openGame, playable, test, VIEWPORTS } from "../support";
import { pressOnResult } from "../support/words";
import { analysed, button, headline, slider, storeLast, trial } from "./review";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const { id, move, finish } of COACHED) {
  test(`${id}: a game is reviewed and tried again, and nothing that is stored changes`, async ({ page }) => {
    test.slow();
    const workers = () => page.workers().filter((worker) => worker.url().includes("coach"));
    const cabinet = await openGame(page, `${id}/?seed=1`);
    await finish(page);
    await expect(cabinet).toHaveAttribute("data-status", /won|lost/);
    expect(workers()).toEqual([]);
    await pressOnResult(page, "Review");
    await analysed(page);
    const before = await stored(page);

    await page.reload();
    await analysed(page);
    await button(page, "Summary").click();
    await expect(headline(page)).toContainText(/Well played|The coach (found|could)/);
    await expect(page.getByRole("img", { name: /^Graph/ }).locator(".standing")).toHaveAttribute("d", /^M0 .*L/);
    await expectAccessible(page);
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    await expect(slider(page)).toHaveValue("1");
    await button(page, "Previous move").click();
    for (const viewport of VIEWPORTS) {
      await page.setViewportSize(viewport);
      for (const part of [page.locator(".stage"), page.locator(".review")]) await expect(part).toBeInViewport({ ratio: 0.99 });
    }

    await button(page, "Try it from here").click();
    await expect(trial(page)).toContainText("Your move");
    await move(page);
    await expect(cabinet).toHaveAttribute("data-status", "playing");
    await expectAccessible(page);
    await button(page, "Try again").click();
    await finish(page);
    await expect(trial(page)).toContainText(/This try is (won|lost)/);
    await page.keyboard.press("Escape");
    await expect(slider(page)).toHaveValue("0");
    expect(await stored(page)).toEqual(before);

    await button(page, "Close review").click();
    await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
    await expect.poll(workers).toEqual([]);
  });
}

test("the Records page and a replay lead to the review, and Back from it to the result", async ({ page }) => {
  await openGame(page, "gomoku/?opponent=friend");
  for (const key of "Space s Space w d Space s Space w d Space s Space w d Space s Space w d Space".split(" ")) {
    await page.keyboard.press(key);
  }
  await pressOnResult(page, "Review");
  await analysed(page);
  await page.goBack();
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Black wins");

  await page.goto("stats/?game=gomoku");
  await page.getByRole("link", { name: "Review last game" }).click();
  await expect(slider(page)).toHaveAttribute("max", "9");
  await openGame(page, "gomoku/?replay=last");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(slider(page)).toHaveAttribute("max", "9");
});

test("a game that has not ended, or is not here, is not given away", async ({ page }) => {
  await openGame(page, "wordle/");
  await page.keyboard.type("books\n");
  await page.locator(".wordle-row.fresh").waitFor();
  const attempt = Object.keys(await stored(page)).find((key) => key.startsWith("game:"))?.split(":")[2];
  for (const which of [attempt, 5, "last"]) {
    await page.goto(`wordle/?review=${which}`);
    await expect(page.getByText("no such finished game")).toBeVisible();
    await playable(page);
    await expect(page).not.toHaveURL(/review/);
  }
});

test("without its worker the review still steps, says so, and retries", async ({ page, context, problems }) => {
  problems.allow(/coach_worker|ERR_FAILED/);
  await storeLast(page, "wordle", "NIGHT", "LIGHT MIGHT NIGHT");
  await context.route("**/coach_worker*", (route) => route.abort());
  await openGame(page, "wordle/?review=last");
  await expect(headline(page)).toContainText("could not be started");
  await button(page, "Previous move").click();
  await context.unrouteAll();
  await button(page, "Retry").click();
  await expect(headline(page)).toContainText("NIGHT was found");
});

test("what a hint costs is on show before the first one, in every game that gives hints", async ({ page }) => {
  for (const { id, move } of GAMES.filter(({ id, realTime }) => !realTime && id !== "wordle")) {
    await openGame(page, `${id}/?seed=1`);
    await move(page);
    await expect(page.getByText("A hint marks the result as assisted."), id).toBeInViewport();
    await button(page, "Hint").click();
    await expect(page.getByText("This game counts as assisted."), id).toBeVisible();
  }
});

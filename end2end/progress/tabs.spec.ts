// Tabs follow each other, storage fills up, and the first release runs beside this one.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fillStorage } from "../arcade/stored";
import twenty48 from "../players/2048";
import snake from "../players/snake";
import { DIST, expect, expectAccessible, openGame, serve, test, type Page } from "../support";
import { recording } from "../support/runs";
import { cellLabels, figure, storedKeys } from "../support/watch";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("a tab follows another that plays on, and then plays on itself", async ({ page, context }) => {
  await openGame(page, "2048/?seed=1&size=6");
  await twenty48.move(page);
  const other = await context.newPage();
  await openGame(other, "2048/?seed=1&size=6");
  await other.keyboard.type("asdw".repeat(10));
  const cells = await cellLabels(other);
  await other.close();
  await expect.poll(() => cellLabels(page)).toEqual(cells);
  await expect(page.getByText("changed in another tab")).toBeVisible();
  await page.keyboard.press("a");
  await expect(figure(page, "figures", "Moves")).toHaveText("45");
});

test("a daily that another tab solved shows solved", async ({ page, context }) => {
  const cabinet = await openGame(page, "hangman/?daily");
  const other = await context.newPage();
  const solved = await openGame(other, "hangman/?daily");
  while ((await solved.getAttribute("data-status")) === "playing") await button(other, "Hint").click();
  await page.keyboard.press("q");
  await expect(cabinet).toHaveAttribute("data-status", "won");
});

test("Play again keeps another tab's paused run", async ({ page, context }) => {
  await context.clock.install();
  await openGame(page, "snake/");
  await snake.finish(page);
  const other = await context.newPage();
  const paused = await openGame(other, "snake/");
  await other.keyboard.press("ArrowUp");
  await other.clock.runFor(100);
  await other.keyboard.press("p");
  await button(page, "Play again").click();
  await other.reload();
  await expect(paused).toHaveAttribute("data-status", "paused");
});

for (const id of ["2048", "hangman"]) {
  test(`${id}: nothing returns when its tab is closed after all data was erased`, async ({ page, context }) => {
    const game = await context.newPage();
    await openGame(game, `${id}/`);
    await game.keyboard.type("asde");
    await page.goto("settings/");
    for (const name of ["Erase all data", "Erase"]) await button(page, name).click();
    await expect(game.getByText("changed in another tab")).toBeVisible();
    await game.goto("about:blank");
    await game.close();
    expect(await storedKeys(page)).toEqual([]);
  });
}

test("in full storage old runs make way for a Wordle, and Settings shows what takes the room", async ({ page }) => {
  await page.goto("settings/");
  const run = { ...recording("brick-breaker"), origin: "seed", over: true };
  const moves = Array.from({ length: 100_000 }, (_, input) => `0:${100 + (input % 257)}`).join(" ");
  const runs = [1, 2, 3].map((id) => JSON.stringify({ ...run, id, seed: id, moves }));
  await page.evaluate((all) => all.forEach((text, id) => localStorage.setItem(`freeplay:save:brick-breaker:seed=${id}`, text)), runs);
  await fillStorage(page, 0);
  await openGame(page, "wordle/?seed=1");
  await page.keyboard.type("spray\n");
  await expect(page.locator("[data-game]")).toHaveAttribute("data-status", "won");
  await page.goto("stats/?game=wordle");
  await expect(page.locator(".top-ten b")).toHaveText(["1 guess"]);
  await page.goto("settings/");
  await expect(page.getByRole("list", { name: "By game" }).getByRole("listitem").first()).toHaveText(/Brick Breaker1\.2 MB/);
  await expectAccessible(page);
});

test("when nothing can make way the player is asked, and what waited is stored once there is room", async ({ page }) => {
  await page.goto("settings/");
  await page.evaluate(() => localStorage.setItem("freeplay:aside:settings:1", "x".repeat(50_000)));
  await fillStorage(page, 0);
  await openGame(page, "2048/");
  await twenty48.move(page);
  const cells = await cellLabels(page);
  await button(page, "Make room").click();
  await expect(page.getByText("Some progress could not be stored")).toBeVisible();
  for (const name of ["Delete what was set aside", "Delete"]) await button(page, name).click();
  await expect(page.getByText("Some progress could not be stored")).toBeHidden();
  await openGame(page, "2048/");
  expect(await cellLabels(page)).toEqual(cells);
});

test("a tab of the first release, open beside this one, loses nothing", async ({ page, context }) => {
  const earlier = process.env.FREEPLAY_EARLIER_DIST;
  test.skip(!earlier, "FREEPLAY_EARLIER_DIST does not name a build of b994358");
  const folder = mkdtempSync(join(tmpdir(), "freeplay-"));
  cpSync(earlier!, join(folder, "old"), { recursive: true });
  cpSync(DIST, join(folder, "new"), { recursive: true });
  const site = await serve({ folder });
  const old = await context.newPage();
  const oldCabinet = await openGame(old, `${site.url}old/2048/`);
  await old.keyboard.type("asdw".repeat(2));
  await openGame(page, `${site.url}new/2048/`);
  await old.keyboard.type("asdw");
  await expect.poll(() => cellLabels(page)).toEqual(await cellLabels(old));

  await page.keyboard.type("wdsa".repeat(3));
  const ours = await cellLabels(page);
  await twenty48.finish(old);
  const best = (await oldCabinet.getAttribute("data-score"))!;
  await old.keyboard.press("Control+z");
  for (const name of ["New game", "Start over"]) await button(old, name).click();
  await old.goto(`${site.url}old/`);
  await page.reload();
  await expect(figure(page, "figures", "Best")).toHaveText(best);
  expect(await cellLabels(page)).toEqual(ours);
  expect((await storedKeys(page)).filter((key) => key.includes("aside"))).toEqual([]);
  await site.stop();
  rmSync(folder, { recursive: true });
});

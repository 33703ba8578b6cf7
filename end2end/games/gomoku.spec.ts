import type { Locator, Page } from "@playwright/test";

import player, { click, crossing, stones } from "../players/gomoku";
import { expect, expectAccessible, openGame, PHONE, playable, test } from "../support";

const FRIENDS = "gomoku/?seed=1&opponent=friend";
const MASTER = "gomoku/?seed=1&level=master&opening=balanced";

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const line = (page: Page): Locator => page.locator(".gomoku-line");
const expectStones = (page: Page, names: string[]) => expect.poll(() => stones(page)).toEqual(names);
const expectCount = (page: Page, count: number) => expect.poll(() => stones(page)).toHaveLength(count);

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

test("a whole game against the worker, then R opens a review that finds the losing move", async ({ page }) => {
  const game = await openGame(page, "gomoku/?seed=1&level=hard");
  await player.finish(page);
  await expect(game).toHaveAttribute("data-status", "lost");
  await press(page, "r");
  await expect(page.locator(".headline")).toContainText(/Black \w+ loses: White can force a win/, { timeout: 20_000 });
  await expectAccessible(page);
  await button(page, "Close review").click();
  await button(page, "Undo").click();
  await expect(game).toHaveAttribute("data-status", "playing");
  await expect(line(page)).toHaveText("Your move");
});

test("filling the gap to make six wins, except with exactly five", async ({ page }) => {
  for (const [rule, status] of Object.entries({ free: "won", exact: "playing" })) {
    const game = await openGame(page, `${FRIENDS}&rule=${rule}`);
    await click(page, "C8", "A1", "D8", "C1", "E8", "E1", "G8", "G1", "H8", "I1", "F8");
    await expectCount(page, 11);
    await expect(game).toHaveAttribute("data-status", status);
  }
});

test("the keyboard plays, moves are announced, and a reload keeps them", async ({ page }) => {
  await openGame(page, FRIENDS);
  const announced = page.locator("#announcements");
  await press(page, "Space", "Enter");
  await expect(announced).toContainText("H8 is taken");
  await press(page, "ArrowRight", "ArrowUp");
  await expect(announced).toContainText("I9, empty");
  await press(page, "Enter");
  await expect(announced).toContainText("White I9");
  await press(page, "Home", "ArrowLeft", "PageDown", "Space");
  await expectAccessible(page);
  await page.reload();
  await playable(page);
  await expectStones(page, ["H8", "I9", "A1"]);
});

test("a move paints no board", async ({ page }) => {
  await openGame(page, "gomoku/?seed=1");
  await player.move(page);
  const painted = await page.locator(".stage canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((alpha, place) => place % 4 === 3 && alpha > 0).length / (data.length / 4);
  });
  expect(painted).toBeGreaterThan(0);
  expect(painted).toBeLessThan(0.05);
});

test("undo goes back to the player's turn, with either colour", async ({ page }) => {
  await openGame(page, "gomoku/?seed=1&colour=white");
  await expectStones(page, ["H8"]);
  await expect(button(page, "Undo")).toBeDisabled();
  await player.move(page);
  await press(page, "Control+z");
  await expectStones(page, ["H8"]);
});

test("undo stops the search: its answer never lands, and the next one does", async ({ page }) => {
  await openGame(page, MASTER);
  const opening = await stones(page);
  await player.move(page);
  await press(page, "Control+z");
  const [worker] = page.workers();
  const stopped = worker?.waitForEvent("close");
  // From inside the page, so that it comes just as the search has begun, however slow the machine.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message: unknown) {
      Worker.prototype.postMessage = post;
      post.call(this, message);
      const undo = new KeyboardEvent("keydown", { key: "z", code: "KeyZ", ctrlKey: true, bubbles: true });
      queueMicrotask(() => document.activeElement!.dispatchEvent(undo));
    };
  });
  await press(page, "ArrowUp", "Space");
  await stopped;
  await expectStones(page, opening);
  await player.move(page);
  expect((await stones(page)).slice(0, 5)).toEqual([...opening, "A1"]);
});

test("a new game or leaving stops the search too", async ({ page }) => {
  await openGame(page, "gomoku/?level=master");
  await click(page, "G7");
  await button(page, "New game").click();
  await expectStones(page, []);
  await click(page, "H8");
  await expectCount(page, 2);
  await click(page, "A1");
  await page.getByRole("link", { name: "All games" }).click();
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test("a reload while the computer thinks still gets its move", async ({ page }) => {
  await openGame(page, MASTER);
  await click(page, "H9");
  await page.reload();
  await playable(page);
  await expectCount(page, 6);
});

test("a hint aims at the master's move, and marks the result", async ({ page }) => {
  await openGame(page, FRIENDS);
  await click(page, "A1", "H8", "B1", "H9", "C1", "H10", "D1", "H11");
  await button(page, "Hint").click();
  await expect(line(page)).toHaveText("The master would play E1");
  await press(page, "Space");
  await expect(page.getByRole("region", { name: "Result" })).toContainText(/Black wins.*1 hint/);
});

test("the daily is the same opening for everyone, against medium", async ({ page }) => {
  await openGame(page, "gomoku/?daily=2026-03-09");
  await expectStones(page, ["H9", "G10", "D12", "G12"]);
  await player.move(page);
});

test("the player waits for a slow engine, and can retry one that fails to arrive", async ({ page, context, problems }) => {
  problems.allow(/gomoku_worker|ERR_FAILED/);
  let fail = (): void => {};
  const failed = new Promise<void>((resolve) => (fail = resolve));
  await context.route("**/gomoku_worker*", (route) => failed.then(() => route.abort()));
  await openGame(page, "gomoku/?seed=1");
  await click(page, "H8", "A1");
  await expect(line(page)).toHaveText("The computer is thinking");
  expect(await stones(page)).toEqual(["H8"]);
  fail();
  await expect(line(page)).toContainText("could not be started");
  await context.unroute("**/gomoku_worker*");
  await button(page, "Retry").click();
  await expectCount(page, 2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first tap previews and a second places", async ({ page, touch }) => {
    await openGame(page, FRIENDS);
    await touch.tap(await crossing(page, "C3"));
    await touch.tap(await crossing(page, "K11"));
    await expect(button(page, "Place")).toBeEnabled();
    expect(await stones(page)).toEqual([]);
    const { x, y } = await crossing(page, "K11");
    await touch.tap({ x: x + 13, y });
    await expectStones(page, ["K11"]);
    await expect(button(page, "Place")).toBeDisabled();

    await touch.drag(await crossing(page, "C3"), await crossing(page, "F6"));
    await touch.down(await crossing(page, "F6"));
    await touch.cancel();
    expect(await stones(page)).toEqual(["K11"]);
    await button(page, "Place").tap();
    await expectStones(page, ["K11", "F6"]);
  });
});

import type { Route } from "@playwright/test";

import twenty48 from "../players/2048";
import { analysed, headline } from "../coach/review";
import { chooseOption, expect, expectAccessible, openGame, PHONE, pointIn, test, type Page } from "../support";
import { openStopped, recording } from "../support/runs";
import { cellLabels, figure, savedGame } from "../support/watch";
import { pressOnResult } from "../support/words";

const KEYS: Record<string, string> = { L: "a", D: "s", R: "d", U: "w" };
/** The engine's moves to 256 on the 3×3 board of seed 1. */
const SMALL_WINS = {
  "2048":
    "DRUDLLLUDURLRUULULUDUDLDDUDLDLDDLDLDRRLDRLLDRDRLDRLLRDDRRRRDRDRRRDDLLUULUDULDULDLUUUULDRLRUURDRRLRRDRDRRRDLDRLDLRDLDDLLDDLDDL",
  "bubble-2048":
    "URDRDRLLLDLDLRRLDLURLRLRLRLRLDURLLUUURLRRURRLULRLRLRLDLURURLRRLRURLRLULULRULRURLLLULRDUULLLRUULULDRLULULLLDUULRRUUURULLLL",
};

/** The tiles that are drawn, as `value@x% y%`. */
function drawnTiles(page: Page): Promise<string[]> {
  return page
    .locator(".tile")
    .evaluateAll((tiles: HTMLElement[]) => tiles.map((tile) => `${tile.textContent}@${tile.style.translate}`));
}

const hintButton = (page: Page) => page.getByRole("button", { name: "Hint" });
const comparison = (page: Page) => page.getByRole("region", { name: "Moves compared" });
const judged = (page: Page, verdict: string) => comparison(page).getByRole("listitem").filter({ hasText: verdict });
const bestMove = async (page: Page) => (await judged(page, "Best").getByRole("img").getAttribute("aria-label"))!;

for (const id of ["2048", "bubble-2048"]) {
  test(`${id}: twenty quick keys give the same board as slow play, drawn as it is`, async ({ page }) => {
    const keys = "asdw".repeat(5);
    const cabinet = await openStopped(page, `${id}/?seed=3&size=5`);
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.clock.runFor(500);
    }
    const slow = [await cellLabels(page), await drawnTiles(page)];
    expect(slow[0]).toHaveLength(25);
    expect(slow[1]).toHaveLength(slow[0].filter((label) => label !== "empty").length);

    await page.goto("settings/");
    await page.evaluate(() => localStorage.clear());
    await openGame(page, `${id}/?seed=3&size=5`);
    await expect(cabinet).toHaveAttribute("data-score", "0");
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.clock.runFor(10);
    }
    await page.clock.runFor(500);
    expect([await cellLabels(page), await drawnTiles(page)]).toEqual(slow);
  });
}

test("every value up to 131072 has a colour of its own, on which its digits can be read", async ({ page }) => {
  await openGame(page, "2048/?seed=1");
  const looks = await page.locator(".tile > div").first().evaluate((tile: HTMLElement) =>
    Array.from({ length: 17 }, (_, place) => {
      tile.dataset.power = String(place + 1);
      const { backgroundColor, color } = getComputedStyle(tile);
      return [backgroundColor, color].map((colour) => colour.match(/\d+/g)!.map(Number));
    }),
  );
  const linear = (level: number) => (level <= 10 ? level / 3295 : ((level / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([red, green, blue]: number[]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  looks.forEach(([face, digits], place) => {
    const value = String(2 ** (place + 1));
    expect(Math.max(light(face) / light(digits), light(digits) / light(face)), value).toBeGreaterThan(4.5);
    const distances = looks.slice(0, place).map(([other]) => Math.hypot(...face.map((level, at) => level - other[at])));
    expect(Math.min(...distances), value).toBeGreaterThan(55);
  });
});

test("undo from game over plays on, spawns the same tile, and is shown with the result", async ({ page }) => {
  const cabinet = await openGame(page, "2048/?seed=1");
  await twenty48.finish(page);
  await expect(cabinet).toHaveAttribute("data-status", "lost");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("New best");
  const [end, last] = [await cellLabels(page), (await savedGame(page, "2048:seed=1"))!.moves.at(-1)!];
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(cabinet).toHaveAttribute("data-status", "playing");
  await page.keyboard.press(KEYS[last]);
  expect(await cellLabels(page)).toEqual(end);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Assisted: 1 undo");
});

test("redo, by button and by keys, gives back the same tiles until another move is made", async ({ page }) => {
  await openGame(page, "2048/?seed=1&size=3");
  const redo = page.getByRole("button", { name: "Redo" });
  const boards = [];
  for (const key of "asd") {
    await page.keyboard.press(key);
    boards.push(await cellLabels(page));
  }
  await expect(redo).toBeDisabled();
  for (let undone = 0; undone < 3; undone++) await page.keyboard.press("Control+z");
  await redo.click();
  await expect.poll(() => cellLabels(page)).toEqual(boards[0]);
  await page.keyboard.press("Control+y");
  await expect.poll(() => cellLabels(page)).toEqual(boards[1]);
  await page.keyboard.press("Control+Shift+z");
  await expect.poll(() => cellLabels(page)).toEqual(boards[2]);
  await page.keyboard.press("Control+z");
  await expect(redo).toBeEnabled();
  await page.keyboard.press("w");
  await expect(redo).toBeDisabled();
  await expect(page.getByText("This game counts as assisted.")).toBeVisible();
});

for (const [id, moves] of Object.entries(SMALL_WINS)) {
  test(`${id}: 256 wins on 3×3, which has a best of its own`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const cabinet = await openGame(page, `${id}/?seed=1&size=3`);
    await expect(page.locator(".cue")).toContainText("make 256");
    await expect(figure(page, "figures", "Goal")).toHaveText("256");
    await page.keyboard.type([...moves].map((move) => KEYS[move]).join(""));
    await expect(page.getByRole("region", { name: "Result" })).toContainText("You made 256");
    await expectAccessible(page);
    await pressOnResult(page, "Keep going");
    await page.keyboard.press("Control+z");
    await expect.poll(() => cellLabels(page)).not.toContain("256");
    await page.keyboard.press("Control+y");
    await expect.poll(() => cellLabels(page)).toContain("256");
    await expect(cabinet).toHaveAttribute("data-status", "playing");
    await expect(figure(page, "figures", "Best")).toHaveText("1768");
    await chooseOption(page, "4×4");
    await expect(page.getByRole("gridcell")).toHaveCount(16);
    await expect(figure(page, "figures", "Best")).not.toHaveText("1768");
  });
}

test("a game on 3×3 gets a hint, is lost, and is reviewed on that board", async ({ page }) => {
  const cabinet = await openGame(page, "2048/?seed=1&size=3");
  await page.keyboard.press("h");
  await expect(judged(page, "Best")).toHaveCount(1);
  await twenty48.finish(page);
  await expect(cabinet).toHaveAttribute("data-status", "lost");
  await pressOnResult(page, "Review");
  await analysed(page);
  await page.getByRole("button", { name: "Summary" }).click();
  await expect(headline(page)).toContainText("The coach found");
  await expect(page.getByRole("gridcell")).toHaveCount(9);
});

test("making 2048 wins, and the game can go on", async ({ page }) => {
  await page.goto("settings/");
  await page.evaluate((save) => localStorage.setItem("freeplay:save:2048", save), JSON.stringify(recording("2048")));
  const cabinet = await openGame(page, "2048/");
  expect(await cellLabels(page)).not.toContain("2048");
  await twenty48.finish(page);
  await expect(cabinet).toHaveAttribute("data-status", "won");
  expect(await cellLabels(page)).toContain("2048");
  await page.getByRole("button", { name: "Keep going" }).click();
  await page.reload();
  await expect(cabinet).toHaveAttribute("data-status", "playing");
});

test("bubbles slide, wait, rise, and only then does a new one appear", async ({ page }) => {
  await openStopped(page, "bubble-2048/?seed=1");
  await page.keyboard.press("ArrowDown");
  const slid = await drawnTiles(page);
  expect(slid).toEqual([expect.stringMatching(/ 300%$/), expect.stringMatching(/ [23]00%$/)]);
  await page.clock.runFor(240);
  expect(await drawnTiles(page)).toEqual(slid);
  await page.clock.runFor(20);
  expect(await drawnTiles(page)).toEqual([expect.stringMatching(/ 200%$/), expect.stringMatching(/ [12]00%$/)]);
  await page.clock.runFor(150);
  expect(await drawnTiles(page)).toHaveLength(3);
});

test("a mouse drag swipes once, before the button is let go", async ({ page }) => {
  await openGame(page, "2048/?seed=1");
  const { x, y } = await pointIn(page.getByRole("grid"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 25, y + 10);
  expect((await savedGame(page, "2048:seed=1"))?.moves ?? "").toBe("");
  await page.mouse.move(x - 200, y + 40, { steps: 5 });
  expect((await savedGame(page, "2048:seed=1"))?.moves).toBe("L");
});

for (const address of ["2048/?seed=1", "bubble-2048/?seed=1&size=5", "2048/?seed=1&size=6"]) {
  test(`${address}: a hint starts the worker, compares the moves, and lasts until the next one`, async ({ page }) => {
    await openGame(page, address);
    await page.keyboard.press("ArrowLeft");
    expect(page.workers()).toHaveLength(0);
    await hintButton(page).click();
    await expect(judged(page, "Best")).toContainText("no risk");
    await expect(comparison(page).getByRole("listitem")).toHaveText(Array(4).fill(/Best|Close|Weaker|Poor|Blocked/));
    expect(page.workers()).toHaveLength(1);
    await expectAccessible(page);

    const before = await cellLabels(page);
    await page.keyboard.press(`Arrow${await bestMove(page)}`);
    expect(await cellLabels(page)).not.toEqual(before);
    await expect(judged(page, "Best")).toHaveCount(0);
    await page.keyboard.press("h");
    await expect(judged(page, "Best")).toHaveCount(1);
  });
}

test("a hint before the last move shows its risk, and counts once in the result", async ({ page }) => {
  await openGame(page, "2048/?seed=1");
  await twenty48.finish(page);
  await page.getByRole("button", { name: "Undo" }).click();
  await page.keyboard.press("h");
  await expect(comparison(page)).toContainText(/\d% risk/);
  await page.keyboard.press("h");
  await twenty48.finish(page);
  await expect(page.getByRole("region", { name: "Result" })).toContainText(/Assisted:.*1 hint/);
});

test("a hint that is overtaken, or whose engine fails to arrive, is not counted", async ({ page, context, problems }) => {
  problems.allow(/twenty48_worker|ERR_FAILED/);
  await openGame(page, "2048/?seed=1");
  const held: Route[] = [];
  await context.route("**/twenty48_worker_loader.js", (route) => void held.push(route));
  await page.keyboard.press("h");
  await expect(comparison(page)).toContainText("Thinking");
  await page.keyboard.press("ArrowLeft");
  await expect(comparison(page)).not.toContainText("Thinking");
  await page.keyboard.press("h");
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  await expect(page.getByRole("status").filter({ hasText: "could not be reached" })).toBeVisible();

  await context.unroute("**/twenty48_worker_loader.js");
  await hintButton(page).click();
  await expect(judged(page, "Best")).toHaveCount(1);
  await twenty48.finish(page);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Assisted: 1 hint");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap asks for a hint, a swipe follows it, and the board stays where it is", async ({ page, touch }) => {
    await openGame(page, "bubble-2048/?seed=1");
    await hintButton(page).tap();
    const move = await bestMove(page);
    const place = await page.getByRole("grid").boundingBox();
    await touch.swipe(page.getByRole("grid"), move.toLowerCase() as "left" | "right" | "up" | "down");
    await expect.poll(async () => (await savedGame(page, "bubble-2048:seed=1"))?.moves).toBe(move[0]);
    await expect(judged(page, "Best")).toHaveCount(0);
    expect(await page.getByRole("grid").boundingBox()).toEqual(place);
  });

  test("swipes on and beside the board slide without scrolling, and the size is remembered", async ({ page, touch }) => {
    await openGame(page, "2048/?seed=1");
    await touch.swipe(page.getByRole("grid"), "left");
    await touch.swipe(await pointIn(page.getByRole("application"), 0.5, 0.03), "down");
    await expect.poll(async () => (await savedGame(page, "2048:seed=1"))?.moves).toBe("L D");
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await page.getByRole("button", { name: "Options" }).tap();
    await page.getByRole("button", { name: "6×6" }).tap();
    await expect(page.getByRole("gridcell")).toHaveCount(36);
    await page.reload();
    await expect(page.getByRole("gridcell")).toHaveCount(36);
  });
});

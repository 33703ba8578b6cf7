// Tetris's lessons, on a stopped clock so that a busy machine cannot stretch a tap into a held key.
import { expect, expectAccessible, PHONE, pointIn, test, type Locator, type Page } from "../support";
import { CANVAS, pixelsIn } from "../support/tetris";
import { choice, expectStage, master, openLesson, words } from "./lesson";

const field = (page: Page): Locator => page.locator("canvas");

async function open(page: Page, query: string): Promise<void> {
  await page.clock.install({ time: 0 });
  await openLesson(page, `tetris/?${query}`);
  await page.clock.pauseAt(600_000);
}

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
  await page.clock.runFor(34);
}

async function hold(page: Page, key: string, ms: number): Promise<void> {
  await page.keyboard.down(key);
  await page.clock.runFor(ms);
  await page.keyboard.up(key);
}

/** The first column that the task names, less the first that the piece is in. */
async function columnsToGo(page: Page): Promise<number> {
  await page.clock.runFor(34);
  const first = (text: string | null) => Number(/columns? (\d+)/.exec(text ?? "")?.[1]);
  return first(await words(page).innerText()) - first(await field(page).getAttribute("aria-label"));
}

/** How many of a cell's pixels have the colour of a hole's cross. Columns and rows count from 1. */
async function tomatoIn(page: Page, column: number, row: number): Promise<number> {
  return (await pixelsIn(page, column, row)).filter((pixel) => pixel.join() === "242,112,75").length;
}

test("Taps is mastered by keys, from the words of its tasks", async ({ page }) => {
  await open(page, "lesson=taps");
  await expect(page.getByRole("term").filter({ hasText: /Score|Time|Best/ })).toHaveCount(0);
  await master(page, async () => {
    const columns = await columnsToGo(page);
    await press(page, ...Array<string>(Math.abs(columns)).fill(columns < 0 ? "ArrowLeft" : "ArrowRight"));
    await expect(page.locator(".figures")).toContainText(`Keys${Math.abs(columns)}`);
    await press(page, "Space");
    // Or the next click on the same spot would be taken for half of a double one.
    await page.clock.fastForward(400);
  });
});

test("taps all the way to the wall are told against one held key", async ({ page }) => {
  await open(page, "lesson=walls&seed=0");
  await press(page, "r", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space");
  await expect(words(page)).toContainText("in 3 keys: tap left, tap left, tap left. It takes only 1: hold left.");
  await press(page, "Enter");
  await hold(page, "ArrowLeft", 400);
  await press(page, "Space");
  await expectStage(page, "right");
});

test("a tuck that is dropped straight shows its hole, and the answer then fills it", async ({ page }) => {
  await open(page, "lesson=tucks&seed=1");
  await expect(field(page)).toHaveAttribute("aria-label", /Covered: column 8, row 3\./);
  expect(await tomatoIn(page, 8, 3)).toBe(0);
  await press(page, "ArrowRight", "Space");
  await expect(words(page)).toContainText("That leaves 2 holes, the first in column 7.");
  await expect.poll(() => tomatoIn(page, 8, 3)).toBeGreaterThan(50);

  await choice(page, "Show answer").click();
  await page.clock.runFor(3500);
  await expect(page.locator(".figures")).toContainText("Pieces to place0");
  await expect(field(page)).not.toHaveAttribute("aria-label", /Covered/);
  await page.clock.resume();
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a drag to the outline is one key", async ({ page, touch }) => {
    await open(page, "lesson=taps&seed=1");
    const across = ((await columnsToGo(page)) * 1.2 * CANVAS.cell) / CANVAS.width;
    await touch.drag(await pointIn(field(page)), await pointIn(field(page), 0.5 + across));
    await page.clock.runFor(200);
    await touch.swipe(field(page), "down");
    await page.clock.runFor(34);
    await expect(words(page)).toContainText("1 key, and it cannot be done in fewer.");
  });

  test("the pad makes a T-spin double", async ({ page, touch }) => {
    const button = (name: string) => page.getByRole("button", { name, exact: true });
    await open(page, "lesson=t-spin-double&seed=0");
    for (const name of ["Turn left", "Left"]) await touch.tap(button(name));
    await touch.down(button("Down"));
    await page.clock.runFor(1000);
    await touch.up();
    for (const name of ["Turn left", "Drop"]) await touch.tap(button(name));
    await page.clock.runFor(34);
    await expect(words(page)).toContainText("A T-spin double");
  });
});

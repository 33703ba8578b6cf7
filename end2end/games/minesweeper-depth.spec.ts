// What Minesweeper's regulars ask for: quick restarts, their figures, odds, hard boards, and a phone that keeps up.
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, openGame, PHONE, pointIn, test } from "../support";
import { advance, openStopped } from "../support/runs";
import { cellLabels, figure, savedGame } from "../support/watch";

const SEEDED = "minesweeper/?seed=1";
const MINES = ".*......./*....*.**/........./........./........./..*.....*/........./*...*..../........*".replaceAll("/", "");

const cell = (page: Page, index: number): Locator => page.locator(`#cell-${index}`);
const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const card = (page: Page): Locator => page.getByRole("region", { name: "Result" });
const odds = (page: Page): Locator => page.locator("[data-odds]");

async function minesOfSave(page: Page, which = "minesweeper"): Promise<string> {
  await expect.poll(async () => (await savedGame(page, which))?.deal).toContain("@");
  return (await savedGame(page, which))!.deal.split("@")[0].replaceAll("/", "");
}

/** Clicks each clear cell that is still hidden, and says how many that took. */
async function clear(page: Page, mines: string): Promise<number> {
  for (let clicks = 0; ; clicks++) {
    const next = (await cellLabels(page)).findIndex((label, index) => label?.startsWith("hidden") && mines[index] === ".");
    if (next < 0) return clicks;
    const { x, y } = await pointIn(cell(page, next));
    await page.mouse.click(x, y);
    await expect(cell(page, next)).not.toHaveAttribute("aria-label", /^hidden/);
  }
}

async function offerOdds(page: Page): Promise<void> {
  await button(page, "Options").click();
  await page.getByRole("group", { name: "Odds button" }).getByRole("button", { name: "On" }).click();
  await page.keyboard.press("Escape");
}

test("F2 and R deal again without a question, and even a long game can be brought back", async ({ page }) => {
  const cabinet = await openGame(page, "minesweeper/?level=expert");
  await cell(page, 0).click();
  await expect(cabinet).toHaveAttribute("data-status", "playing");
  await cell(page, (await cellLabels(page)).lastIndexOf("hidden")).hover();
  for (let flag = 0; flag < 21; flag++) await page.keyboard.press("f");
  const begun = await cellLabels(page);
  await page.keyboard.press("F2");
  await expect(cabinet).toHaveAttribute("data-status", "ready");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Bring it back").click();
  await expect.poll(() => cellLabels(page)).toEqual(begun);
  await expect(cabinet).toHaveAttribute("data-status", "playing");
  await cell(page, (await minesOfSave(page)).indexOf("*")).click();
  await expect(cabinet).toHaveAttribute("data-status", "lost");
  await page.keyboard.press("r");
  await expect(cabinet).toHaveAttribute("data-status", "ready");
  expect(new Set(await cellLabels(page))).toEqual(new Set(["hidden"]));
});

test("a win without flags has its figures on the card, and its trends in Records", async ({ page }) => {
  await openStopped(page, SEEDED);
  const start = await cellLabels(page);
  const number = start.findIndex((label, index) => label === "hidden" && MINES[index] === ".");
  await cell(page, number).click();
  await advance(page, 12_340);
  // Three wasted clicks: both buttons together are one.
  await cell(page, 40).click();
  await cell(page, 40).click({ button: "right" });
  for (const button of ["right", "left"] as const) await page.mouse.down({ button });
  for (const button of ["right", "left"] as const) await page.mouse.up({ button });
  const clicks = 2 + (await clear(page, MINES));
  await page.clock.resume();

  await expect(card(page).locator(".badge.feat")).toHaveText("No flags");
  const board = Number(await figure(page, "facts", "3BV").textContent());
  const [speed, efficiency] = [(board / 12.34).toFixed(2), `${Math.round((100 * board) / (clicks + 3))}%`];
  const facts = ["0:12.34", `${board}`, speed, `${clicks}+3`, efficiency];
  await expect(page.locator(".facts dd")).toHaveText(facts);
  await page.reload();
  await expect(page.locator(".facts dd")).toHaveText(facts);
  await page.getByText("What these mean").click();
  await expect(card(page).locator(".meanings b:visible")).toHaveText(["3BV", "3BV/s", "Clicks", "Efficiency", "No flags"]);
  await expectAccessible(page);

  await page.goto("stats/?game=minesweeper");
  await expect(page.getByRole("list", { name: "Top ten" })).toContainText("0:12.34 No flags");
  await expect(page.locator(".trends figcaption")).toHaveText([
    `3BV lately ${board}`,
    `3BV/s lately ${speed}, best ${speed}`,
    `Clicks lately ${clicks + 3}, best ${clicks + 3}`,
    `Efficiency lately ${efficiency}, best ${efficiency}`,
  ]);
  await expectAccessible(page);
});

test("the odds follow the game, count as help, and stay out of the next one", async ({ page }) => {
  const cabinet = await openGame(page, SEEDED);
  await page.keyboard.press("o");
  await expect(page.getByText(/turn on their button/).first()).toBeVisible();
  await expect(page.locator(".hint-cost")).toHaveText(/^A hint marks/);
  await offerOdds(page);
  await button(page, "Odds").click();
  await expect(page.locator(".hint-cost")).toHaveText("This game counts as assisted.");
  await expect(odds(page)).toHaveCount((await cellLabels(page)).filter((label) => label?.startsWith("hidden")).length);
  const shown = await odds(page).evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.odds)));
  expect(shown.reduce((sum, percent) => sum + percent) / 100).toBeCloseTo(10, 0);
  await expect(page.locator('[data-odds="100"]').first()).toHaveAccessibleName("hidden, 100% risk");
  await expectAccessible(page);
  await page.keyboard.press("o");
  await expect(odds(page)).toHaveCount(0);
  await page.keyboard.press("o");
  while ((await cabinet.getAttribute("data-status")) !== "won") await page.locator('[data-odds="0"]').first().click();
  await expect(card(page)).toContainText("Assisted: 2 hints");
  await page.keyboard.press("F2");
  await expect(page.locator("[data-status=ready]")).toBeVisible();
  await cell(page, 0).click();
  await expect(cell(page, 0)).toHaveAttribute("aria-label", "empty");
  await expect(odds(page)).toHaveCount(0);
});

test("a hard board takes more than two numbers at once, and has records and a review of its own", async ({ page }) => {
  const cabinet = await openGame(page, `${SEEDED}&board=hard`);
  const hints = new Set<string | null>();
  for (let step = 0; step < 200 && (await cabinet.getAttribute("data-status")) !== "won"; step++) {
    await page.keyboard.press("h");
    hints.add(await page.locator(".mines-note p").textContent());
  }
  await expect(cabinet).toHaveAttribute("data-status", "won");
  expect([...hints].join(" ")).toMatch(/these [3-9] numbers could not all be right/);
  expect([...hints].join(" ")).not.toContain("guess");
  await expect(card(page)).toHaveAttribute("data-grade", "finish");
  await expect(card(page).locator(".remarks")).not.toContainText(/best|Hard board/);
  await button(page, "Review").click();
  await expect(page.locator(".titles")).toContainText("Review · Beginner · Hard no guess");
  await expect(page.locator(".findings")).toContainText("changed the board");
});

test("a board too sparse to be hard offers a plain one", async ({ page }) => {
  await openGame(page, "minesweeper/?level=custom&width=5&height=5&mines=1&board=hard");
  await cell(page, 12).click();
  await expect(page.getByRole("alert")).toContainText("No 5×5 board with 1 mine was found that is hard");
  await button(page, "Play a plain no-guess board").click();
  await expect(cell(page, 12)).toHaveAttribute("aria-label", "empty");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one wide switch under the board picks open or flag, from either half", async ({ page, touch }) => {
    await openGame(page, SEEDED);
    const [toggle, grid] = [button(page, "Flag"), (await page.getByRole("grid").boundingBox())!];
    const { y, width, height } = (await toggle.boundingBox())!;
    expect([y > grid.y + grid.height, width > 350, height >= 56]).toEqual([true, true, true]);
    await touch.tap(await pointIn(toggle, 0.2));
    await expect(toggle).toHaveAttribute("aria-pressed", "true");
    await touch.tap(cell(page, 1));
    await expect(cell(page, 1)).toHaveAttribute("aria-label", "flagged");
    await expectAccessible(page);
    await touch.tap(await pointIn(toggle, 0.2));
    await expect(toggle).toHaveAttribute("aria-pressed", "false");
    await toggle.press("Enter");
    await expect(toggle).toHaveAttribute("aria-pressed", "true");
  });

  test("a flicked board slides on, and the touch that catches it opens nothing", async ({ page, touch }) => {
    await openStopped(page, `${SEEDED}&level=expert`);
    const [start, middle] = [await cellLabels(page), await pointIn(page.getByRole("grid"))];
    await touch.pinch(middle, 60, 210);
    const top = async () => Math.round((await page.getByRole("grid").boundingBox())!.y);
    const drag = async (restMs: number) => {
      await touch.down(middle);
      for (let step = 1; step <= 4; step++) {
        const before = await top();
        await page.clock.runFor(16);
        await touch.move({ x: middle.x, y: middle.y + 20 * step }, 0, 1);
        await expect.poll(top).toBeGreaterThan(before);
      }
      await page.clock.runFor(restMs);
      await touch.up();
      return top();
    };
    const placed = await drag(200);
    await page.clock.runFor(200);
    expect(await top()).toBe(placed);

    const released = await drag(0);
    await page.clock.runFor(200);
    expect((await top()) - released).toBeGreaterThan(100);
    await touch.tap(await pointIn(page.locator(".mines-window"), 0.1, 0.1));
    const caught = await top();
    await page.clock.runFor(500);
    expect([await top(), await cellLabels(page)]).toEqual([caught, start]);
  });

  for (const isZoomed of [false, true]) {
    test(`the result card neither turns nor shrinks ${isZoomed ? "a zoomed" : "an expert"} board`, async ({ page }) => {
      await openGame(page, `${SEEDED}&level=expert`);
      await cell(page, 0).click({ button: "right" });
      const mine = cell(page, (await minesOfSave(page, "minesweeper:seed=1")).lastIndexOf("*"));
      const shape = async () => [await page.getByRole("grid").getAttribute("aria-colcount"), (await mine.boundingBox())!.width];
      if (isZoomed) await button(page, "Zoom").tap();
      await expect(button(page, "Zoom")).toHaveAttribute("aria-pressed", `${isZoomed}`);
      const before = await shape();
      await mine.dispatchEvent("click");
      await expect(page.locator(".result:not(.deaf)")).toBeVisible();
      expect(await shape()).toEqual(before);
      await expect(mine).toBeInViewport({ ratio: 0.9 });
      await button(page, "Dismiss result").tap();
      await expect(button(page, "Result")).toBeVisible();
      expect(await shape()).toEqual(before);
    });
  }
});

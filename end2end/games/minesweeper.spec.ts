import type { Locator, Page } from "@playwright/test";
import { test, expect, openGame, openOptions, playable, expectAccessible, PHONE, pointIn } from "../support";
import { chroma, contrast, lookalikes, rgb } from "../support/colors";

const SEEDED = "minesweeper/?seed=1";
const MINES = ".*......./*....*.**/........./........./........./..*.....*/........./*...*..../........*".replaceAll("/", "");

const cell = (page: Page, index: number): Locator => page.getByRole("gridcell").nth(index);
const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const labels = (page: Page): Promise<string[]> =>
  page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
const count = async (page: Page, label: string): Promise<number> =>
  (await labels(page)).filter((text) => text.startsWith(label)).length;

function around(index: number): number[] {
  const gap = (other: number) =>
    Math.max(Math.abs((other % 9) - (index % 9)), Math.abs(Math.floor(other / 9) - Math.floor(index / 9)));
  return [...MINES].map((_, other) => other).filter((other) => gap(other) === 1);
}

test("the first click opens its neighbours, and survives a reload", async ({ page }) => {
  const cabinet = await openGame(page, "minesweeper/");
  await expect(cabinet).toHaveAttribute("data-status", "ready");
  expect(await count(page, "hidden")).toBe(81);
  await cell(page, 0).click();
  await expect(cell(page, 0)).toHaveAttribute("aria-label", "empty");
  await expect(cabinet).toHaveAttribute("data-status", /playing|won/);
  const opened = await labels(page);
  expect([1, 9, 10].map((index) => opened[index])).not.toContain("hidden");
  await page.reload();
  await playable(page);
  expect(await labels(page)).toEqual(opened);
});

test("in both themes the eight numbers are plain and unlike, and the covers are quiet but plainly covers", async ({ page }) => {
  await openGame(page, SEEDED);
  await page.locator(".shut").first().click({ button: "right" });
  const style = async (selector: string, name: string) =>
    rgb(await page.locator(`.mines-grid ${selector}`).last().evaluate((it, name) => getComputedStyle(it).getPropertyValue(name), name));
  // Few boards have them all.
  await page.locator(".mines-grid .open").evaluateAll((cells) => cells.slice(0, 8).forEach((it, place) => (it.className = `open n${place + 1}`)));
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    const [ground, cover] = [await style(".open", "background-color"), await style(".shut", "background-image")];
    const colors: Record<string, number[]> = { cover, flag: await style(".cloth", "fill") };
    for (let number = 1; number <= 8; number++) {
      colors[number] = await style(`.n${number}`, "color");
      expect(contrast(colors[number], ground), `${number}, ${colorScheme}`).toBeGreaterThan(4.5);
    }
    expect(lookalikes(colors, 25), colorScheme).toEqual([]);
    expect(chroma(cover), colorScheme).toBeLessThan(15);
    expect(contrast(cover, ground), colorScheme).toBeGreaterThan(1.75);
    expect(contrast(await style(".pole", "stroke"), await style(".flag", "background-image"))).toBeGreaterThan(4.5);
  }
});

test("a flag set before the first click stays", async ({ page }) => {
  await openGame(page, "minesweeper/?level=custom&width=9&height=9&mines=45");
  await cell(page, 80).click({ button: "right" });
  await cell(page, 0).click();
  await expect(cell(page, 0)).toHaveAttribute("aria-label", "empty");
  await expect(cell(page, 80)).toHaveAttribute("aria-label", "flagged");
});

test("a chord opens only once its number has all its flags", async ({ page }) => {
  await openGame(page, SEEDED);
  const start = await labels(page);
  const isClosedClear = (index: number) => start[index] === "hidden" && MINES[index] === ".";
  const two = start.findIndex((label, index) => label === "2" && around(index).some(isClosedClear));
  const mines = around(two).filter((index) => MINES[index] === "*");
  await cell(page, mines[0]).click({ button: "right" });
  await cell(page, two).click();
  expect(await labels(page)).toEqual(start.with(mines[0], "flagged"));
  await cell(page, mines[1]).click({ button: "right" });
  await cell(page, two).click({ button: "middle" });
  const now = await labels(page);
  expect(around(two).map((index) => now[index])).not.toContain("hidden");
});

test("the keyboard alone wins, and the result gives 3BV/s", async ({ page }) => {
  const cabinet = await openGame(page, SEEDED);
  await page.keyboard.press("PageUp");
  for (let index = 0; index < 81 && (await cabinet.getAttribute("data-status")) !== "won"; index++) {
    if (index % 9 === 0) await page.keyboard.press("Home");
    if ((await cell(page, index).getAttribute("aria-label")) === "hidden") {
      await page.keyboard.press(MINES[index] === "*" ? "f" : "Space");
    }
    await page.keyboard.press(index % 9 === 8 ? "ArrowDown" : "ArrowRight");
  }
  await expect(cabinet).toHaveAttribute("data-status", "won");
  await expect(page.getByRole("term").getByText("3BV/s")).toBeVisible();
  expect(await count(page, "flagged")).toBe(10);
});

test("hints see through a wrong flag and finish the board", async ({ page }) => {
  const cabinet = await openGame(page, SEEDED);
  await button(page, "Hint").click();
  await expect(page.getByText(/so this cell is safe/).first()).toBeVisible();
  await expectAccessible(page);
  await page.locator("[data-mark=clear]").click({ button: "right" });
  await page.keyboard.press("h");
  await expect(page.getByText(/This flag is wrong/).first()).toBeVisible();
  for (let step = 0; step < 200 && (await cabinet.getAttribute("data-status")) !== "won"; step++) {
    await page.keyboard.press("h");
  }
  await expect(cabinet).toHaveAttribute("data-status", "won");
  await expect(page.getByText(/assisted/i).first()).toBeVisible();
});

test("a loss shows what could have been proved, and offers the same board", async ({ page }) => {
  const cabinet = await openGame(page, SEEDED);
  const start = await labels(page);
  await cell(page, MINES.indexOf("*")).click();
  await expect(cabinet).toHaveAttribute("data-status", "lost");
  expect(await count(page, "mine")).toBe(10);
  const safe = await page.locator("[data-mark=provable]").evaluateAll((cells) => cells.map((cell) => cell.id));
  expect(new Set(safe.map((id) => MINES[Number(id.slice("cell-".length))]))).toEqual(new Set("."));
  await expectAccessible(page);
  await button(page, "Same board").click();
  await expect.poll(() => labels(page)).toEqual(start);
});

test("mines that do not fit get a message", async ({ page }) => {
  await page.goto("minesweeper/?seed=1&level=custom&width=5&height=5&mines=20");
  await expect(page.getByText(/room for 16 mines/).first()).toBeVisible();
});

test("a chord on a wrong flag names the flag, and counts the ticks that show", async ({ page }) => {
  await openGame(page, SEEDED);
  const faces = await labels(page);
  const isSafeAndHidden = (index: number) => faces[index].startsWith("hidden") && MINES[index] === ".";
  const number = faces.findIndex((face, index) => face.startsWith("1") && around(index).some(isSafeAndHidden));
  const flag = around(number).find(isSafeAndHidden)!;
  await cell(page, flag).click({ button: "right" });
  await cell(page, number).click();
  const result = page.getByRole("region", { name: "Result" });
  await expect(result).toContainText(`The flag in row ${Math.floor(flag / 9) + 1}, column ${(flag % 9) + 1} was wrong`);
  await expect(result).toContainText(`The ${await page.locator('[data-mark="provable"]:not(.flag)').count()} cell`);
});

test("the Mines field objects to a board with no room, which is dealt once they fit", async ({ page }) => {
  await openGame(page, "minesweeper/?level=custom");
  await openOptions(page);
  const field = (name: string) => page.getByRole("spinbutton", { name });
  for (const name of ["Width", "Height"]) await field(name).fill("10").then(() => page.keyboard.press("Tab"));
  await expect(page.getByRole("group", { name: "Mines" })).toContainText("A 10×10 board has room for 91 mines, not 99.");
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(field("Mines")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("gridcell")).toHaveCount(240);
  await expectAccessible(page);
  await field("Mines").fill("12");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("gridcell")).toHaveCount(100);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a link to a board with no room offers only what helps", async ({ page }) => {
  await page.goto("minesweeper/?level=custom&width=10&height=10&mines=99");
  await expect(page.locator(".overlay button")).toHaveText(["Use fewer mines"]);
  await button(page, "Use fewer mines").click();
  await playable(page);
  await openOptions(page);
  await expect(page.getByRole("spinbutton", { name: "Mines" })).toHaveValue("20");
});

test("without its worker the game says so, and a retry deals", async ({ page, problems }) => {
  problems.allow(/mines_worker|ERR_FAILED/);
  await page.route("**/mines_worker*", (route) => route.abort());
  await openGame(page, "minesweeper/");
  await cell(page, 40).click();
  await expect(page.getByText(/game could not be started/).first()).toBeVisible();
  await page.unroute("**/mines_worker*");
  await button(page, "Retry").click();
  await expect(cell(page, 40)).toHaveAttribute("aria-label", "empty");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const menuAfter of [undefined, 100, 500]) {
    test(`a long press sets one flag, with a context menu ${menuAfter ? `after ${menuAfter} ms` : "never"}`, async ({ page, touch }) => {
      await page.clock.install();
      await openGame(page, SEEDED);
      const start = await labels(page);
      const target = start.indexOf("hidden");
      await touch.down(cell(page, target));
      await page.clock.runFor(menuAfter ?? 0);
      if (menuAfter) await cell(page, target).dispatchEvent("contextmenu");
      await page.clock.runFor(700);
      await touch.up();
      expect(await labels(page)).toEqual(start.with(target, "flagged"));
    });
  }

  test("flag mode makes a tap flag", async ({ page, touch }) => {
    await openGame(page, SEEDED);
    const start = await labels(page);
    const target = start.findIndex((label, index) => label === "hidden" && MINES[index] === ".");
    await page.getByRole("button", { name: /^Flag/ }).tap();
    await touch.tap(cell(page, target));
    await expect(cell(page, target)).toHaveAttribute("aria-label", "flagged");
    await touch.tap(cell(page, target));
    await page.getByRole("button", { name: /^Flag/ }).tap();
    await touch.tap(cell(page, target));
    await expect(cell(page, target)).toHaveAttribute("aria-label", /^(empty|\d)/);
  });

  test("an expert board turns, zooms and pans, and none of that opens a cell", async ({ page, touch }) => {
    await page.clock.install();
    await openGame(page, "minesweeper/?seed=1&level=expert");
    await page.clock.pauseAt(Date.now() + 60_000);
    await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "16");
    const start = await labels(page);
    const middle = await pointIn(page.getByRole("grid"));
    const box = async () => (await cell(page, 0).boundingBox())!;
    const fitted = await box();
    await touch.pinch(middle, 80, 160);
    await expect.poll(async () => (await box()).width / fitted.width).toBeCloseTo(2, 1);
    const zoomed = await box();
    await touch.swipe(middle, "down", 60);
    await expect.poll(async () => (await box()).y - zoomed.y).toBeCloseTo(60, 0);
    expect(await labels(page)).toEqual(start);
  });
});

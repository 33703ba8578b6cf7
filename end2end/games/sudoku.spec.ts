import { readFileSync } from "node:fs";
import type { AxeResults } from "axe-core";
import { chooseFile } from "../arcade/stored";
import { expect, expectAccessible, openGame, type Page, PHONE, playable, test, VIEWPORTS } from "../support";
import { loadAxe } from "../support/pages";
import { pressEach, rush } from "../support/seat";

const HARD = "sudoku/?seed=199&level=hard";
const PUZZLE = "..3.5..2..9...4..3......8.7....3.24.23.....76.54.7....1.2......7..2...8..6..8.1..";
const SOLUTION = "813756429597824613426319857978635241231948576654172938182593764749261385365487192";
/** Its first hint strikes candidates, and `STRUCK` is a false one that changes nothing about that. */
const NO_SINGLES = "..3.5.42959..2461342....8579...3.24.23..4.576.54.7293.182.9.7647492..385365487192";
const STRUCK = { cell: 3, digit: 1 };

const cell = (page: Page, index: number) => page.getByRole("gridcell").nth(index);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const padKey = (page: Page, digit: number) => page.getByRole("button", { name: new RegExp(`^${digit},`) });
const lesson = (page: Page) => page.locator(".sudoku-lesson");

function board(page: Page): Promise<string> {
  return page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((one) => /^\d/.exec(one.ariaLabel ?? "")?.[0] ?? ".").join(""));
}

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

async function solveByKeys(page: Page, give = rush): Promise<void> {
  const start = await board(page);
  await press(page, "Home PageUp");
  const keys = [...start.slice(0, start.lastIndexOf(".") + 1)].flatMap((sign, index) => [
    ...(sign === "." ? [SOLUTION[index]] : []),
    ...(index % 9 === 8 ? ["ArrowRight", "ArrowDown"] : ["ArrowRight"]),
  ]);
  await give(page, keys);
  await expect(page.locator("[data-game]")).toHaveAttribute("data-status", "won");
}

test("the worker deals a seed's puzzle, and the keyboard alone wins it", async ({ page }) => {
  await openGame(page, HARD);
  expect(await board(page)).toBe(PUZZLE);
  await solveByKeys(page, pressEach);
});

test("a note alone survives leaving, is swept by a digit, and returns with undo", async ({ page }) => {
  await openGame(page, HARD);
  await cell(page, 0).click();
  await press(page, "Shift+Digit4 Space 6 Space Control+1");
  await page.getByRole("link", { name: "All games" }).click();
  await openGame(page, HARD);
  await expect(cell(page, 0)).toHaveAccessibleName("empty, notes 4 6");
  await cell(page, 1).click();
  await press(page, "4");
  await expect(cell(page, 0)).toHaveAccessibleName("empty, notes 6");
  await press(page, "Control+z");
  await expect(cell(page, 0)).toHaveAccessibleName("empty, notes 4 6");
  await button(page, "Redo").click();
  await press(page, "3");
  await expect(cell(page, 1)).toHaveAccessibleName("3, clashes");
});

/** The first hint has its code to wait for, and a press before then would be dropped. */
async function explain(page: Page): Promise<void> {
  await press(page, "h");
  await lesson(page).waitFor();
  await press(page, "h");
}

test("notes struck by hand stay out when another cell is wiped and a hint is applied", async ({ page }) => {
  await openGame(page, `sudoku/?puzzle=${NO_SINGLES}`);
  await cell(page, STRUCK.cell).click();
  await press(page, `f Shift+Digit${STRUCK.digit}`);
  const struck = await cell(page, STRUCK.cell).getAttribute("aria-label");
  expect(struck).not.toContain(String(STRUCK.digit));
  const other = cell(page, NO_SINGLES.lastIndexOf("."));
  await other.click();
  await press(page, "Delete");
  await expect(other).toHaveAccessibleName("empty");
  await explain(page);
  await press(page, "h");
  await expect(other).toHaveAccessibleName(/^empty, notes/);
  await page.reload();
  await expect(cell(page, STRUCK.cell)).toHaveAccessibleName(struck ?? "");
});

test("every key and cell has its visible text in its name, and none is translated", async ({ page }) => {
  await openGame(page, HARD);
  await press(page, "f");
  await loadAxe(page);
  const { violations, passes } = await page.evaluate<AxeResults>(`axe.run({ runOnly: ["label-content-name-mismatch"] })`);
  expect(violations).toEqual([]);
  expect(passes[0].nodes.filter(({ html }) => / left"/.test(html))).toHaveLength(9);
  for (const part of [cell(page, 0), padKey(page, 1)]) await expect(part).toHaveJSProperty("translate", false);
});

test("Hint points first at a wrong digit that clashes with nothing", async ({ page }) => {
  await openGame(page, HARD);
  const wrong = SOLUTION[0] === "4" ? "6" : "4";
  await cell(page, 0).click();
  await press(page, wrong);
  await expect(cell(page, 0)).toHaveAccessibleName(wrong);
  await button(page, "Hint").click();
  await expect(lesson(page)).toContainText(`The ${wrong} in r1c1 is wrong`);
  await expect(cell(page, 0)).toHaveAccessibleName(`${wrong}, wrong`);
  await button(page, "Hint").click();
  await button(page, "Hint").click();
  await expect(cell(page, 0)).toHaveAccessibleName("empty");
});

test("hints alone finish an expert puzzle, with a chain among them", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const cabinet = await openGame(page, "sudoku/?seed=1&level=expert");
  let sawChain = false;
  for (let step = 0; step < 150 && (await cabinet.getAttribute("data-status")) !== "won"; step++) {
    await explain(page);
    if (/If r\dc\d is not \d, then/.test((await lesson(page).textContent()) ?? "")) {
      sawChain = true;
      await button(page, "Skip").click();
    }
    await press(page, "h");
  }
  await expect(cabinet).toHaveAttribute("data-status", "won");
  expect(sawChain).toBe(true);
});

test("a pasted puzzle says what is wrong with it, opens, and leaves the own game alone", async ({ page }) => {
  await openGame(page, "sudoku/");
  await page.getByRole("gridcell", { name: "empty" }).first().click();
  await press(page, "5");
  const own = await board(page);
  for (const name of ["Options", "Import"]) await button(page, name).click();
  const dialog = page.getByRole("dialog");
  for (const [text, message] of [
    [PUZZLE.slice(1), "80 cells"],
    [`3${PUZZLE.slice(1)}`, "no solution"],
    [PUZZLE.slice(0, 30).padEnd(81, "."), "many solutions"],
    ["1".repeat(70_000), "64 kB"],
  ]) {
    await dialog.getByRole("textbox").fill(text);
    await button(page, "Play").click();
    await expect(dialog.getByRole("alert")).toContainText(message);
  }
  await expectAccessible(page);
  const buffer = Buffer.from(`\uFEFFMonday\r\n${PUZZLE.replace(/.{9}/g, "$&\r\n")}`, "utf16le");
  await dialog.locator("input[type=file]").setInputFiles({ name: "monday.txt", mimeType: "text/plain", buffer });
  await expect(page).toHaveURL(/\?puzzle=/);
  await expect.poll(() => board(page)).toBe(PUZZLE);
  await openGame(page, "sudoku/");
  expect(await board(page)).toBe(own);
});

test("pasted digits and candidates last through a reload, a backup and a replay", async ({ page }) => {
  const paste = async (text: string) => {
    for (const name of ["Options", "Import"]) await button(page, name).click();
    await page.getByRole("dialog").getByRole("textbox").fill(text);
    await button(page, "Play").click();
  };
  const expectPastedWork = async () => {
    await expect(cell(page, 0)).toHaveAccessibleName("8");
    await expect(cell(page, 1)).toHaveAccessibleName("empty, notes 1 4");
    await expect(cell(page, 2)).toHaveAccessibleName("3, given");
  };
  await openGame(page, "sudoku/");
  await paste(`[code]:0000:x:+8${PUZZLE.slice(1)}:712::\n${PUZZLE}[/code]`);
  await expect(page.getByText("This is the first of 2 puzzles.").first()).toBeVisible();
  await expectPastedWork();
  await page.reload();
  await expectPastedWork();
  await cell(page, 80).click();
  await press(page, SOLUTION[80]);

  await page.goto("settings/");
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  const backup = readFileSync(await (await download).path());
  for (const name of ["Erase all data", "Erase"]) await button(page, name).click();
  await chooseFile(page, backup);
  await button(page, "Merge").click();
  await page.goto("./");
  await page.getByRole("link", { name: /Pasted puzzle/ }).click();
  await expectPastedWork();
  await expect(cell(page, 80)).toHaveAccessibleName(SOLUTION[80]);

  await solveByKeys(page);
  await openGame(page, "sudoku/?replay=last");
  await page.getByRole("slider", { name: "Position in the replay" }).press("Home");
  await expectPastedWork();
});

test("pasting on the page opens the puzzle, whose result sets no record", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openGame(page, HARD);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `0${SOLUTION.slice(1)}`);
  await press(page, "Control+v");
  await expect.poll(() => board(page)).toBe(`.${SOLUTION.slice(1)}`);
  await press(page, SOLUTION[0]);
  await expect(page.locator(".result")).toContainText("Solved");
  await expect(page.locator(".result")).not.toContainText(/best/i);
});

test("preferences show mistakes, and let a digit be picked before its cells", async ({ page }) => {
  await openGame(page, HARD);
  for (const name of ["Options", "Mistakes", "Digit", "Close"]) await button(page, name).click();
  await padKey(page, 6).click();
  await cell(page, 0).click();
  await expect(cell(page, 0)).toHaveAccessibleName("6, wrong");
  await cell(page, 0).click();
  await expect(cell(page, 0)).toHaveAccessibleName("empty");
});

test("a link to a bad puzzle gets a notice and an ordinary game", async ({ page }) => {
  await openGame(page, `sudoku/?puzzle=${PUZZLE.slice(1)}`);
  await expect(page.getByText(/80 cells/).first()).toBeVisible();
  expect((await board(page)).replaceAll(".", "")).toHaveLength(45);
});

test("without its worker it says so and retries, and a pasted puzzle still plays", async ({ page, problems }) => {
  problems.allow(/sudoku_worker|Failed to load/);
  await page.context().route(/sudoku_worker/, (route) => route.abort());
  await openGame(page, `sudoku/?puzzle=${PUZZLE}`);
  expect(await board(page)).toBe(PUZZLE);
  await page.goto(HARD);
  await expect(page.getByText(/could not be started/).first()).toBeVisible();
  await page.context().unroute(/sudoku_worker/);
  await page.getByRole("button", { name: /try again|retry/i }).click();
  await playable(page);
  expect(await board(page)).toBe(PUZZLE);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the pad places, counts and erases, and a drag notes several cells", async ({ page, touch }) => {
    await openGame(page, HARD);
    await touch.tap(cell(page, 0));
    await touch.tap(padKey(page, 4));
    await expect(cell(page, 0)).toHaveAccessibleName("4");
    await expect(padKey(page, 4)).toHaveAccessibleName("4, 5 left");
    await touch.tap(button(page, "Erase"));
    await touch.drag(cell(page, 0), cell(page, 1));
    await touch.tap(padKey(page, 8));
    for (const index of [0, 1]) await expect(cell(page, index)).toHaveAccessibleName("empty, notes 8");
    await touch.tap(button(page, "Fill notes"));
    await expect(cell(page, 0)).toHaveAccessibleName("empty, notes 4 6 8");
  });

  test("a hint does not move the board, and everything fits", async ({ page }) => {
    await openGame(page, HARD);
    for (const viewport of VIEWPORTS) {
      await page.setViewportSize(viewport);
      await expect(padKey(page, 9)).toBeInViewport({ ratio: 1 });
      const before = await page.getByRole("grid").boundingBox();
      await explain(page);
      await expect(lesson(page)).toBeInViewport({ ratio: 1 });
      expect(await page.getByRole("grid").boundingBox()).toEqual(before);
      await press(page, "h");
    }
  });
});

test("a puzzle link that ends a sentence opens that puzzle", async ({ page }) => {
  for (const ending of [".", ")."]) {
    await openGame(page, `sudoku/?puzzle=${PUZZLE}${ending}`);
    expect(await board(page)).toBe(PUZZLE);
  }
});

import { choice, expectStage, openLesson } from "../learn/lesson";
import { expect, expectAccessible, openGame, type Page, PHONE, playable, test, VIEWPORTS } from "../support";

const HARD = "sudoku/?seed=199&level=hard";
const PUZZLE = "..3.5..2..9...4..3......8.7....3.24.23.....76.54.7....1.2......7..2...8..6..8.1..";
const SOLUTION = "813756429597824613426319857978635241231948576654172938182593764749261385365487192";
/** Arto Inkala's of 2012. */
const BEYOND = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/** Only r1c1 and r1c2, which are 8 and 1, and the 8 in r2c4 are missing. */
const NEARLY = `..${SOLUTION.slice(2, 12)}.${SOLUTION.slice(13)}`;

const cell = (page: Page, index: number) => page.getByRole("gridcell").nth(index);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const padKey = (page: Page, digit: number) => page.getByRole("button", { name: new RegExp(`^${digit},`) });
const labels = (page: Page) => page.getByRole("gridcell").evaluateAll((all) => all.map((one) => one.ariaLabel));
const level = (page: Page) => page.locator(".figures > div", { hasText: "Grade" }).locator("dd");

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("SudokuPad's keys mark cells, and undo, a reload and the replay of the win have every mark", async ({ page }) => {
  const cabinet = await openGame(page, `sudoku/?puzzle=${NEARLY}`);
  await cell(page, 0).click();
  await press(page, "Shift+ArrowRight x 8 c 1 8 v 2");
  for (const index of [0, 1]) {
    await expect(cell(page, index)).toHaveAccessibleName("empty, centre 1 8, corner 8, coloured orange");
  }
  await cell(page, 1).click({ modifiers: ["Control"] });
  await press(page, "z Shift+Digit3 Control+Digit1 Control+Shift+Digit5 b 3 8");
  const marked = "empty, centre 8, corner 3 8, 8 green, coloured orange and purple";
  await expect(cell(page, 0)).toHaveAccessibleName(marked);
  await expectAccessible(page);
  await press(page, "Control+z Shift+Delete Control+Backspace");
  await expect(cell(page, 0)).toHaveAccessibleName("empty, coloured orange and purple");
  await press(page, "Control+z Control+z Control+Digit1 Control+Digit1 8");
  await page.reload();
  await playable(page);
  await expect(cell(page, 0)).toHaveAccessibleName(marked);

  await cell(page, 0).click();
  for (const name of ["Corner", "Centre", "Colour", "Digit"]) {
    await press(page, "Space");
    await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
  }
  await cell(page, 12).click({ modifiers: ["Control"] });
  await press(page, "8");
  await expect(cell(page, 1)).toHaveAccessibleName("empty, centre 1, coloured orange");
  await cell(page, 1).click();
  await press(page, "1");
  await expect(cabinet).toHaveAttribute("data-status", "won");
  await expect(page.locator(".result .particulars .facts")).toContainText("Easy");

  await openGame(page, "sudoku/?replay=last");
  for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await page.getByRole("slider").press(key);
  await expect(cell(page, 0)).toHaveAccessibleName(marked);
});

test("the simple pencil leaves Ctrl and a digit to the browser, and the full one takes it", async ({ page }) => {
  await openGame(page, HARD);
  await page.evaluate(() =>
    addEventListener("keydown", (event) => (document.body.dataset.taken = String(event.defaultPrevented))),
  );
  const expectTaken = async (keys: string, isTaken: boolean) => {
    await press(page, keys);
    await expect(page.locator("body")).toHaveAttribute("data-taken", String(isTaken));
  };
  await expectTaken("Control+Digit4", false);
  await button(page, "More").click();
  await expectTaken("Control+Digit4", true);
  await expectTaken("Control+Digit0", false);
  await press(page, "Control+a Control+Shift+Digit9");
  await expect(page.getByRole("gridcell", { name: /coloured grey$/ })).toHaveCount(81);
  await press(page, "v Control+Shift+a");
  await button(page, "More").click();
  await press(page, "Shift+Digit6 Space 8");
  await expect(cell(page, 0)).toHaveAccessibleName("empty, notes 6 8, centre 4, coloured grey");
});

test("a hint takes centre notes at their word, and a drill is answered with Ctrl", async ({ page }) => {
  await openGame(page, HARD);
  await press(page, "c 4 6 v 1 h");
  await expect(page.locator(".sudoku-lesson")).toContainText("The notes in r1c1 leave out a digit");
  await press(page, "h");
  await expect(cell(page, 0)).toHaveAccessibleName(/^empty, notes 4 6 8, 8 round/);
  await press(page, "h");
  await expect(cell(page, 0)).toHaveAccessibleName("empty, centre 4 6 8, coloured blue");

  await openLesson(page, "sudoku/?lesson=pointing&seed=1");
  await choice(page, "Show answer").click();
  await expect(page.getByRole("gridcell", { name: /\d struck/ }).first()).toBeVisible();
  const shown = await labels(page);
  const index = shown.findIndex((name) => name?.includes("struck"));
  await choice(page, "Try again").click();
  await cell(page, index).click();
  await press(page, `Control+Digit${/(\d) struck/.exec(shown[index] ?? "")?.[1]}`);
  await expectStage(page, "right");
});

test("a position is copied as a link and as text, and each reads back whole", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await openGame(page, HARD);
  await expect(level(page)).toHaveCount(0);
  await cell(page, 0).click();
  await press(page, "8 ArrowRight Shift+Digit1 x 4 7 ArrowDown ArrowLeft c 5 6 b 7 5 v 3 Control+c");
  await expect(page.getByText("The position is copied").first()).toBeVisible();
  const [position, text] = [await labels(page), await clipboard()];
  expect(position[9]).toBe("empty, centre 5 6, 5 red, coloured green");

  for (const name of ["Options", "Copy position", "Copy"]) await button(page, name).click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Copied to the clipboard.");
  await expectAccessible(page);
  const link = await clipboard();
  await button(page, "Candidate grid").click();
  await expect(page.getByRole("textbox")).toHaveValue(/\| 8 +14\d* +3 +\|/);
  await openGame(page, link);
  expect(await labels(page)).toEqual(position);
  await expect(level(page)).toHaveText("Hard");

  for (const [pasted, grade] of [[BEYOND, "Expert+"], [text, "Hard"]]) {
    for (const name of ["Options", "Import"]) await button(page, name).click();
    await page.getByRole("textbox").fill(pasted);
    await button(page, "Play").click();
    await expect(level(page)).toHaveText(grade);
  }
  expect(await labels(page)).toEqual(position);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every tool works by touch, and a puzzle is won with them", async ({ page }) => {
    const cabinet = await openGame(page, `sudoku/?puzzle=${NEARLY}`);
    /** A name is a button, and a number a key of the pad. */
    const tap = async (...targets: (string | number)[]) => {
      for (const it of targets) await (typeof it === "string" ? button(page, it) : padKey(page, it)).tap();
    };
    await expect(page.getByRole("button", { name: /Import|Corner/ })).toHaveCount(0);
    await tap("More", "Light", 8, "Select");
    const lit = page.getByRole("gridcell", { name: /can be 8/ });
    await expect(lit).toHaveCount(2);
    for (const index of [0, 1, 12, 1]) await cell(page, index).tap();
    await tap("Corner", 2, "Centre", 8, "Colour", 1, "Note colour", 6, 8);
    for (const index of [0, 12]) {
      await expect(cell(page, index)).toHaveAccessibleName("empty, centre 8, corner 2, 8 yellow, can be 8, coloured blue");
    }
    await expect(cell(page, 1)).toHaveAccessibleName("empty");
    await expectAccessible(page);
    await tap("Erase");
    await expect(cell(page, 0)).toHaveAccessibleName("empty, centre 8, corner 2, can be 8, coloured blue");
    await tap("Undo", "Clear colours", "Light", "Light");
    await expect(cell(page, 0)).toHaveAccessibleName("empty, centre 8, corner 2");
    await tap(8, "Select");
    await cell(page, 1).tap();
    await tap(1);
    await expect(cabinet).toHaveAttribute("data-status", "won");
  });

  test("the full pencil fits every screen, and a hint does not move the board", async ({ page }) => {
    await openGame(page, `sudoku/?puzzle=${PUZZLE}`);
    await button(page, "More").tap();
    for (const viewport of VIEWPORTS) {
      await page.setViewportSize(viewport);
      for (const name of ["Digit", "Light", "Notes", "More", "Options"]) {
        await expect(button(page, name)).toBeInViewport({ ratio: 1 });
        const box = await button(page, name).boundingBox();
        expect(Math.min(box?.width ?? 0, box?.height ?? 0), name).toBeGreaterThanOrEqual(44);
      }
      const before = await page.getByRole("grid").boundingBox();
      await button(page, "Hint").tap();
      await button(page, "Why?").tap();
      await expect(page.locator(".sudoku-lesson")).toBeInViewport({ ratio: 1 });
      expect(await page.getByRole("grid").boundingBox()).toEqual(before);
      await press(page, "h");
    }
  });
});

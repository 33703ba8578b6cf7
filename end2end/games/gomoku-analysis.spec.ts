import { readFileSync } from "node:fs";

import { analysed, button, headline } from "../coach/review";
import { click, stones } from "../players/gomoku";
import { expect, expectAccessible, openGame, playable, test, type Page } from "../support";
import { figure } from "../support/watch";

const GAME = ["C1", "H8", "D1", "O15", "E1", "A15", "F1", "G1", "B1"];

const line = (page: Page) => page.locator(".gomoku-line");
const result = (page: Page) => page.getByRole("region", { name: "Result" });
const expectStones = (page: Page, names: string[]) => expect.poll(() => stones(page)).toEqual(names);
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

async function choose(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await button(page, name).click();
}

async function expectNoRecords(page: Page): Promise<void> {
  await page.goto("stats/?game=gomoku");
  await expect(page.getByText("Nothing here yet")).toBeVisible();
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a pasted game says what is wrong with it, is stepped through and reviewed, and is never counted", async ({ page }) => {
  await openGame(page, "gomoku/");
  await choose(page, "Options", "Paste game");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox").fill("1. h8 z9");
  await choose(page, "Analyse");
  await expect(dialog.getByRole("alert")).toHaveText("Move 2, “z9”, is off the board, which runs from a1 to o15.");
  await expectAccessible(page);
  await dialog.getByRole("textbox").fill("1. C1 H8 2. D1 O15 3. E1 A15 4. F1 G1 5. B1 1-0");
  await choose(page, "Analyse");
  await expect(result(page)).toContainText("Black wins");

  for (const key of ",,,,.") await page.keyboard.press(key);
  await expect(line(page)).toHaveText(/^Black’s best: [BF]1 · wins in 2$/);
  await click(page, "K11");
  await expectStones(page, [...GAME.slice(0, 6), "K11"]);
  await expectAccessible(page);
  await choose(page, "Undo", "Undo", "Redo");
  await expectStones(page, GAME.slice(0, 6));
  await page.reload();
  await expect(page.getByText("This analysis is as you left it.").first()).toBeVisible();
  await page.keyboard.press(".");
  await expectStones(page, GAME.slice(0, 7));
  await choose(page, "Reset");
  await expectStones(page, GAME);
  await page.keyboard.press("r");
  await analysed(page);
  await expect(headline(page)).toHaveText("White A15 loses: Black can force a win in 2.");
  await expectNoRecords(page);
});

test("a game is copied as moves, a link and a file, and each opens again", async ({ page }) => {
  await openGame(page, "gomoku/?opponent=friend&rule=renju");
  await click(page, "H8", "I9", "J10");
  await choose(page, "Options", "Copy game");
  // It comes up under the mouse, where a quick click would be half of a double one.
  await button(page, "Copy moves").press("Enter");
  await expect.poll(() => clipboard(page)).toBe("h8i9j10");
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await choose(page, "Save as .psq");
  const psq = readFileSync(await (await download).path(), "utf8");
  expect(psq).toBe("Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,0\r\n10,6,0\r\n-1\r\n");
  await choose(page, "Copy link");
  await expect.poll(() => clipboard(page)).toMatch(/gomoku\/\?game=h8i9j10&rule=renju$/);

  await openGame(page, "gomoku/?seed=1");
  await page.keyboard.press("Control+v");
  await expect(figure(page, "figures", "Rule")).toHaveText("Renju");
  await expectStones(page, ["H8", "I9", "J10"]);

  await choose(page, "Options", "Paste game");
  const open = (buffer: Buffer) => page.getByLabel("Open a file").setInputFiles({ name: "a.psq", mimeType: "text/plain", buffer });
  await open(Buffer.alloc(64_001, "h8"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("the limit is 64 kB");
  await open(Buffer.from(`\uFEFF${psq.replace("10,6", "1,15")}`, "utf16le"));
  await expectStones(page, ["H8", "I9", "A1"]);

  await openGame(page, "gomoku/?game=h8h8");
  await expect(page.getByText("The link’s game was left out. Move 2: H8 is taken.").first()).toBeVisible();
  await expect(figure(page, "figures", "Best")).toBeVisible();
  await expectStones(page, ["H8", "I9", "J10"]);
});

test("analysing a game that has not ended is help", async ({ page }) => {
  await openGame(page, "gomoku/?opponent=friend");
  await click(page, "H8");
  await choose(page, "Options", "Analyse", "Analyse");
  await expect(line(page)).toContainText(/White’s best: \w+ · \d+% to win/);
  await page.goBack();
  await expect(page.getByText("This game counts as assisted.")).toBeVisible();
});

test("a position is set up, kept, and played out with the master", async ({ page }) => {
  await openGame(page, "gomoku/");
  await choose(page, "Options", "Set up position", "Black");
  await click(page, "F8", "G8", "H8", "K3", "K3");
  await choose(page, "Analyse");
  await expect(page.getByText("and has 3 against 0.").first()).toBeVisible();
  await choose(page, "Clear", "Bring it back");
  await page.reload();
  await playable(page);
  await expect(line(page)).toHaveText("White needs 2 more stones");
  await page.keyboard.press("3");
  await click(page, "A1", "A15", "O1");
  await expect(page.locator(".gomoku-stones")).toHaveText("Black has F8 G8 H8. White has A15 A1 O1.");
  await expectAccessible(page);

  await choose(page, "Analyse");
  await expect(line(page)).toContainText("wins in 2");
  await expect(page).toHaveURL(/game=setup-f8a1g8a15h8o1$/);
  // It lies where Analyse was, so a click this soon would pass for the second of a double click.
  await button(page, "Master").press("Enter");
  await expect(line(page)).toHaveText("Black to move");
  await click(page, "I8", "J8", "E8");
  await expect(result(page)).toContainText("Black wins");
  await expectNoRecords(page);
});

import { readFileSync } from "node:fs";
import twenty48 from "../players/2048";
import { expect, expectAccessible, openGame, playable, test, type Page } from "../support";
import { BACKUP, chooseFile, figure, fillStorage, importBackup, stored } from "./stored";

const TEXT = readFileSync(BACKUP, "utf8");

async function exported(page: Page): Promise<Buffer> {
  await page.goto("settings/");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  expect((await download).suggestedFilename()).toMatch(/^freeplay-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await (await download).path());
}

function board(page: Page): Promise<(string | null)[]> {
  return page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.getAttribute("aria-label")));
}

test("export, erase and import give back the same arcade", async ({ page }) => {
  await importBackup(page);
  await openGame(page, "2048/");
  await twenty48.move(page);
  const tiles = await board(page);
  const file = await exported(page);
  const before = await stored(page);
  await page.evaluate(() => localStorage.setItem("another-site", "kept"));

  await page.getByRole("button", { name: "Erase all data" }).click();
  await page.getByRole("button", { name: "Cancel" }).click();
  expect(await stored(page)).toEqual(before);
  await page.getByRole("button", { name: "Erase all data" }).click();
  await page.getByRole("button", { name: "Erase", exact: true }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["another-site"]);

  await chooseFile(page, file);
  await expect(page.getByRole("dialog")).toContainText(/\d+ results in \d games/);
  expect(await stored(page)).toEqual({});
  await page.getByRole("button", { name: "Merge" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await stored(page)).toEqual(before);

  await chooseFile(page, file);
  await expect(page.getByRole("dialog")).toContainText("nothing in it that is not here already");
  await openGame(page, "2048/");
  expect(await board(page)).toEqual(tiles);
});

test("a file that went through Windows imports the same", async ({ page }) => {
  await importBackup(page);
  const clean = await stored(page);
  await page.evaluate(() => localStorage.clear());
  const edited = `\ufeff${JSON.stringify(JSON.parse(TEXT), null, "\t").replaceAll("\n", "\r\n")}`;
  await importBackup(page, Buffer.from(edited, "utf16le"));
  expect(await stored(page)).toEqual(clean);
});

test("a file that cannot be imported is told why, and changes nothing", async ({ page }) => {
  await importBackup(page);
  const before = await stored(page);
  for (const [text, cause] of [
    [TEXT.slice(0, -40), "cut short"],
    ['{"name":"something else"}', "not a Freeplay backup"],
    [TEXT.replace('"version": 1', '"version": 3'), "newer version"],
    [TEXT.replace('"books":"', '"books":"B'), "cannot be read"],
    [TEXT.replace("records:snake", "<img src=x>"), "“<img src=x>” is not known"],
    [TEXT + " ".repeat(16 * 2 ** 20), "16 MB"],
  ] as const) {
    await chooseFile(page, Buffer.from(text));
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expectAccessible(page);
  expect(await stored(page)).toEqual(before);
});

test("storage that fills up half-way is left as it was", async ({ page }) => {
  await page.goto("settings/");
  await fillStorage(page, Math.floor(TEXT.length / 2));
  await chooseFile(page, BACKUP);
  await page.getByRole("button", { name: "Merge" }).click();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await stored(page)).toEqual({});
});

test("a backup's game in progress joins the one here, which stays in front", async ({ page }) => {
  await openGame(page, "2048/");
  await twenty48.move(page);
  const ours = await board(page);
  await importBackup(page);
  await openGame(page, "2048/");
  expect(await board(page)).toEqual(ours);
  await page.goto("./");
  await page.getByRole("link", { name: /^Continue 2048 6×6/ }).click();
  await playable(page);
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test("a backup's game with damaged moves is named and left out, and the good one stays", async ({ page }) => {
  await openGame(page, "2048/");
  await twenty48.move(page);
  const ours = await board(page);
  await page.goto("settings/");
  await chooseFile(page, Buffer.from(TEXT.replace('"moves":"L D', '"moves":"L K')));
  await expect(page.getByRole("dialog")).toContainText("Damaged, and left out: the saved game of 2048");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Merge" }).click();
  await page.goto("./");
  await expect(page.getByRole("link", { name: /^Continue/ })).toHaveCount(1);
  await openGame(page, "2048/");
  expect(await board(page)).toEqual(ours);
});

test("two tabs lose nothing, and an open records page follows them", async ({ page, context }) => {
  await page.goto("stats/?game=2048");
  const tabs = [await context.newPage(), await context.newPage()];
  for (const [seed, tab] of tabs.entries()) await openGame(tab, `2048/?seed=${seed}`);
  const scores: number[] = [];
  for (const tab of tabs) {
    await tab.bringToFront();
    for (const key of Array<string[]>(4).fill(["Left", "Down", "Right", "Up"]).flat()) {
      await tab.keyboard.press(`Arrow${key}`);
    }
    scores.push(Number(await (await playable(tab)).getAttribute("data-score")));
  }
  for (const tab of tabs) await tab.getByRole("link", { name: "All games" }).click();
  await page.bringToFront();
  await expect(figure(page, "Played")).toHaveText("2");
  await expect(page.locator(".top-ten b")).toHaveText(scores.sort((a, b) => b - a).map(String));
});

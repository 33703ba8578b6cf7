import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import twenty48 from "../players/2048";
import { expect, expectAccessible, openGame, PHONE, playable, test, type Page } from "../support";
import { smallPrint } from "../support/layout";
import { chooseFile, figure } from "./stored";

/** Of 9 March 2026: three hard Sudokus a day since February, and Wordles from before the months were kept. */
const HISTORY = fileURLToPath(new URL("../../tests/fixtures/backup-months.json", import.meta.url));

const card = (page: Page, name: string) => page.getByRole("article").filter({ has: page.getByRole("link", { name }) });
const reminder = (page: Page) => page.getByRole("complementary", { name: "Backup" });

/** As if it had been played here, since what is imported needs no backup. */
async function havePlayed(page: Page): Promise<void> {
  await page.clock.setFixedTime("2026-03-09T12:00");
  await page.goto("settings/");
  const { data } = JSON.parse(readFileSync(HISTORY, "utf8")) as { data: Record<string, unknown> };
  await page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) localStorage.setItem(`freeplay:${key}`, JSON.stringify(value));
  }, data);
}

test("a newcomer is welcomed, and a first best can be raced and come back from", async ({ page }) => {
  await page.goto("stats/");
  await expect(page.getByRole("link", { name: "Play a daily" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Played on/ })).toHaveCount(0);
  await expectAccessible(page);
  for (const address of ["2048/?seed=1&size=3", "2048/?seed=1&size=5"]) {
    await openGame(page, address);
    await page.keyboard.type("asdw".repeat(4));
    if (address.endsWith("3")) await twenty48.finish(page);
    else await page.getByRole("link", { name: "All games" }).click();
  }
  await page.goto("stats/");
  await expect(card(page, "2048 3×3")).toContainText("5 more games for a trend");
  await expect(card(page, "2048 5×5")).toContainText("no game has ended yet");
  await page.getByRole("link", { name: "2048 3×3" }).press("Enter");
  await expect(page.getByRole("region", { name: "2048" })).toBeFocused();
  await page.getByRole("link", { name: "Race my best" }).click();
  await expect(await playable(page)).toContainText(/your best/i);
  await page.goBack();
  await expect(page.getByRole("button", { name: "3×3", pressed: true })).toBeInViewport();
});

test("Records opens on each mode's median, trend and months", async ({ page }) => {
  await havePlayed(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("stats/");
  await expect(card(page, "Sudoku Hard")).toBeInViewport({ ratio: 1 });
  await expect(card(page, "Sudoku Hard")).toContainText("Getting faster");
  await expect(card(page, "Sudoku Hard")).toContainText("2:51.4 faster than in February");
  await page.getByRole("link", { name: "Sudoku Hard" }).click();
  await expect(figure(page, "Played")).toHaveText("111");
  await expect(page.getByRole("row", { name: /^Games/ }).getByRole("cell")).toHaveText(["84", "27"]);
  await page.getByRole("link", { name: "Wordle" }).click();
  await expect(page.getByText(/^February rests on the \d+ games still on record/)).toBeVisible();
  await expectAccessible(page);
});

test("no page has text under 12 px, in a chart or out of it", async ({ page }) => {
  await havePlayed(page);
  const pages = [["./", ".game-card"], ["daily/", ".ticket"], ["learn/", ".course"], ["settings/", ".choice"], ["stats/", ".heat-map text"], ["stats/?game=sudoku", ".plot text"]];
  for (const [address, part] of pages) {
    await page.goto(address);
    await page.locator(part).first().waitFor();
    for (const width of [360, 820, 1440]) {
      await page.setViewportSize({ width, height: 900 });
      expect.soft(await smallPrint(page), `${address} at ${width}`).toEqual([]);
    }
  }
});

test("the reminder can be put off, and a download ends it", async ({ page }) => {
  await havePlayed(page);
  await page.goto("daily/");
  await reminder(page).getByRole("button", { name: "Not now" }).press("Enter");
  await expect(reminder(page).getByRole("status")).toBeFocused();
  await page.goto("stats/");
  await expect(card(page, "Wordle")).toBeVisible();
  await expect(reminder(page)).toHaveCount(0);

  await page.clock.setFixedTime("2026-03-23T12:00");
  await page.goto("./");
  const download = page.waitForEvent("download");
  await reminder(page).getByRole("button", { name: "Back up" }).click();
  expect((await download).suggestedFilename()).toBe("freeplay-2026-03-23.json");
  await expect(reminder(page)).toHaveText("Your backup is freeplay-2026-03-23.json, among your downloads.");
  await page.goto("settings/");
  await expect(page.getByText("Last backup: today.")).toBeVisible();
});

test.describe("with a share sheet", () => {
  test.use(PHONE);

  test("a cancelled sheet is no backup, a broken one gives a download, and what is shared imports", async ({ page }) => {
    const [answers, shared] = [["AbortError", "", "NotAllowedError"], [] as string[][]];
    await page.exposeFunction("sheet", (file: string[]) => (shared.push(file), answers.shift()));
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] = [] } = {}) => {
        const { sheet } = window as unknown as { sheet: (file: string[]) => Promise<string> };
        const refusal = await sheet([file.name, file.type, await file.text()]);
        if (refusal) throw new DOMException("", refusal);
      };
    });
    await havePlayed(page);
    await page.goto("stats/");
    await reminder(page).getByRole("button", { name: "Back up" }).tap();
    await expect(reminder(page)).toContainText("no backup was made");
    await expect(reminder(page).getByRole("button", { name: "Download" })).toBeVisible();

    await page.goto("settings/");
    await expect(page.getByText("No backup has been made here yet")).toBeVisible();
    await page.getByRole("button", { name: "Export" }).tap();
    await expect(page.getByText("Last backup: today.")).toBeVisible();
    const [name, type, text] = shared[1];
    expect([name, type]).toEqual(["freeplay-2026-03-09.txt", "text/plain"]);
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export" }).press("Enter");
    expect(readFileSync(await (await download).path(), "utf8")).toBe(text);
    await chooseFile(page, Buffer.from(text));
    await expect(page.getByRole("dialog")).toContainText("nothing in it that is not here already");
  });
});

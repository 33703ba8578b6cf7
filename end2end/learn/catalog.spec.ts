// What holds for every course, and the page that lists them.
import { readFileSync } from "node:fs";
import { importBackup, stored } from "../arcade/stored";
import { expect, expectAccessible, openGame, test, VIEWPORTS } from "../support";
import { choice, COURSES, expectStage, lessonsOf, openLesson, panel, words } from "./lesson";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const id of COURSES) {
  test(`${id}: a lesson fits, shows its answer, keeps its drill on reload, and stores only its progress`, async ({ page }) => {
    await page.goto(`learn/?game=${id}`);
    await page.getByRole("link", { name: /^Start: / }).click();
    await expectStage(page, "open");
    await expect(panel(page)).toContainText("Worked example");
    await expectAccessible(page);
    for (const viewport of VIEWPORTS) {
      await page.setViewportSize(viewport);
      for (const part of [page.locator(".stage"), panel(page)]) await expect(part).toBeInViewport({ ratio: 0.99 });
    }

    await choice(page, "Show answer").click();
    await expectStage(page, "answer");
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await expectStage(page, "open");
    await expect(panel(page)).toContainText("0 of 3 in a row");
    await expect(page).toHaveURL(/lesson=.*&seed=\d+$/);
    const board = () => page.locator(".stage").ariaSnapshot();
    const before = [page.url(), await words(page).innerText(), await board()];
    await page.reload();
    await expectStage(page, "open");
    await expect.poll(async () => [page.url(), await words(page).innerText(), await board()]).toEqual(before);

    await panel(page).getByRole("link", { name: "Course" }).click();
    await expect(page.getByRole("link", { name: /^Continue: / })).toBeVisible();
    expect(Object.keys(await stored(page))).toEqual([`lessons:${id}`]);
  });

  test(`${id}: every lesson deals a drill, and stray keys and taps do no harm`, async ({ page }) => {
    const addresses = await lessonsOf(page, id);
    for (const [place, address] of addresses.entries()) {
      await page.locator(`a[href="${address}"]`).last().click();
      await expectStage(page, "open");
      if (place % 4 === 0) {
        await page.locator(".stage").click();
        for (const key of ["ArrowLeft", "Control+z", "p", "5", "Space", "Escape", "f"]) await page.keyboard.press(key);
        await expect(page.locator("[data-game]")).not.toHaveAttribute("data-status", "paused");
      }
      await panel(page).getByRole("link", { name: "Course" }).click();
    }
  });
}

test("the hub leads to the courses, which show what is mastered, also after a backup is moved", async ({ page }) => {
  const [first, second] = (await lessonsOf(page, "minesweeper")).map((address) => address.split("=")[1]);
  const values = { [first]: "4013", [`${first}.mastered`]: "1", [second]: "3012" };
  await page.evaluate((text) => localStorage.setItem("freeplay:lessons:minesweeper", text), JSON.stringify({ version: 1, values }));
  await page.goto("settings/");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  const backup = readFileSync(await (await download).path());
  await page.evaluate(() => localStorage.clear());
  await importBackup(page, backup);

  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: "Learn", exact: true }).click();
  await expect(page.getByRole("button", { name: /^Minesweeper 1 of \d+ mastered/ })).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("listitem").nth(0)).toContainText("Mastered");
  await expect(page.getByRole("listitem").nth(1)).toContainText("2 of 3 in a row");
  await expect(page.getByRole("link", { name: /^Continue: / })).toHaveAttribute("href", `minesweeper/?lesson=${second}`);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Tetris/ }).click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Tetris" })).toBeVisible();
});

test("a lesson that does not exist is named, and one without its worker says so and retries", async ({ page, context, problems }) => {
  problems.allow(/coach_worker|ERR_FAILED/);
  await openGame(page, "sudoku/?lesson=juggling");
  await expect(page.getByText("“lesson=juggling” was left out")).toBeVisible();
  await expect(page.getByRole("button", { name: "New game" })).toBeVisible();

  const [address] = await lessonsOf(page, "gomoku");
  await context.route("**/coach_worker*", (route) => route.abort());
  await page.goto(address);
  await expect(words(page)).toContainText("could not be started");
  await context.unrouteAll();
  await choice(page, "Retry").click();
  await expectStage(page, "open");
  await openLesson(page, `${address}&seed=soon`);
  await expect(page.getByText("“seed=soon” was left out")).toBeVisible();
});

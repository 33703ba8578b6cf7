import { readFileSync } from "node:fs";
import { expect, expectAccessible, openGame, openOptions, PHONE, playable, test, type Page } from "../support";
import { advance, openStopped, recording } from "../support/runs";

const MARKS = readFileSync(new URL("../../tests/fixtures/marks.json", import.meta.url), "utf8");
/** From wall 3, and it has cleared that and the next. */
const RUN = JSON.stringify(recording("brick-breaker"));

const wall = (page: Page, name: RegExp) => page.getByRole("dialog", { name: "Map" }).getByRole("button", { name });
const openMap = (page: Page) => page.getByRole("button", { name: "Map" }).press("Enter");
const storedMarks = (page: Page) => page.evaluate(() => localStorage.getItem("freeplay:marks:brick-breaker"));

async function store(page: Page, key: string, value: string): Promise<void> {
  await page.goto("settings/");
  await page.evaluate(([name, text]) => localStorage.setItem(`freeplay:${name}`, text), [key, value]);
}

test("the map shows what each wall has earned, and starts from one by keys", async ({ page }) => {
  await store(page, "marks:brick-breaker", MARKS);
  const cabinet = await openGame(page, "brick-breaker/?level=2");
  await openMap(page);
  await expect(wall(page, /^2 Pyramid 0 of 3 stars.* Not cleared$/)).toBeFocused();
  await expect(wall(page, /^1 Rainbow 3 of 3 stars. For all, clear it in 0:40 Best 2140$/)).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("4 of 45 stars");
  await expectAccessible(page);
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(cabinet).toContainText(/Level\s*8\s*Lives/);
  await expect(cabinet).toHaveAttribute("data-status", "ready");
  await openOptions(page);
  await expect(page.getByRole("group", { name: "From level" })).toContainText("8 · Toadstool");
});

test("a replay earns nothing", async ({ page }) => {
  await store(page, "replay:brick-breaker:last", RUN);
  const cabinet = await openStopped(page, "brick-breaker/?replay=last");
  await page.getByRole("slider").fill("13500");
  await expect(cabinet).toContainText(/Level\s*4/);
  await page.keyboard.press("Space");
  await advance(page, 2400);
  await expect(cabinet).toContainText(/Level\s*5/);
  expect(await storedMarks(page)).toBeNull();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an earlier run has its stars, and a wall starts afresh beside a run that began from it", async ({ page }) => {
    await store(page, "save:brick-breaker", RUN);
    const cabinet = await openGame(page, "brick-breaker/");
    await expect(cabinet).toContainText(/Level\s*5/);
    for (const [name, level] of [[/^15 The keep/, 15], [/^3 Sweetheart 2 of 3 stars/, 3]] as const) {
      await openMap(page);
      await wall(page, name).tap();
      await expect(cabinet).toContainText(new RegExp(`Level\\s*${level}\\s*Lives`));
      await expect(await playable(page)).toHaveAttribute("data-status", "ready");
    }
    await page.goto("./");
    await expect(page.getByRole("link", { name: /5,?670 points/ })).toBeVisible();
  });
});

// What Tetris has to train with: measures, splits, the countdown and the handling's sliders.
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { test, expect, expectAccessible, openGame, playable, PHONE, pointIn } from "../support";
import { advance, countDown, openStopped } from "../support/runs";
import { expectField, field, placePieces } from "../support/tetris";
import { figure, savedGame, storedText } from "../support/watch";

// Seed 1 deals O, J, Z, L, I, S, T.
const SPRINT = "tetris/?seed=1&mode=sprint";
/** What a release without splits stored of a Sprint. */
const EARLIER_BEST = JSON.parse(
  readFileSync(new URL("../../tests/fixtures/storage-sprint.json", import.meta.url), "utf8"),
) as Record<string, string>;

const button = (within: Page | Locator, name: string) => within.getByRole("button", { name, exact: true });
const countdown = (page: Page) => page.getByRole("timer", { name: "Countdown" });
const slider = (page: Page, name: string) => page.getByRole("slider", { name });
const tryout = (page: Page) => page.getByRole("application", { name: "Field to try the handling on" });
const expectTryout = (page: Page, text: RegExp) => expect(tryout(page).getByRole("img")).toHaveAttribute("aria-label", text);

async function store(page: Page, values: Record<string, string>): Promise<void> {
  await page.goto("settings/");
  await page.evaluate((all) => Object.entries(all).forEach(([key, text]) => localStorage.setItem(key, text)), values);
}

test("a Sprint shows its splits against an earlier release's best, and its measures on the card and in Records", async ({ page }) => {
  test.slow();
  await store(page, EARLIER_BEST);
  const cabinet = await openStopped(page, SPRINT);
  await page.keyboard.press("Space");
  await countDown(page);
  const [live, well] = [page.locator(".stage .tetris-splits em"), [] as boolean[][]];
  let hasDawdled = false;
  while ((await cabinet.getAttribute("data-status")) === "playing") {
    await placePieces(page, well);
    await advance(page, 34);
    if (!hasDawdled && (await live.count()) === 1) {
      hasDawdled = true;
      await advance(page, 3000);
    }
  }
  await expect(cabinet).toHaveAttribute("data-status", "won");
  await expect(live).toHaveText([/^−\d\.\d\d$/, /^\+/, /^−/, /^−/]);
  const gaps = await live.allTextContents();

  await page.clock.resume();
  const card = page.getByRole("region", { name: "Result" });
  await expect(card).toContainText("New best");
  await expect(card.locator(".tetris-splits em")).toHaveText(gaps);
  await expect(card.locator(".tetris-splits b").last()).toHaveText((await figure(page, "facts", "Time").textContent())!);
  const measures = ["Pieces per second", "Keys per piece", "Finesse faults", "Finesse"];
  const values = await Promise.all(measures.map((label) => figure(page, "facts", label).textContent()));
  // The bot taps where it could hold.
  expect(values.join(" ")).toMatch(/^\d\d\.\d\d [34]\.\d\d [1-9]\d+ \d\d%$/);
  await expectAccessible(page);

  // By now the run has taken the place of the best that it was measured against.
  await page.reload();
  await expect(card.locator(".tetris-splits em")).toHaveText(gaps);
  await openGame(page, "tetris/?replay=best&mode=sprint");
  await expect(countdown(page)).toBeHidden();
  await slider(page, "Position in the replay").press("End");
  await expect(live).toHaveText(gaps);

  await page.goto("stats/?game=tetris");
  const trends = page.getByRole("region", { name: "Trends" }).locator("figcaption");
  await expect(trends).toHaveText(measures.map((label, place) => `${label} lately ${values[place]}, best ${values[place]}`));
});

test("a direction held through the countdown moves from the first tick, and nothing else counts in it", async ({ page }) => {
  const cabinet = await openStopped(page, SPRINT);
  await page.keyboard.press("Space");
  await expect(countdown(page)).toHaveText("3");
  await page.keyboard.down("ArrowLeft");
  for (const key of ["Space", "c", "x"]) await page.keyboard.press(key);
  await advance(page, 1400);
  await expect(countdown(page)).toHaveText("1");
  await expect(page.locator("#announcements")).toHaveText("1");
  await expectField(page, /^O in column 5, row 20/);
  await advance(page, 100);
  await expect(page.locator("#announcements")).toHaveText("Go");
  // Less than the delay.
  await advance(page, 120);
  await expectField(page, /^O in column 1/);
  await page.keyboard.up("ArrowLeft");

  await page.keyboard.press("p");
  const paused = (await savedGame(page, "tetris:seed=1"))!;
  expect([paused.ticks, paused.moves]).toEqual([15, "0:33/33/20 0:L 0:167/33/20 14:l"]);
  await page.keyboard.press("p");
  await advance(page, 1000);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(cabinet).toHaveAttribute("data-status", "paused");
  await expect(countdown(page)).toBeHidden();
  expect((await savedGame(page, "tetris:seed=1"))!.ticks).toBe(15);

  // A key that went down in the pause charges too.
  await page.keyboard.down("ArrowRight");
  await page.keyboard.press("p");
  await expect(countdown(page)).toHaveText("3");
  await countDown(page);
  await advance(page, 120);
  await expectField(page, /^O in column 5/);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("p");
  await page.clock.resume();
  await page.reload();
  await playable(page);
  await expectField(page, /^O in column 5/);
});

test("stored handling keeps its values on the sliders, and trying it by keys leaves the game alone", async ({ page }) => {
  const values = { delay: "83", repeat: "0", "soft-drop": "0", "key.left": "KeyJ" };
  await store(page, { "freeplay:prefs:tetris": JSON.stringify({ version: 1, values }) });
  const cabinet = await openGame(page, "tetris/");
  await page.keyboard.press("Space");
  await expect(countdown(page)).toBeHidden();
  await page.keyboard.press("Space");
  await button(page, "Options").click();
  for (const [name, text] of [["Repeat delay", "83 ms"], ["Repeat rate", "Instant"], ["Soft drop", "Instant"]]) {
    await expect(slider(page, name)).toHaveAttribute("aria-valuetext", text);
  }
  await slider(page, "Repeat delay").press("ArrowRight");
  await slider(page, "Soft drop").press("ArrowLeft");
  expect(JSON.parse((await storedText(page, "prefs:tetris"))!)).toMatchObject({ values: { delay: "84", "soft-drop": "40" } });

  const everything = async () => [await page.evaluate(() => ({ ...localStorage })), await field(page).getAttribute("aria-label")];
  const before = await everything();
  await page.keyboard.press("Tab");
  await expect(tryout(page)).toBeFocused();
  for (const [key, place] of [["j", /columns 1 .*row 9/], ["ArrowDown", /columns 1 .*row 1\./]] as const) {
    await page.keyboard.down(key);
    await expectTryout(page, place);
    await page.keyboard.up(key);
  }
  await page.keyboard.press("Space");
  await expectTryout(page, /columns [45] .*row 9/);
  await expectAccessible(page);
  await expect(cabinet).toHaveAttribute("data-status", "paused");
  expect(await everything()).toEqual(before);

  await button(page, "Reset handling").click();
  await expect(slider(page, "Repeat delay")).toHaveValue("167");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger sets the handling and tries it, and a button charges in the countdown", async ({ page, touch }) => {
    await openStopped(page, SPRINT);
    await button(page, "Options").press("Enter");
    const [sheet, delay] = [page.getByRole("region", { name: "Handling" }), slider(page, "Repeat delay")];
    await button(sheet, "Reset handling").scrollIntoViewIfNeeded();
    await touch.drag(await pointIn(delay, 0.35), await pointIn(delay, 1));
    await expect(delay).toHaveValue("500");
    await button(sheet, "Decrease Repeat delay (DAS)").tap();
    await expect(delay).toHaveAttribute("aria-valuetext", "499 ms");
    await touch.down(button(sheet, "Left"));
    await advance(page, 480);
    await expectTryout(page, /columns [34] /);
    await advance(page, 120);
    await expectTryout(page, /columns 1 /);
    await touch.up();
    await page.keyboard.press("Escape");

    await touch.down(button(page, "Right"));
    await expect(countdown(page)).toHaveText("3");
    await countDown(page);
    await advance(page, 120);
    await expectField(page, /^O in column 9/);
    await page.keyboard.press("p");
    await page.keyboard.press("p");
    await page.clock.resume();
    await expectAccessible(page);
  });
});

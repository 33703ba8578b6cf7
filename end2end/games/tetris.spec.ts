import type { Locator, Page } from "@playwright/test";
import { test, expect, openGame, playable, expectAccessible, PHONE, pointIn } from "../support";
import { contrast, hue, lookalikes, type Rgb } from "../support/colors";
import { countDown } from "../support/runs";
import { cellWidth, expectField, field, pixelsIn, press, start } from "../support/tetris";
import { figure } from "../support/watch";

// Seed 1 deals O, J, Z, L, I, S, T.
const SEEDED = "tetris/?seed=1";

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

test("the Space that starts drops nothing, and two presses in a tick both count", async ({ page }) => {
  const cabinet = await start(page, SEEDED);
  await expect(cabinet).toHaveAttribute("data-score", "0");
  await press(page, "ArrowLeft", "ArrowLeft");
  await expectField(page, /^O in column 3, row 20\. Next: J Z L I S\./);
  await press(page, "Space");
  await expect(cabinet).toHaveAttribute("data-score", "38");
  const figures = { Level: "1", "keys/piece": "3.00", "keys wasted": "0" };
  for (const [label, value] of Object.entries(figures)) await expect(figure(page, "figures", label)).toHaveText(value);
});

test("each piece has the hue that players know, and is like no other, nor like garbage or its ghost", async ({ page }) => {
  const commonest = async (column: number, row: number): Promise<Rgb> => {
    const [pixels, counts] = [await pixelsIn(page, column, row), new Map<string, number>()];
    for (const pixel of pixels) counts.set(pixel.join(), (counts.get(pixel.join()) ?? 0) + 1);
    return pixels.reduce((most, pixel) => (counts.get(pixel.join())! > counts.get(most.join())! ? pixel : most));
  };
  await start(page, `${SEEDED}&mode=dig`);
  await countDown(page);
  const [well, ghost] = [await commonest(1, 14), await commonest(5, 11)];
  const colors: Record<string, Rgb> = { garbage: await commonest(5, 1) };
  const ghostsRim = Math.max(...(await pixelsIn(page, 5, 11)).map((pixel) => contrast(pixel, well)));
  expect(ghostsRim).toBeGreaterThan(4.5);

  await start(page, `${SEEDED}&mode=zen&gravity=off`);
  for (const [shape, known] of Object.entries({ O: 55, J: 220, Z: 355, L: 30, I: 185, S: 120, T: 280 })) {
    // Every shape enters with a block here.
    colors[shape] = await commonest(5, 20);
    expect(Math.abs(hue(colors[shape]) - known), `the hue of ${shape}`).toBeLessThan(10);
    expect(contrast(colors[shape], well), `${shape} in the well`).toBeGreaterThan(4);
    await press(page, "Space");
  }
  expect(lookalikes({ ...colors, ghost }, 30)).toEqual([]);
});

test("R starts a new game", async ({ page }) => {
  const cabinet = await start(page, "tetris/");
  await press(page, "Space");
  await expect(cabinet).not.toHaveAttribute("data-score", "0");
  await press(page, "r");
  await expect(cabinet).toHaveAttribute("data-status", "ready");
  await expect(cabinet).toHaveAttribute("data-score", "0");
});

test("held Right returns to the wall after a tap of Left", async ({ page }) => {
  await start(page, SEEDED);
  await page.keyboard.down("ArrowRight");
  await page.clock.runFor(400);
  await expectField(page, /column 9/);
  await press(page, "ArrowLeft");
  await expectField(page, /column 8/);
  await page.clock.runFor(200);
  await expectField(page, /column 9/);
});

test("tapping sideways for five seconds holds nothing up", async ({ page }) => {
  await start(page, `${SEEDED}&level=9`);
  for (let tap = 0; tap < 50; tap++) {
    await page.keyboard.press(tap % 2 ? "ArrowLeft" : "ArrowRight");
    await page.clock.runFor(100);
  }
  await expectField(page, /^J /);
});

test("hold says why it is spent, and a reload resumes paused", async ({ page }) => {
  await start(page, SEEDED);
  await press(page, "Shift", "c");
  await expectField(page, /^J .* Hold: O/);
  await expect(page.getByText("Hold works once per piece.")).toBeAttached();
  await press(page, "x", "Space");
  const before = await field(page).getAttribute("aria-label");
  await page.clock.resume();
  await press(page, "p");
  await page.reload();
  await expect(await playable(page)).toHaveAttribute("data-status", "paused");
  await expectField(page, new RegExp(before!.replace(/row \d+/, "row \\d+")));
  await expectAccessible(page);
});

test("a rebound key works, and is remembered", async ({ page }) => {
  await openGame(page, SEEDED);
  await button(page, "Options").click();
  await page.getByRole("button", { name: /^Move left/ }).click();
  await page.keyboard.press("j");
  await expect(page.getByRole("button", { name: /^Move left/ })).toContainText("J");
  await expectAccessible(page);
  await start(page, SEEDED);
  await press(page, "j", "ArrowLeft");
  await expectField(page, /column 4/);
});

for (const [guard, next] of [["On", "J"], ["Off", "Z"]]) {
  test(`with the guard ${guard}, a drop just after a piece has locked by itself leaves the ${next} in play`, async ({ page }) => {
    await openGame(page, SEEDED);
    await button(page, "Options").click();
    const setting = page.getByRole("group", { name: "Ignore a late hard drop" });
    await expect(setting.getByRole("button", { name: "On" })).toHaveAttribute("aria-pressed", "true");
    await setting.getByRole("button", { name: guard }).click();
    await start(page, `${SEEDED}&level=20`);
    // The O locks after 500 ms at rest.
    await page.clock.runFor(520);
    await press(page, "Space");
    await expectField(page, new RegExp(`^${next} `));
    await page.clock.runFor(200);
    await press(page, "Space");
    await expect(field(page)).not.toHaveAttribute("aria-label", new RegExp(`^${next} `));
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("buttons repeat when held, and work with two thumbs", async ({ page, touch }) => {
    await start(page, SEEDED);
    await press(page, "Space");
    await touch.down(button(page, "Right"), 0);
    await touch.tap(button(page, "Turn right"), 1);
    await page.clock.runFor(500);
    await touch.up(0);
    // Only an upright J reaches column 9.
    await expectField(page, /^J in column 9/);
    await touch.tap(button(page, "Left"));
    await page.clock.runFor(500);
    await expectField(page, /^J in column 8/);
  });

  test("a drag moves, a flick drops and a tap turns", async ({ page, touch }) => {
    await start(page, SEEDED);
    const from = await pointIn(field(page), 0.6, 0.3);
    const cell = await cellWidth(page);
    await touch.swipe(from, "left", 2.5 * cell);
    await page.clock.runFor(50);
    await expectField(page, /^O in column 3/);
    await touch.swipe(from, "down", 4 * cell);
    await page.clock.runFor(50);
    await expectField(page, /^J in column 4/);
    await touch.tap(from);
    await page.clock.runFor(50);
    await expectField(page, /^J in column 5/);
  });
});

import player from "../players/brick-breaker";
import { expect, expectAccessible, PHONE, playable, pointIn, test, type Page } from "../support";
import { advance, findColor, openStopped, perform, recording, timedInputs } from "../support/runs";

/** As shares of the field. */
const paddleX = async (page: Page) => (await findColor(page, "#f07fae", 0.9, 0.93))!.x;
const hasBallLeft = async (page: Page) => (await findColor(page, "#22201c", 0.88, 0.893)) === null;

/** From an x of the field to the point of the page that is over it, near the paddle. */
async function pointsOfField(page: Page): Promise<(x: number) => { x: number; y: number }> {
  const { left, width, y } = await page.locator("canvas.field").evaluate((canvas) => {
    const frame = canvas.getBoundingClientRect();
    return { left: frame.left + canvas.clientLeft, width: canvas.clientWidth, y: frame.bottom - 20 };
  });
  return (x) => ({ x: Math.round(left + (x * width) / 416), y });
}

test.describe("in a window that shows every pixel of the field", () => {
  test.use({ viewport: { width: 700, height: 900 } });

  test("the recorded run scores as it does natively, earns its stars, and goes on from its level after a reload", async ({ page }) => {
    const { seed, options, moves, ticks } = recording("brick-breaker");
    const cabinet = await openStopped(page, `brick-breaker/?seed=${seed}&level=${options.level}`);
    const pointAt = await pointsOfField(page);
    await page.keyboard.press("Space");
    await perform(page, timedInputs(moves).slice(1), ticks, (input) =>
      input === "s" ? page.keyboard.press("Space") : page.mouse.move(pointAt(Number(input)).x, pointAt(0).y),
    );
    await expect(cabinet).toHaveAttribute("data-score", "5670");
    expect(await page.evaluate(() => localStorage.getItem("freeplay:marks:brick-breaker"))).toContain('"4.stars"');

    await advance(page, 1000);
    await page.keyboard.press("Space");
    await advance(page, 1000);
    expect(await hasBallLeft(page)).toBe(true);
    await page.clock.resume();
    await page.reload();
    await playable(page);
    await expect(cabinet).toHaveAttribute("data-status", "paused");
    await expect(cabinet).toHaveAttribute("data-score", "5670");
    await expect(cabinet).toContainText(/Level\s*5/);
    await expect.poll(() => hasBallLeft(page)).toBe(false);
    await page.getByRole("button", { name: "Map" }).click();
    await expect(page.getByRole("button", { name: /^3 Sweetheart 2 of 3 stars.* Best 1320$/ })).toBeVisible();
    await expect(page.getByRole("button", { name: /^4 Short fuse 3 of 3 stars.* Best 4350$/ })).toBeVisible();
  });

  test.describe("in Endless", () => {
    test.use({ hasTouch: true });

    for (const hand of ["a key", "the mouse", "a finger"] as const) {
      test(`the laser fires while ${hand} is down`, async ({ page, touch }) => {
        const cabinet = await openStopped(page, "brick-breaker/?seed=6&order=endless");
        // A paddle that serves from here and stays has a laser after 563 ticks.
        const spot = (await pointsOfField(page))(66);
        const [down, up] = {
          "a key": [() => page.keyboard.down("Space"), () => page.keyboard.up("Space")],
          "the mouse": [() => page.mouse.down(), () => page.mouse.up()],
          "a finger": [() => touch.down(spot), () => touch.up()],
        }[hand];
        await (hand === "a finger" ? touch.tap(spot) : page.mouse.click(spot.x, spot.y));
        await advance(page, 4800);
        // A bolt is between the paddle and the wall half a reload after it is fired.
        const showsBolts = async () => {
          await advance(page, 200);
          const bolts = await findColor(page, "#35b8b2", 0.56, 0.7);
          await advance(page, 200);
          return bolts !== null;
        };
        expect(await showsBolts()).toBe(false);
        await down();
        expect([await showsBolts(), await showsBolts()]).toEqual([true, true]);
        await up();
        await advance(page, 400);
        expect(await showsBolts()).toBe(false);
        if (hand !== "a key") return;

        await player.finish(page);
        await page.clock.resume();
        await expect(cabinet).toHaveAttribute("data-status", "lost");
        await expect(page.getByRole("region", { name: "Result" })).toContainText(/bricks left.*Level\s*1\s*Bricks/);
        await expectAccessible(page);
      });
    }
  });
});

test("the keys move the paddle while they are held, and a pause lets go of them", async ({ page }) => {
  await openStopped(page, "brick-breaker/?seed=1");
  await page.keyboard.press("Space");
  await page.keyboard.down("ArrowLeft");
  await advance(page, 500);
  await page.keyboard.up("ArrowLeft");
  expect(await paddleX(page)).toBeCloseTo(38 / 416, 1);
  await page.keyboard.down("KeyD");
  await advance(page, 200);
  await page.keyboard.press("KeyP");
  await page.keyboard.press("KeyP");
  await advance(page, 2400);
  expect(await paddleX(page)).toBeCloseTo(0.3, 1);
});

test("the paddle follows the mouse beyond the field, and three lost balls end the game", async ({ page }) => {
  const cabinet = await openStopped(page, "brick-breaker/?seed=1");
  const { x, y } = await pointIn(page.locator("canvas.field"));
  await page.mouse.click(x, y);
  await page.mouse.move(2, y);
  await advance(page, 50);
  expect(await paddleX(page)).toBeCloseTo(38 / 416, 1);
  await expect(async () => {
    await page.keyboard.press("ArrowUp");
    await advance(page, 2400);
    expect(await cabinet.getAttribute("data-status")).toBe("lost");
  }).toPass({ intervals: [0] });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger below the field steers, lifting it launches, and the slider's knob comes under it", async ({ page, touch }) => {
    await openStopped(page, "brick-breaker/?seed=1");
    const field = page.locator("canvas.field");
    await touch.down(await pointIn(field, 0.5, 1.04));
    await touch.move(await pointIn(field, 0.8, 1.04));
    // The browser hands over a finger's move at its next real frame.
    await expect.poll(() => advance(page, 50).then(() => paddleX(page))).toBeCloseTo(0.8, 1);
    expect(await hasBallLeft(page)).toBe(false);
    await touch.up();
    await advance(page, 200);
    expect(await hasBallLeft(page)).toBe(true);

    // On its side, the slider is beside the field and wider.
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
    await page.keyboard.press("p");
    const thumb = await pointIn(page.locator(".paddle-slider"), 0.25);
    await touch.down(thumb);
    await expect.poll(() => advance(page, 50).then(() => paddleX(page))).toBeCloseTo(0.25, 1);
    expect(Math.abs((await pointIn(page.locator(".paddle-slider svg"))).x - thumb.x)).toBeLessThan(4);
  });
});

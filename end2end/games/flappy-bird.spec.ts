import { expect, PHONE, playable, pointIn, test, type Page } from "../support";
import { advance, findColor, openStopped, perform, recording, timedInputs } from "../support/runs";

/** In the field's 600 px, from the top. */
const birdY = async (page: Page) => (await findColor(page, "#f2704b", 0, 1))!.y * 600;

test("the recorded run ends as it does natively, with a medal and a quick retry", async ({ page }) => {
  const { seed, moves } = recording("flappy-bird");
  const cabinet = await openStopped(page, `flappy-bird/?seed=${seed}`);
  await page.keyboard.press("Space");
  await perform(page, timedInputs(moves).slice(1), 2293, () => page.keyboard.press("Space"));
  await expect(cabinet).toHaveAttribute("data-status", "playing");
  await advance(page, 20);
  await expect(cabinet).toHaveAttribute("data-status", "lost");
  await expect(cabinet).toHaveAttribute("data-score", "12");
  await advance(page, 1500);
  await expect(page.locator(".result")).toContainText("Bronze");
  await page.keyboard.press("Space");
  await expect(cabinet).toHaveAttribute("data-score", "0");
});

test("a signpost stands at the best of earlier flights, and flies a pennant once it is passed", async ({ page }) => {
  const { seed, moves } = recording("flappy-bird");
  const fly = async (lastTick: number) => {
    await page.keyboard.press("Space");
    const flaps = timedInputs(moves).filter(({ tick }) => tick > 0 && tick < lastTick);
    await perform(page, flaps, lastTick, () => page.keyboard.press("Space"));
  };
  const signpost = () => findColor(page, "#f6e3b8", 0.82, 0.88);
  const pennant = () => findColor(page, "#f5b324", 0.79, 0.82);
  const cabinet = await openStopped(page, `flappy-bird/?seed=${seed}`);

  // A pause makes the score so far a record, but not one for its own flight to beat.
  await fly(350);
  await page.keyboard.press("p");
  await page.reload();
  await playable(page);
  await advance(page, 50);
  await expect(cabinet).toHaveAttribute("data-score", "1");
  expect(await signpost()).toBeNull();
  await page.keyboard.press("p");
  await advance(page, 4000);
  await expect(page.locator(".result")).toBeVisible();
  await advance(page, 1000);

  await page.keyboard.press("Space");
  await expect(cabinet).toHaveAttribute("data-status", "ready");
  await fly(420);
  expect((await signpost())!.x).toBeLessThan(112 / 400);
  expect(await pennant()).not.toBeNull();
});

test("a held key flaps once", async ({ page }) => {
  const cabinet = await openStopped(page, "flappy-bird/?seed=1");
  for (let repeat = 0; repeat < 12; repeat++) {
    await page.keyboard.down("Space");
    await advance(page, 100);
  }
  await expect(cabinet).toHaveAttribute("data-status", "lost");
});

test("a flap comes as the mouse button goes down, in the sky beyond the field too", async ({ page }) => {
  await openStopped(page, "flappy-bird/?seed=1");
  const { x, y } = await pointIn(page.locator("canvas.field"), -0.3);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await advance(page, 300);
  expect(Math.abs((await birdY(page)) - (280 - 81))).toBeLessThan(10);
});

test("flapping every 100 ms does not pass above a pipe", async ({ page }) => {
  const cabinet = await openStopped(page, "flappy-bird/?seed=1");
  for (let flap = 0; flap < 30; flap++) {
    await page.keyboard.press("ArrowUp");
    await advance(page, 100);
  }
  await expect(cabinet).toHaveAttribute("data-status", "lost");
  await expect(cabinet).toHaveAttribute("data-score", "0");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each finger that comes down is a flap", async ({ page, touch }) => {
    await openStopped(page, "flappy-bird/?seed=1");
    const field = page.locator("canvas.field");
    await touch.down(await pointIn(field, 0.3, 0.9));
    await advance(page, 300);
    await touch.down(await pointIn(field, 0.7, 0.9), 1);
    await advance(page, 300);
    expect(Math.abs((await birdY(page)) - (280 - 2 * 81))).toBeLessThan(10);
  });

  test("a tap on the field retries, but not in the moment after a crash", async ({ page, touch }) => {
    const cabinet = await openStopped(page, "flappy-bird/?seed=1");
    const field = page.locator("canvas.field");
    await touch.tap(field);
    await advance(page, 1200);
    await touch.tap(field);
    await expect(cabinet).toHaveAttribute("data-status", "lost");
    await advance(page, 1200);
    await touch.tap(field);
    await expect(cabinet).toHaveAttribute("data-status", "ready");
  });
});

import { expect, PHONE, pointIn, test } from "../support";
import { advance, openStopped } from "../support/runs";
import { savedGame } from "../support/watch";

test.use(PHONE);

test("the rocker steers as a thumb lands and slides, under a second thumb, and by its buttons", async ({ page, touch }) => {
  await openStopped(page, "snake/?seed=1");
  const rocker = page.locator(".rocker");
  const arm = (name: string) => rocker.getByRole("button", { name, exact: true });
  const expectHeld = async (name: string) => {
    await expect(rocker).toHaveAttribute("data-held", name);
    await expect(rocker.locator(`[data-arm=${name}] .light`)).toHaveCSS("opacity", "1");
    await advance(page, 300);
  };
  await touch.down(arm("Down"));
  await expectHeld("Down");
  await touch.move(arm("Left"));
  await expectHeld("Left");
  // Just over the diagonal, it keeps its arm.
  const middle = await pointIn(rocker);
  await touch.move({ x: middle.x - 50, y: middle.y + 56 });
  await touch.down(arm("Up"), 1);
  await expectHeld("Up");
  await touch.cancel();
  await expect(rocker).not.toHaveAttribute("data-held");
  await arm("Right").evaluate((button: HTMLElement) => button.click());
  await advance(page, 300);
  await page.keyboard.press("p");
  expect((await savedGame(page, "snake:seed=1"))?.moves.replace(/\d+:/g, "")).toBe("D L U R");

  await page.setViewportSize({ width: 568, height: 320 });
  for (const name of ["Up", "Down", "Left", "Right"]) {
    const { width, height } = (await arm(name).boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
});

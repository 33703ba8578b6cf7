// The ghost on the board, and the strip above it. `arcade/challenges.spec.ts` races a friend's in every game.
import { expect, expectAccessible, openGame, playable, test, type Page } from "../support";
import { advance, openStopped, perform, recording, timedInputs } from "../support/runs";

const strip = (page: Page) => page.getByRole("group", { name: "Ghost" });
const eye = (page: Page) => page.getByRole("button", { name: "Hide the ghost" });

/** In a paused game: the middle, as shares of the canvas, of what hiding the ghost takes out of the picture. */
async function findGhost(page: Page): Promise<{ x: number; y: number } | null> {
  const canvas = page.locator("canvas.field");
  const picture = async () => {
    await advance(page, 20);
    return canvas.evaluateHandle((it: HTMLCanvasElement) => it.getContext("2d")!.getImageData(0, 0, it.width, it.height));
  };
  const shown = await picture();
  await eye(page).click();
  const hidden = await picture();
  await eye(page).click();
  return shown.evaluate(({ data, width, height }, other) => {
    let [count, x, y] = [0, 0, 0];
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (Math.abs(data[4 * pixel + 1] - other.data[4 * pixel + 1]) < 8) continue;
      [count, x, y] = [count + 1, x + (pixel % width), y + Math.floor(pixel / width)];
    }
    return count > 20 ? { x: x / count / width, y: y / count / height } : null;
  }, hidden);
}

async function playFor(page: Page, ms: number): Promise<void> {
  await page.keyboard.press("p");
  await advance(page, ms);
  await page.keyboard.press("p");
}

test("a ghost is drawn, keeps to the player's clock through a pause and a reload, and can be hidden", async ({ page }) => {
  const { seed, moves, ticks } = recording("snake");
  const arrows: Record<string, string> = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
  const cabinet = await openStopped(page, `snake/?seed=${seed}`);
  await page.keyboard.press("Space");
  await perform(page, timedInputs(moves), ticks, (turn) => page.keyboard.press(arrows[turn]));
  await advance(page, 3000);
  await expect(cabinet).toHaveAttribute("data-score", "10");
  await openGame(page, `snake/?seed=${seed}&race=best`);
  await expect(strip(page)).toContainText("Tied");
  const board = await page.locator("canvas.field").boundingBox();

  await page.keyboard.press("ArrowUp");
  await advance(page, 600);
  await page.keyboard.press("p");
  const first = (await findGhost(page))!;
  await advance(page, 2000);
  expect(await findGhost(page)).toEqual(first);
  await playFor(page, 700);
  const second = (await findGhost(page))!;
  expect(Math.hypot(second.x - first.x, second.y - first.y)).toBeGreaterThan(0.1);
  await expect(strip(page)).toHaveText(/^Your best now 10 You trail by 10/);

  await eye(page).click();
  await page.reload();
  await playable(page);
  await expect(strip(page)).toContainText("Ghost hidden");
  await expect.poll(() => page.locator("canvas.field").boundingBox()).toEqual(board);
  await eye(page).click();
  const reloaded = (await findGhost(page))!;
  expect(Math.hypot(reloaded.x - second.x, reloaded.y - second.y)).toBeLessThan(0.02);

  await playFor(page, 1000);
  await expect(strip(page)).toHaveText(/^Your best final 10 You lost by 10/);
  await advance(page, 1200);
  await page.keyboard.press("Space");
  await expect(strip(page)).toHaveText(/^Your best now 0 Tied/);

  // Round and round, until the ghost has met the wall.
  for (const turn of "URDLURDL") {
    await page.keyboard.press(arrows[turn]);
    await advance(page, 450);
  }
  await expect(page.locator("#announcements")).toHaveText("Your best has ended: final 10.");
  await page.keyboard.press("p");
  await expect(strip(page)).toHaveText(/^Your best final 10 You trail by 10/);
  await page.clock.resume();
  await expectAccessible(page);
});

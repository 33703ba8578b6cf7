// The games whose world fills the screen.
import { expect, openGame, PHONE, pointIn, test, VIEWPORTS, type Page } from "../support";
import { advance, openStopped } from "../support/runs";
import { savedGame } from "../support/watch";

/** Each field's width, in the units of its scenery. */
const WIDTHS = { snake: 500, "flappy-bird": 400, "brick-breaker": 416, "whack-a-mole": 420 };

/** By how many pixels the scenery misses the field's upper corners. */
function slip(page: Page, width: number): Promise<number> {
  return page.locator(".scenery > g").evaluate((scenery: SVGGElement, units) => {
    const field = document.querySelector("canvas.field")!;
    const { left, top, right } = field.getBoundingClientRect();
    const { a, e, f } = scenery.getScreenCTM()!;
    return Math.max(...[e - left, f - top, right - e - a * units].map((gap) => Math.abs(gap - field.clientLeft)));
  }, width);
}

/** The share of what lies behind the bar on which its ink is under 4.5:1, which axe cannot tell of a picture. */
async function illegibleShare(page: Page): Promise<number> {
  const bar = page.locator(".bar");
  await bar.evaluate((it) => (it.style.opacity = "0"));
  const png = await page.screenshot({ clip: (await bar.boundingBox())! });
  return bar.evaluate(async (it, bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d")!;
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, picture.width, picture.height);
    const light = (rgb: ArrayLike<number>) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => sum + weight * ((rgb[at] / 255 + 0.055) / 1.055) ** 2.4, 0.05);
    const ink = light(getComputedStyle(it.querySelector("h1")!).color.match(/\d+/g)!.map(Number));
    let faint = 0;
    for (let at = 0; at < data.length; at += 4) {
      const ratio = light(data.subarray(at, at + 3)) / ink;
      if (Math.max(ratio, 1 / ratio) < 4.5) faint++;
    }
    return faint / (data.length / 4);
  }, [...png]);
}

test.use(PHONE);

for (const [id, width] of Object.entries(WIDTHS)) {
  test(`${id}: the scenery keeps to the field, and the bar can be read on it`, async ({ page }) => {
    await openGame(page, `${id}/?seed=1`);
    for (const viewport of VIEWPORTS) {
      await page.setViewportSize(viewport);
      await expect.poll(() => slip(page, width)).toBeLessThan(1);
      if (viewport.width > viewport.height) continue;
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
        // A few stars may shine there.
        expect(await illegibleShare(page)).toBeLessThan(0.005);
      }
    }
  });
}

test("Whack-a-Mole's lawn starts and takes swings beyond the field, and its vegetables do not", async ({ page, touch }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await openStopped(page, "whack-a-mole/?seed=1");
  for (const [across, down] of [[-0.03, 0.6], [-0.03, 0.3], [-0.15, 0.6], [1.02, 0.9]]) {
    await touch.tap(await pointIn(page.locator("canvas.field"), across, down));
    await advance(page, 50);
  }
  await page.keyboard.press("p");
  expect((await savedGame(page, "whack-a-mole:seed=1"))?.moves).toMatch(/^\d+:1 \d+:9$/);
});

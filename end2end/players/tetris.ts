import type { Player } from "./player";

export default {
  realTime: true,
  async move(page) {
    await page.keyboard.press("Space");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Space");
  },
  async finish(page) {
    // Pieces dropped where they enter soon reach the top. The result card ignores the presses left over.
    const lost = page.locator("[data-status=lost]");
    while ((await lost.count()) === 0) {
      await page.keyboard.press("Space");
      await page.clock.runFor(50);
    }
  },
} satisfies Player;

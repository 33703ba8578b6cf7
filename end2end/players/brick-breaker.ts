import { advance } from "../support/runs";
import type { Player } from "./player";

export default {
  realTime: true,
  move: (page) => page.keyboard.press("Space"),
  async finish(page) {
    await page.keyboard.press("Space");
    await page.keyboard.down("ArrowLeft");
    while ((await page.locator("[data-game]").getAttribute("data-status")) === "playing") {
      await page.keyboard.press("ArrowUp");
      await advance(page, 2400);
    }
    await page.keyboard.up("ArrowLeft");
  },
} satisfies Player;

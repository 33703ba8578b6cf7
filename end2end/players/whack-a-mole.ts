import { advance } from "../support/runs";
import type { Player } from "./player";

export default {
  realTime: true,
  async move(page) {
    await page.keyboard.press("Space");
    await page.keyboard.press("KeyS");
  },
  async finish(page) {
    await page.keyboard.press("Space");
    await advance(page, 60_500);
  },
} satisfies Player;

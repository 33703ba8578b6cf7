import { advance } from "../support/runs";
import type { Player } from "./player";

export default {
  realTime: true,
  async move(page) {
    await page.keyboard.press("Space");
    await page.keyboard.press("KeyS");
  },
  async finish(seat) {
    await seat.keyboard.press("Space");
    await advance(seat, 60_500);
  },
} satisfies Player;

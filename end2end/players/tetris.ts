import { advance } from "../support/runs";
import { isOver } from "../support/seat";
import type { Player } from "./player";

export default {
  realTime: true,
  async move(page) {
    await page.keyboard.press("Space");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Space");
  },
  async finish(seat) {
    // Pieces dropped where they enter soon reach the top. The result card ignores the presses left over.
    while (!(await isOver(seat))) {
      await seat.keyboard.press("Space");
      await advance(seat, 50);
    }
  },
} satisfies Player;

import { advance } from "../support/runs";
import { statusOf } from "../support/seat";
import type { Player } from "./player";

export default {
  realTime: true,
  move: (page) => page.keyboard.press("Space"),
  async finish(seat) {
    await seat.keyboard.press("Space");
    await seat.keyboard.down("ArrowLeft");
    while ((await statusOf(seat)) === "playing") {
      await seat.keyboard.press("ArrowUp");
      await advance(seat, 2400);
    }
    await seat.keyboard.up("ArrowLeft");
  },
} satisfies Player;

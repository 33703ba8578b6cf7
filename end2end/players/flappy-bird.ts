import { advance } from "../support/runs";
import type { Player } from "./player";

export default {
  realTime: true,
  move: (page) => page.keyboard.press("Space"),
  async finish(seat) {
    await seat.keyboard.press("Space");
    await advance(seat, 1500);
  },
} satisfies Player;

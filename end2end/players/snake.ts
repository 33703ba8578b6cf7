import { advance } from "../support/runs";
import type { Player } from "./player";

export default {
  realTime: true,
  move: (page) => page.keyboard.press("Space"),
  async finish(page) {
    await page.keyboard.press("Space");
    await advance(page, 2600);
  },
} satisfies Player;

import { expect } from "@playwright/test";
import { rushLine } from "../games/solitaire.table";
import { statusOf } from "../support/seat";
import type { Player } from "./player";

/** The game finishes itself from there. */
const LINE_OF_SEED_1 =
  "1-f 5-7 d d d d w-3 6-3 d d d d d d d d d d d w-4 w-5 d w-7 6-5 5-1:3 5-2 d d d d w-5 d d d d d d d d d d d d " +
  "w-5 7-5:3 d d d d d d d d d d d d w-5 6-5 6-2 7-6 7-2 2-3:4 6-1:2 3-4:7 3-f 6-f d d d d d d d d w-6 4-6:9 d d d " +
  "w-f d d d d d d d d d d d d d d d w-f 5-7:2 5-f 7-5:3 7-f 7-f 7-f d d w-f w-f w-f d d d w-f d d w-f 5-f 2-f 6-f " +
  "6-f 5-f 5-f 5-f 5-f 6-f 6-f 5-f d d d d w-f d d d w-f 6-f 1-f 4-f 5-f w-f 5-f 5-f d d w-f 3-f w-f 6-f 6-f w-f " +
  "1-f 1-f w-f 6-f 1-f 1-f 4-f";

export default {
  realTime: false,
  move: (page) => page.keyboard.press("d"),
  async finish(seat) {
    await rushLine(seat, LINE_OF_SEED_1);
    await expect.poll(() => statusOf(seat), { timeout: 30_000, intervals: [100] }).toBe("won");
  },
} satisfies Player;

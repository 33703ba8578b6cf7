import { pressEach } from "../support/seat";
import type { Player } from "./player";

export default {
  realTime: false,
  // A plural is never the answer.
  async move(page) {
    await page.keyboard.type("books\n");
    await page.locator(".wordle-row.fresh").waitFor();
  },
  finish: (seat) => pressEach(seat, [..."spray", "Enter"]),
} satisfies Player;

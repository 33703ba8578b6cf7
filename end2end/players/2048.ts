import { pressEach, rush, statusOf } from "../support/seat";
import type { Player } from "./player";

const ROUND = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

export default {
  realTime: false,
  move: (page) => pressEach(page, ROUND),
  async finish(seat) {
    while ((await statusOf(seat)) === "playing") await rush(seat, Array<string[]>(16).fill(ROUND).flat());
  },
} satisfies Player;

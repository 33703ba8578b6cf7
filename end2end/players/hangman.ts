import { pressEach } from "../support/seat";
import type { Player } from "./player";

export default {
  realTime: false,
  move: (page) => page.keyboard.press("e"),
  finish: (seat) => pressEach(seat, "submarine"),
} satisfies Player;

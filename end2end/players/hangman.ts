import type { Player } from "./player";

export default {
  realTime: false,
  move: (page) => page.keyboard.press("e"),
  finish: (page) => page.keyboard.type("submarine"),
} satisfies Player;

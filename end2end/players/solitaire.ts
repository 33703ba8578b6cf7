import { followHints } from "../games/solitaire.table";
import type { Player } from "./player";

export default {
  realTime: false,
  move: (page) => page.keyboard.press("d"),
  async finish(page) {
    await followHints(page);
    await page.locator('[data-status="won"]').waitFor({ timeout: 30_000 });
  },
} satisfies Player;

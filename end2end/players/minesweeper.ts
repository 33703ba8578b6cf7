import { expect } from "@playwright/test";
import { pointOn } from "../support/seat";
import type { Player } from "./player";

export default {
  realTime: false,
  async move(page) {
    const cabinet = page.locator("[data-game]");
    const hidden = page.getByRole("gridcell", { name: "hidden" });
    if ((await page.getByRole("gridcell", { name: "empty" }).count()) === 0) await hidden.first().click();
    else await hidden.first().click({ button: "right" });
    await expect(cabinet).toHaveAttribute("data-status", "playing");
  },
  async finish(seat) {
    // Seed 1 has a mine in its second cell.
    const { x, y } = await pointOn(seat, "[role=gridcell]", 1);
    await seat.mouse.click(x, y);
  },
} satisfies Player;

import { expect } from "@playwright/test";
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
  async finish(page) {
    // Seed 1 has a mine in its second cell.
    await page.getByRole("gridcell").nth(1).click();
  },
} satisfies Player;

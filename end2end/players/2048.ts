import type { Page } from "@playwright/test";
import type { Player } from "./player";

const ROUND = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

async function pressAround(page: Page, rounds: number): Promise<void> {
  for (let press = 0; press < 4 * rounds; press++) await page.keyboard.press(ROUND[press % 4]);
}

export default {
  realTime: false,
  move: (page) => pressAround(page, 1),
  async finish(page) {
    while (await page.locator("[data-status=playing]").count()) await pressAround(page, 5);
  },
} satisfies Player;

import { pointOn, rush } from "../support/seat";
import type { Player } from "./player";

const SOLUTION_OF_SEED_1 = "936481275218795463547236981193548726465172398872963514721854639359617842684329157";

export default {
  realTime: false,
  async move(page) {
    await page.getByRole("gridcell", { name: "empty" }).first().click();
    await page.keyboard.press("5");
  },
  async finish(seat) {
    const isEmpty = await seat.evaluate<boolean[]>(
      `[...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.getAttribute("aria-label") === "empty")`,
    );
    const { x, y } = await pointOn(seat, "[role=gridcell]");
    await seat.mouse.click(x, y);
    const keys = isEmpty.slice(0, isEmpty.lastIndexOf(true) + 1).flatMap((isOpen, cell) => [
      ...(cell > 0 ? ["ArrowRight"] : []),
      ...(cell > 0 && cell % 9 === 0 ? ["ArrowDown"] : []),
      ...(isOpen ? [SOLUTION_OF_SEED_1[cell]] : []),
    ]);
    await rush(seat, keys);
  },
} satisfies Player;

import type { Player } from "./player";

const SOLUTION_OF_SEED_1 = "936481275218795463547236981193548726465172398872963514721854639359617842684329157";

export default {
  realTime: false,
  async move(page) {
    await page.getByRole("gridcell", { name: "empty" }).first().click();
    await page.keyboard.press("5");
  },
  async finish(page) {
    const cells = page.getByRole("gridcell");
    const isEmpty = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel === "empty"));
    await cells.first().click();
    for (let cell = 0; cell <= isEmpty.lastIndexOf(true); cell++) {
      if (cell > 0) await page.keyboard.press("ArrowRight");
      if (cell > 0 && cell % 9 === 0) await page.keyboard.press("ArrowDown");
      if (isEmpty[cell]) await page.keyboard.press(SOLUTION_OF_SEED_1[cell]);
    }
  },
} satisfies Player;

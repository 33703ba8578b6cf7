import { openGame, playable, test } from "../support";
import { summary } from "./figures";

const DEALS = 100;

for (const draw of [1, 3]) {
  test(`a winnable deal in draw ${draw}`, async ({ page }) => {
    await openGame(page, "solitaire/");
    await page.getByRole("button", { name: `Draw ${draw}` }).click();
    await playable(page);
    const times: number[] = [];
    for (let deal = 0; deal < DEALS; deal++) {
      // From the click until the game takes input again.
      const time = await page.evaluate(async () => {
        const newGame = [...document.querySelectorAll("button")].find((one) => one.textContent === "New game");
        const game = document.querySelector("[data-game]") ?? document.body;
        const start = performance.now();
        await new Promise<void>((resolve) => {
          const watcher = new MutationObserver(() => {
            if (!game.hasAttribute("data-status")) return;
            watcher.disconnect();
            resolve();
          });
          watcher.observe(game, { attributeFilter: ["data-status"] });
          newGame?.click();
        });
        return performance.now() - start;
      });
      times.push(time);
    }
    console.log(`draw ${draw}: ${summary(times)}`);
  });
}

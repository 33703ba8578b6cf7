import { chooseOption, openGame, playable, test } from "../support";
import { summary } from "./figures";

const DEALS = 100;

const MODES = [["Draw 1"], ["Draw 3"], ["Draw 3", "Easy"], ["Draw 1", "Hard", "Vegas"], ["Draw 3", "Easy", "Vegas"]];

for (const mode of MODES) {
  test(`a winnable deal in ${mode.join(", ")}`, async ({ page }) => {
    await openGame(page, "solitaire/");
    for (const name of mode) {
      await chooseOption(page, name);
      await playable(page);
    }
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
    console.log(`${mode.join(", ")}: ${summary(times)}`);
  });
}

import { openGame, type Page, test } from "../support";
import { summary } from "./figures";

const DEALS = 40;

/** Milliseconds from a click to the frame that shows another puzzle: `New game`, or else a link. */
function timeDeal(page: Page, address?: string): Promise<number> {
  return page.evaluate(async (href) => {
    const board = () => document.querySelector("[data-status] [role=grid]")?.textContent;
    const before = board();
    const control = href
      ? document.body.appendChild(Object.assign(document.createElement("a"), { href }))
      : [...document.querySelectorAll("button")].find((button) => button.textContent === "New game");
    const start = performance.now();
    control?.click();
    do await new Promise(requestAnimationFrame);
    while (!board() || board() === before);
    return performance.now() - start;
  }, address);
}

for (const level of ["easy", "medium", "hard", "expert"]) {
  test(`a new ${level} puzzle`, async ({ page }) => {
    await openGame(page, `sudoku/?level=${level}`);
    const [own, linked]: number[][] = [[], []];
    for (let deal = 0; deal < DEALS; deal++) own.push(await timeDeal(page));
    for (let seed = 0; seed < DEALS; seed++) linked.push(await timeDeal(page, `sudoku/?seed=${seed}&level=${level}`));
    console.log(`${level}, New game: ${summary(own)}\n${level}, a seed's link: ${summary(linked)}`);
  });
}

/** Milliseconds from a click on Hint until the lesson has changed. */
function timeHint(page: Page): Promise<number> {
  return page.getByRole("button", { name: "Hint", exact: true }).evaluate(async (hint: HTMLElement) => {
    const lesson = () => document.querySelector(".sudoku-lesson")?.textContent;
    const before = lesson();
    const start = performance.now();
    await new Promise<void>((resolve) => {
      const watcher = new MutationObserver(() => {
        if (lesson() === before) return;
        watcher.disconnect();
        resolve();
      });
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
      hint.click();
    });
    return performance.now() - start;
  });
}

test("finding a hint", async ({ page }) => {
  const times: number[] = [];
  for (let seed = 0; seed < 5; seed++) {
    await openGame(page, `sudoku/?seed=${seed}&level=expert`);
    for (let press = 0; press < 3 * 54; press++) {
      const time = await timeHint(page);
      // Three presses a step, and the first of them does the search. The very first also fetches the code.
      if (press > 0 && press % 3 === 0) times.push(time);
    }
  }
  console.log(`hint: ${summary(times)}`);
});

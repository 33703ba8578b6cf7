// What the pages make of results. src/progress/tests has the rules behind them.
import snake from "../players/snake";
import sudoku from "../players/sudoku";
import { chooseOption, expect, openGame, test, type Page } from "../support";
import { advance, findColor, openStopped, recording } from "../support/runs";
import { figure } from "../support/watch";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const card = (page: Page) => page.getByRole("region", { name: "Result" });

test("an own game's card survives a reload, and the next visit deals anew", async ({ page }) => {
  const cabinet = await openStopped(page, "snake/");
  await snake.finish(page);
  await page.reload();
  await expect(cabinet).toHaveAttribute("data-status", "lost");
  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: /^Snake/ }).click();
  await expect(cabinet).toHaveAttribute("data-status", "ready");
});

test("a best outlasts an undo in the game that set it", async ({ page }) => {
  const cabinet = await openGame(page, "2048/?seed=1");
  await page.keyboard.type("asdw".repeat(3));
  const best = (await cabinet.getAttribute("data-score"))!;
  await openGame(page, "2048/?seed=1");
  await page.keyboard.type("asdw");
  await button(page, "Undo").click();
  await openGame(page, "2048/?seed=1");
  await expect(figure(page, "figures", "Best")).toHaveText(best);
});

test("Brick Breaker left in mid-level keeps its best, shows its wall and says that it restarts", async ({ page }) => {
  const run = { ...recording("brick-breaker"), ticks: 3000, score: 1960, over: false };
  await page.goto("settings/");
  await page.evaluate((save) => localStorage.setItem("freeplay:save:brick-breaker", save), JSON.stringify(run));
  await openGame(page, "brick-breaker/");
  await expect(page.getByText("The level restarts")).toBeVisible();
  const bricks = () => Promise.all(["#f2704b", "#f5b324", "#62a8ee"].map((color) => findColor(page, color, 0.05, 0.4)));
  await expect.poll(async () => (await bricks()).some(Boolean)).toBe(true);
  await button(page, "Resume").click();
  await page.keyboard.press("p");
  await page.reload();
  await expect(figure(page, "figures", "Best")).toHaveText("1960");
});

test("Records offers each mode's own best run", async ({ page }) => {
  for (const [size, rounds] of [[4, 8], [5, 2]]) {
    await openGame(page, `2048/?seed=1&size=${size}`);
    await page.keyboard.type("asdw".repeat(rounds));
  }
  await page.goto("stats/?game=2048");
  await button(page, "4×4").click();
  const best = (await page.locator(".top-ten b").first().textContent())!;
  await page.getByRole("link", { name: "Watch best game" }).click();
  await page.getByRole("slider").press("End");
  await expect(page.locator("[data-game]")).toHaveAttribute("data-score", best);
});

test("showing mistakes and hiding them again is help", async ({ page }) => {
  await openGame(page, "sudoku/?seed=1");
  for (const name of ["Options", "Mistakes", "Clashes", "Close"]) await button(page, name).click();
  await sudoku.finish(page);
  await expect(card(page)).toContainText("Assisted");
});

test("a Sudoku that is solved again is assisted, and the first time stands", async ({ page }) => {
  await openGame(page, "sudoku/?seed=1");
  await sudoku.finish(page);
  await expect(card(page)).toContainText("New best");
  const best = (await figure(page, "figures", "Best").textContent())!;
  for (const name of ["Options", "Restart puzzle", "Restart"]) await button(page, name).click();
  await sudoku.finish(page);
  await expect(card(page)).toContainText("Assisted: seen before");
  await expect(figure(page, "figures", "Best")).toHaveText(best);
});

test("Hangman won by hints alone is not flawless, and makes no streak", async ({ page }) => {
  const cabinet = await openGame(page, "hangman/?seed=1");
  while ((await cabinet.getAttribute("data-status")) === "playing") await button(page, "Hint").click();
  await expect(card(page)).toContainText(/Found, with help.*Assisted/);
  await expect(figure(page, "figures", "Streak")).toHaveText("0");
});

test("a hint that fails to load is no help", async ({ page, problems }) => {
  problems.allow(/Failed to (load|fetch)|worker/i);
  await page.context().route("**/solitaire_worker*", (route) => route.abort());
  await openGame(page, "solitaire/?seed=1&deals=random");
  await page.keyboard.press("d");
  await button(page, "Hint").click();
  await expect(page.getByText("The coach could not be reached")).toBeVisible();
  const saves = await page.evaluate(() => Object.values(localStorage).filter((text) => text.includes('"tally"')));
  expect(saves.map((text) => JSON.parse(text).tally.hints)).toEqual([0]);
});

test("Gomoku as white counts no game in which only the computer has moved", async ({ page }) => {
  await openGame(page, "gomoku/");
  for (const name of ["White", "Balanced", "Exactly five", "Five or more", "New game"]) {
    await (name === "New game" ? button(page, name).click() : chooseOption(page, name));
    await expect(page.getByText("Your move")).toBeVisible();
  }
  await page.goto("stats/?game=gomoku");
  await expect(page.getByText("Nothing here yet")).toBeVisible();
});

test("a second try at a daily is labelled, and card, text and Today agree on the first", async ({ page }) => {
  await page.clock.install();
  const cabinet = await openGame(page, "whack-a-mole/?daily");
  for (const isSecond of [false, true]) {
    await page.keyboard.press("Space");
    // It stops at the first points, which further swings could lose again.
    while (isSecond && (await cabinet.getAttribute("data-score")) === "0" && (await cabinet.getAttribute("data-status")) === "playing") {
      await page.keyboard.press("KeyS");
      await advance(page, 240);
    }
    await advance(page, 61_500);
    await expect(card(page)).not.toHaveClass(/deaf/);
    if (!isSecond) await button(page, "Same again").click();
  }
  await expect(cabinet).toContainText("Another try");
  await expect(card(page)).toContainText("Your daily result stands: 0 points");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/Another try\nDaily result: 0 points\n[^]*beat=\w+-0#\S+$/);
  await page.goto("daily/");
  await expect(page.locator(".ticket", { hasText: "Whack-a-Mole" })).toContainText("0 points");
});

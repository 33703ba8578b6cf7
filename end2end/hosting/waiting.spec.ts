// Downloads that hang, and browsers that are too old.
import { expect, openGame, playable, type Page } from "../support";
import { savedGame } from "../support/watch";
import { hold, test } from "./site";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const remark = (page: Page) => page.getByText("Still loading");

/** No request for a worker is answered until the returned function is called, and then only new ones. */
async function hangWorkers(page: Page): Promise<() => void> {
  let hangs = true;
  await page.clock.install();
  await page.context().route(/_worker/, (route) => (hangs ? undefined : route.continue()));
  return () => (hangs = false);
}

async function waitOut(page: Page): Promise<void> {
  await expect.poll(() => page.clock.runFor(500).then(() => remark(page).count()), { intervals: [20] }).toBe(1);
  await page.clock.runFor(8000);
  await expect(button(page, "Retry")).toBeVisible();
}

for (const address of ["sudoku/", "minesweeper/?seed=1", "solitaire/", "gomoku/"]) {
  test(`${address} says that its worker is still loading, then offers a retry that works`, async ({ page }) => {
    const mend = await hangWorkers(page);
    await page.goto(address, { waitUntil: "commit" });
    // Gomoku needs its worker only for the reply.
    if (address === "gomoku/") await playable(page).then(() => page.keyboard.press("Space"));
    await waitOut(page);
    await expect(remark(page)).toBeHidden();
    mend();
    await button(page, "Retry").click();
    await playable(page);
    await expect(page.locator(".gomoku-dots").or(button(page, "Retry"))).toHaveCount(0);
  });
}

for (const [address, fallback, option] of [
  ["solitaire/", "Deal at random", { deals: "winnable" }],
  ["solitaire/?daily", "Deal at random", { deals: "winnable" }],
  ["minesweeper/?seed=1", "Play a classic board", { board: "no-guess" }],
] as const) {
  test(`at ${address}, “${fallback}” is for one game`, async ({ page }) => {
    const mend = await hangWorkers(page);
    await page.goto(address, { waitUntil: "commit" });
    await waitOut(page);
    await button(page, fallback).click();
    await playable(page);
    mend();
    await page.reload();
    await playable(page);
    await expect(page.locator(".titles")).toContainText(/Random|Classic/);
    await button(page, "New game").click();
    await expect.poll(() => savedGame(page, address.split("/")[0])).toMatchObject({ options: option });
  });
}

for (const file of ["app.wasm", "snake.wasm"]) {
  test(`while ${file} hangs a retry is offered, and withdrawn when it arrives`, async ({ page }) => {
    await page.clock.install();
    const release = await hold(page, file);
    await page.goto("snake/", { waitUntil: "commit" });
    await waitOut(page);
    release();
    await playable(page);
    await expect(remark(page)).toBeHidden();
  });
}

test("a page that is left while it loads takes its remark with it", async ({ page }) => {
  await page.clock.install();
  await hold(page, "snake.wasm");
  await page.goto("snake/", { waitUntil: "commit" });
  await waitOut(page);
  await page.getByRole("link", { name: "All games" }).click();
  await expect(remark(page)).toBeHidden();
});

const TOO_OLD = /too old.*Chrome \d+.*Firefox \d+.*Safari \d+/;

test("a browser that refuses the wasm as it does eval is told that it is too old", async ({ page, problems }) => {
  problems.allow(/EvalError/);
  await page.addInitScript(() => {
    WebAssembly.instantiate = WebAssembly.instantiateStreaming = () => Promise.reject(new EvalError("Refused"));
  });
  await page.goto("wordle/");
  await expect(page.getByRole("alert")).toContainText(TOO_OLD);
  await expect(button(page, "Retry")).toHaveCount(0);
});

test("a browser without :has is told so too, and can still reach its games", async ({ page }) => {
  await page.addInitScript(() => (CSS.supports = (feature: string) => !feature.includes(":has")));
  await openGame(page, "wordle/");
  await expect(page.getByRole("alert")).toContainText(TOO_OLD);
  await button(page, "Try anyway").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the result card comes when a game ends before the card's stylesheet has arrived", async ({ page }) => {
  await openGame(page, "snake/?seed=1");
  const release = await hold(page, "result.css");
  // With the game's clock alone run fast, the card asks for it ahead of the fetch that follows a first move.
  await page.evaluate("{ const now = performance.now.bind(performance); performance.now = () => now() * 100; }");
  await page.keyboard.press("Space");
  await expect(page.locator(".cabinet.ended")).toBeVisible();
  await page.waitForTimeout(500);
  release();
  await expect(page.locator(".result")).toContainText("Crashed");
});

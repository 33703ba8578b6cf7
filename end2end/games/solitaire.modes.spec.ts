// Graded deals, Vegas, safe cards and the low stock.
import { analysed, button, headline } from "../coach/review";
import { chooseOption, expect, expectAccessible, openGame, PHONE, playable, test, type Page } from "../support";
import { figure, savedGame } from "../support/watch";
import { pressOnResult } from "../support/words";
import { card, grip, labels, mouseOf, pile, playLine, playMove, rushLine } from "./solitaire.table";

// Each game finishes itself from the end of its line.
const THREE_PASSES = "solitaire/?seed=39&draw=3&deals=easy&scoring=vegas";
const THREE_PASSES_LINE =
  "7-f 6-7 6-7 3-2 d w-3 4-3 4-7 4-1 w-7 w-f d d d w-f w-7 6-7 d w-f w-f 5-f 7-5:7 5-1:8 5-4 5-2 7-5 4-7:2 w-4 " +
  "3-4:3 d d d w-f w-7 w-6 7-6:4 7-f 7-f 6-7:6 6-f 6-3 d d d w-3 2-3:3 d w-5 w-f w-6 w-6 d d w-6 w-4";
// The ace of spades tops column 4, and the ace of clubs the stock.
const ONE_PASS = "solitaire/?seed=34&deals=easy&scoring=vegas";
const ONE_PASS_LINE =
  "4-f d w-a d w-4 6-4 6-1 6-a 6-4 5-6 5-a 2-1 2-a 4-2:4 4-a d w-3 5-3 d w-a d d w-a d w-a 7-a d w-a d d w-2 d d " +
  "d d w-a 5-f w-1 7-1 7-2 w-2 6-2:2 d w-1 3-1:3 w-4 3-4 w-6 4-6:3 w-6 d d d d w-f d d w-a 5-a w-4 d w-3 7-3 7-5 7-3";

const note = (page: Page) => page.locator(".solitaire-note").getByRole("status");
const result = (page: Page) => page.getByRole("region", { name: "Result" });
const expectMoves = (page: Page, count: number) => expect(figure(page, "figures", "Moves")).toHaveText(String(count));

async function prefer(page: Page, ...names: string[]) {
  await button(page, "Options").click();
  for (const name of names) await button(page, name).click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function draw(page: Page, times: number) {
  for (let count = 0; count < times; count++) await page.keyboard.press("d");
}

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

test("a level and Vegas are chosen among the options", async ({ page }) => {
  const game = await openGame(page, "solitaire/");
  for (const name of ["Hard", "Vegas"]) {
    await chooseOption(page, name);
    await playable(page);
  }
  await expect(page.locator(".titles")).toContainText("Draw 1 · Hard · Vegas");
  await expect(game).toHaveAttribute("data-score", "-52");
  await expect.poll(async () => (await savedGame(page, "solitaire"))?.deal).toMatch(/^1v /);
  await expectAccessible(page);
});

test("an easy Vegas deal is won in three passes", async ({ page }) => {
  const game = await openGame(page, THREE_PASSES);
  await expect(figure(page, "figures", "Pass")).toHaveText("1/3");
  await rushLine(page, THREE_PASSES_LINE);
  await expect(game).toHaveAttribute("data-status", "won", { timeout: 20_000 });
  await expect(figure(page, "facts", "Score")).toHaveText("$208");
});

test("a Vegas loss is shown, kept, shared, ranked and reviewed below zero", async ({ page }) => {
  const game = await openGame(page, `${ONE_PASS}&beat=lost-60`);
  await expect(page.locator(".titles")).toContainText("Beat $8");
  await playLine(page, mouseOf(page), "4-f d w-f");
  await draw(page, 24);
  await expectMoves(page, 26);
  await expect(pile(page, "stock")).toHaveAccessibleName("stock: no passes left");
  await expect(note(page)).toHaveText("No useful move is left.");
  await expectAccessible(page);
  await button(page, "Cash out").click();
  await expect(game).toHaveAttribute("data-status", "lost");
  await page.reload();
  await expect(game).toHaveAttribute("data-score", "-42");
  await expect(result(page)).toContainText("Your friend wins by $50.");
  await pressOnResult(page, "Send back");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/Score −\$42.*scoring=vegas&beat=lost-10#\S+$/s);

  await page.goto("stats/?game=solitaire");
  await expect(page.getByRole("listitem").filter({ hasText: "−$42" })).toHaveCount(1);
  await openGame(page, "solitaire/?review=last");
  await analysed(page);
  await expect(headline(page)).toHaveText("Drawing here threw the win away.");
});

test("in a Vegas game that is lost, hints go on to the cards that can still go up", async ({ page }) => {
  await openGame(page, ONE_PASS);
  await draw(page, 24);
  await expect(note(page)).toHaveText("That was the last pass.");
  await page.keyboard.press("h");
  await expect(note(page)).toContainText("can no longer be won");
  await button(page, "Play on").click();
  await expect(note(page)).toHaveText(/^No win is left, but more cards can go up\. Move/);
});

test("safe cards go up after a move, and are undone, redone and replayed with it", async ({ page }) => {
  await openGame(page, ONE_PASS);
  await prefer(page, "Go up by themselves");
  const dealt = await labels(page);
  // The second draw may come before either ace has left, and must bury neither.
  await draw(page, 2);
  await expectMoves(page, 4);
  await expect(card(page, "AC")).toHaveAttribute("data-drop-zone", "foundation-C");
  const risen = await labels(page);
  for (const count of [3, 0]) {
    await page.keyboard.press("Control+z");
    await expectMoves(page, count);
  }
  expect(await labels(page)).toEqual(dealt);
  for (const count of [3, 4]) {
    await button(page, "Redo").click();
    await expectMoves(page, count);
  }
  expect(await labels(page)).toEqual(risen);

  await button(page, "Options").click();
  await button(page, "Cash out").click();
  await expect(result(page)).toBeVisible();
  await openGame(page, "solitaire/?replay=last");
  await expect(page.getByRole("slider")).toHaveValue("5");
  expect((await labels(page)).slice(1)).toEqual(risen.slice(1));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one pass is won by touch, with the stock at the bottom and safe cards going up", async ({ page, touch }) => {
    test.slow();
    const game = await openGame(page, ONE_PASS);
    await prefer(page, "At the bottom", "Go up by themselves");
    expect((await grip(page, "stock")).y).toBeGreaterThan((await grip(page, "column-7")).y + 100);
    await expectAccessible(page);
    for (const [played, move] of ONE_PASS_LINE.split(" ").entries()) {
      if (move.endsWith("a")) continue;
      await expectMoves(page, played);
      await playMove(page, { tap: (at) => touch.tap(at), drag: (from, to) => touch.drag(from, to, 1) }, move);
    }
    await expect(game).toHaveAttribute("data-status", "won", { timeout: 20_000 });
  });
});

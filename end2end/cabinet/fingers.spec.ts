// Double taps, two thumbs, and a phone on its side.
import { grip, pile } from "../games/solitaire.table";
import { GAMES } from "../players";
import hangman from "../players/hangman";
import { expect, openGame, PHONE, playable, pointIn, test, type Page } from "../support";
import { advance, findColor, openStopped } from "../support/runs";
import { cellWidth } from "../support/tetris";
import { cellLabels, figure, savedGame } from "../support/watch";
import { letterKey } from "../support/words";

test.use(PHONE);

const SIDEWAYS = { width: 844, height: 390 };
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

test("a double tap sends one card, while the stock and a later tap stay quick", async ({ page, touch }) => {
  await openGame(page, "solitaire/?seed=12&draw=3");
  for (const key of "765156") await page.keyboard.press(key);
  await touch.doubleTap(pile(page, "stock"));
  await touch.tap(pile(page, "stock"));
  await expect(figure(page, "figures", "Moves")).toHaveText("6");
  // The top two cards of the waste can both go up.
  await touch.doubleTap(await grip(page, "waste"));
  await expect(figure(page, "figures", "Moves")).toHaveText("7");
  await page.waitForTimeout(200);
  await touch.tap(await grip(page, "waste"));
  await expect(figure(page, "figures", "Moves")).toHaveText("8");
});

test("a double tap on Play again guesses no letter, and neighbouring letters take quick taps", async ({ page, touch }) => {
  await openGame(page, "hangman/?seed=1");
  await hangman.finish(page);
  await page.locator(".result:not(.deaf)").waitFor();
  await touch.doubleTap(await pointIn(button(page, "Play again"), 0.5, 0.3));
  await expect(letterKey(page, "Q")).toBeVisible();
  await expect(page.locator(".letter-key[data-mark]")).toHaveCount(0);
  const keys = [await pointIn(letterKey(page, "Q"), 0.9), await pointIn(letterKey(page, "W"), 0.1)];
  for (const key of keys) await touch.tap(key);
  await expect(page.locator(".letter-key[data-mark]")).toHaveCount(2);
});

for (const hand of ["finger", "mouse"]) {
  test(`a ${hand} that presses Resume twice swings at no hole`, async ({ page, touch }) => {
    const cabinet = await openGame(page, "whack-a-mole/?seed=1");
    await page.keyboard.type(" p");
    const at = await pointIn(button(page, "Resume"));
    await (hand === "finger" ? touch.doubleTap(at) : page.mouse.dblclick(at.x, at.y));
    await expect(cabinet).toHaveAttribute("data-status", "playing");
    await page.waitForTimeout(400);
    await touch.tap(at);
    await page.keyboard.press("p");
    expect((await savedGame(page, "whack-a-mole:seed=1"))?.moves).toMatch(/^\d+:\d$/);
  });
}

test("two quick clicks with a key between them are no double click", async ({ page }) => {
  const cabinet = await openGame(page, "whack-a-mole/?seed=1");
  const session = await page.context().newCDPSession(page);
  // Both clicks bear one time, however slow the machine.
  const timestamp = Date.now() / 1000;
  await page.keyboard.press("Space");
  for (let round = 0; round < 2; round++) {
    await page.keyboard.press("p");
    await button(page, "Resume").hover();
    const at = await pointIn(button(page, "Resume"));
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      await session.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1, timestamp });
    }
    await expect(cabinet).toHaveAttribute("data-status", "playing");
  }
});

test("a button that stays takes both taps", async ({ page, touch }) => {
  await openGame(page, "2048/?seed=1");
  const start = await cellLabels(page);
  await page.keyboard.type("as");
  await touch.doubleTap(button(page, "Undo"));
  expect(await cellLabels(page)).toEqual(start);
});

test("in Tetris one thumb drags on while the other taps", async ({ page, touch }) => {
  await openStopped(page, "tetris/?seed=1");
  await page.keyboard.press("Space");
  const field = page.locator("canvas");
  const [from, cell] = [await pointIn(field, 0.4, 0.3), await cellWidth(page)];
  await touch.down(from);
  await touch.tap(await pointIn(field, 0.8, 0.6), 1);
  await touch.move({ ...from, x: from.x - 2.5 * cell });
  await touch.up();
  await page.keyboard.press("p");
  expect((await savedGame(page, "tetris:seed=1"))?.moves.replace(/\d+:/g, "")).toBe("X < <");
});

test("turning the phone pauses every game that runs", async ({ page }) => {
  await page.clock.install();
  for (const [turn, { id }] of GAMES.filter(({ realTime }) => realTime).entries()) {
    const cabinet = await openGame(page, `${id}/`);
    await page.clock.pauseAt(Date.now() + 3_600_000 * (turn + 1));
    await page.keyboard.press("Space");
    await expect(cabinet).toHaveAttribute("data-status", "playing");
    await page.setViewportSize(turn % 2 ? PHONE.viewport : SIDEWAYS);
    await expect(cabinet).toHaveAttribute("data-status", "paused");
    await page.clock.resume();
  }
});

test.describe("on its side", () => {
  test.use({ viewport: SIDEWAYS });

  test("a drag beside Brick Breaker's field moves the paddle from where it is", async ({ page, touch }) => {
    await openStopped(page, "brick-breaker/?seed=1");
    const { x, width } = (await page.locator("canvas.field").boundingBox())!;
    const paddle = () => advance(page, 20).then(async () => (await findColor(page, "#f07fae", 0.9, 0.93))!.x);
    const beside = (share: number, y: number) => ({ x: x + width * (1.8 + share), y });
    await touch.down(beside(0, 250));
    await touch.move(beside(0, 180));
    await touch.move(beside(-0.2, 180));
    await expect.poll(paddle).toBeCloseTo(0.3, 1);
    await touch.move(beside(-0.7, 180));
    await touch.move(beside(-0.4, 180));
    await expect.poll(paddle).toBeCloseTo(0.39, 1);
  });

  for (const id of ["snake", "2048"]) {
    test(`a swipe up beside ${id}'s board counts`, async ({ page, touch }) => {
      await page.goto(`${id}/?seed=2`);
      const cabinet = await playable(page);
      await touch.drag({ x: 12, y: 300 }, { x: 12, y: 200 }, 20);
      await expect(cabinet).toHaveAttribute("data-status", /playing|lost/);
      await page.keyboard.press("p");
      await expect.poll(async () => (await savedGame(page, `${id}:seed=2`))?.moves).toContain("U");
    });
  }
});

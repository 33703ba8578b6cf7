// What holds for every game.
import { GAMES } from "../players";
import { expect, openGame, openOptions, playable, test, type Page } from "../support";
import { cellLabels, countCallbacks, savedGame, storedKeys } from "../support/watch";

/** What is amiss beside the board: a scrollbar, a button alone in its row, or a part of the scorecard that is cut. */
function consoleFaults(page: Page): Promise<string[]> {
  return page.locator(".console").evaluate((side) => {
    const boxes = (selector: string) => [...side.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
    const tops = boxes(".actions > *").filter(({ width }) => width > 0).map(({ top }) => top);
    const [room] = boxes(".scorecard");
    const faults = {
      scrolls: side.scrollHeight > side.clientHeight,
      orphan: tops.some((top) => tops.indexOf(top) === tops.lastIndexOf(top)),
      cut: boxes(".scorecard section").some(({ left, bottom }) => left < room.right && bottom > room.bottom + 1),
    };
    return Object.entries(faults).flatMap(([name, isThere]) => (isThere ? [name] : []));
  });
}

test("the hub's shelf is the games that have players, and each card opens its game", async ({ page }) => {
  await page.goto("./");
  const shelf = await page.locator(".game-card").evaluateAll((cards) => cards.map((card) => card.getAttribute("href")));
  expect(shelf.sort()).toEqual(GAMES.map(({ id }) => `${id}/`).sort());
  for (const { id } of GAMES) {
    await page.locator(`.game-card[href="${id}/"]`).click();
    await expect(await playable(page)).toHaveAttribute("data-game", id);
    await expect(page).toHaveURL(new RegExp(`/${id}/$`));
    await page.getByRole("link", { name: "All games" }).click();
  }
});

for (const { id, realTime, move } of GAMES) {
  test(`${id}: a game has its scorecard, outlasts New game, a reload and a seeded game, and stops when it is left`, async ({ page }) => {
    const callbacksIn = await countCallbacks(page);
    const cabinet = await openGame(page, `${id}/?practice`);
    await expect(cabinet).toHaveAttribute("data-score", /^\d+$/);
    if (realTime) await expect(cabinet).toHaveAttribute("data-status", "ready");
    await move(page);
    await expect(cabinet).toHaveAttribute("data-status", "playing");
    await expect.poll(async () => (await savedGame(page, id))?.notes.begun).toBe(true);
    if (realTime) {
      await page.waitForTimeout(50);
      await page.keyboard.press("p");
      await expect(cabinet).toHaveAttribute("data-status", "paused");
      await expect.poll(() => callbacksIn(250), "a paused game runs no script").toBe(0);
    }
    await expect.poll(() => savedGame(page, id).then((save) => Boolean(save?.moves || save?.ticks))).toBe(true);
    await page.locator(".scorecard .bests").waitFor({ state: "attached" });
    for (const viewport of [{ width: 900, height: 560 }, { width: 1440, height: 900 }]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => consoleFaults(page), `at ${viewport.width}`).toEqual([]);
    }
    await expect(page.locator(".scorecard .bests")).toBeInViewport();
    await expect(page.locator(realTime ? ".scorecard .latest" : ".move-list li").first()).toBeInViewport();
    const [own, cells] = [(await savedGame(page, id))!, await cellLabels(page)];

    await page.getByRole("button", { name: "New game", exact: true }).click();
    await expect.poll(async () => (await savedGame(page, id))?.id).not.toBe(own.id);
    await page.getByRole("button", { name: "Bring it back" }).click();
    await expect(cabinet).toHaveAttribute("data-status", realTime ? "paused" : "playing");
    expect([(await savedGame(page, id))?.id, await cellLabels(page)]).toEqual([own.id, cells]);
    await page.getByRole("link", { name: "All games" }).click();
    await expect(page.getByRole("region", { name: "Continue" }).getByRole("link")).toHaveCount(1);

    await openGame(page, `${id}/?seed=7`);
    await move(page);
    await page.getByRole("link", { name: "All games" }).click();
    await expect.poll(() => callbacksIn(250), "a game that was left runs no script").toBe(0);

    await openGame(page, `${id}/?practice`);
    await expect(cabinet).toHaveAttribute("data-status", realTime ? "paused" : "playing");
    expect(await savedGame(page, id)).toMatchObject({ id: own.id, seed: own.seed, deal: own.deal });
    expect(await cellLabels(page)).toEqual(cells);
    expect((await storedKeys(page)).filter((key) => key.includes("aside"))).toEqual([]);
  });

  test(`${id}: the daily opens, leaves the browser its shortcuts but not its scrolling, and has options`, async ({ page }) => {
    const cabinet = await openGame(page, `${id}/?daily=2026-03-09&colour=red`);
    await expect(page.getByRole("status").filter({ hasText: "colour=red" })).toBeVisible();
    await expect(page.locator(".titles")).toContainText("9 March 2026");
    const prevented = await page.evaluateHandle(() => {
      const codes: string[] = [];
      addEventListener("keydown", (event) => event.defaultPrevented && codes.push(event.code));
      return codes;
    });
    const [status, cells] = [await cabinet.getAttribute("data-status"), await cellLabels(page)];
    for (const key of ["Control+d", "Meta+s", "Alt+w", "Control+c", "Alt+h"]) await page.keyboard.press(key);
    expect(await prevented.jsonValue()).toEqual([]);
    expect([await cabinet.getAttribute("data-status"), await cellLabels(page)]).toEqual([status, cells]);

    for (const key of ["ArrowDown", "ArrowUp", "Space"]) await page.keyboard.press(key);
    expect(await prevented.jsonValue()).toEqual(["ArrowDown", "ArrowUp", "Space"]);

    await openOptions(page);
    await expect(page.locator(".sheet .segmented").first(), "the sheet has something to choose").toBeVisible();
    await expect(page.locator(".sheet .options .choice:not(:visible)")).toHaveCount(0);
  });
}

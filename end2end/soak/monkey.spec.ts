// Random input to every game.
import { GAMES } from "../players";
import { expect, openGame, playable, test, VIEWPORTS, type Page } from "../support";
import { savedGame, storedKeys, storedText, type Saved } from "../support/watch";
import { doOneOf, flailing, IS_LONG, seededRandom, type Antic } from "./monkey";

const STEPS = IS_LONG ? 1000 : 80;

/** Leaves by `away` and comes back. The game in progress must be the one that was left, move for move. */
async function expectToResume(page: Page, id: string, away: () => Promise<unknown>): Promise<void> {
  // While a deal is being made, the latest save is still that of the game given up.
  await playable(page);
  const before = await savedGame(page, id);
  const isInHand = /\/(\?practice)?$/.test(page.url());
  await away();
  await playable(page);
  expect((await storedKeys(page)).filter((key) => key.includes("aside"))).toEqual([]);
  if (!before?.notes.begun || before.over || !isInHand) return;
  // It can have gone on while the page was being left: a run by its ticks, and a game by the computer's moves.
  const after = JSON.parse((await storedText(page, `game:${id}:${before.notes.attempt}`)) ?? "null") as Saved | null;
  const last = after ?? (JSON.parse((await storedText(page, `last:${id}`)) ?? "{}") as Saved);
  expect(last).toMatchObject({ id: before.id, deal: before.deal });
  expect(last.moves.slice(0, before.moves.length)).toBe(before.moves);
  expect(last.ticks).toBeGreaterThanOrEqual(before.ticks);
  if (!last.over) expect((await savedGame(page, id))?.id, "the page shows that game").toBe(before.id);
}

async function viaHub(page: Page): Promise<void> {
  await page.locator("a.back").dispatchEvent("click");
  await expect(page.locator(".hub")).toBeVisible();
  await page.goBack();
}

test.use({ hasTouch: true, viewport: VIEWPORTS[0] });

for (const [place, { id }] of GAMES.entries()) {
  test(`${id}: ${STEPS} random actions raise no error and lose no save`, async ({ page, touch }) => {
    test.setTimeout(60_000 + STEPS * 300);
    const random = seededRandom(place);
    const antics: Antic[] = [
      ...flailing(page, touch, random),
      [2, () => expectToResume(page, id, () => page.reload())],
      [2, () => expectToResume(page, id, () => viaHub(page))],
    ];
    await openGame(page, `${id}/?practice`);
    for (let step = 0; step < STEPS; step++) {
      await doOneOf(antics, random);
      if (!(await page.locator(`[data-game="${id}"]`).count())) await openGame(page, `${id}/?practice`);
    }
    await expectToResume(page, id, () => page.reload());
  });
}

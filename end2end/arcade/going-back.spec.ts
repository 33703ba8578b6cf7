// Going back finds a page as it was left, and a page that is opened afresh starts at its top.
import { expect, playable, pointIn, test, type Locator, type Page } from "../support";
import { importBackup } from "./stored";

test.use({ viewport: { width: 360, height: 400 } });

const link = (page: Page, name: string) => page.getByRole("link", { name });
const top = (page: Page) => page.evaluate(() => Math.round(scrollY));

/** Opens a game by a link far down the page, and says how far down the page was. */
async function leaveBy(page: Page, way: Locator): Promise<number> {
  await way.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const left = await top(page);
  expect(left).toBeGreaterThan(100);
  // A locator's click may scroll first.
  const { x, y } = await pointIn(way);
  await page.mouse.click(x, y);
  await playable(page);
  return left;
}

/** Where the page is scrolled to in the first frames that show `selector`, once `go` has led there. */
async function firstPainted(page: Page, selector: string, go: () => Promise<unknown>): Promise<number[]> {
  const watch = await page.evaluateHandle((shown) => {
    const see = async () => {
      const tops: number[] = [];
      while (tops.length < 5) {
        // An observer is called after the frame's other callbacks, just before it is painted.
        await new Promise<void>((painting) => {
          const observer = new ResizeObserver(() => painting(observer.disconnect()));
          requestAnimationFrame(() => observer.observe(document.body));
        });
        if (document.querySelector(shown)) tops.push(Math.round(scrollY));
      }
      return [...new Set(tops)];
    };
    return { tops: see() };
  }, selector);
  await go();
  return watch.evaluate(({ tops }) => tops);
}

test("the hub is where it was left, by Back and by All games, and after a reload of the game", async ({ page }) => {
  await page.goto("./", { waitUntil: "networkidle" });
  const [back, allGames] = [() => page.goBack(), () => link(page, "All games").click()];
  for (const [id, go, isReloaded] of [["tetris", back, false], ["solitaire", allGames, false], ["snake", back, true]] as const) {
    const left = await leaveBy(page, page.locator(`.game-card[href="${id}/"]`));
    if (isReloaded) await page.reload().then(() => playable(page));
    expect(await firstPainted(page, ".hub", go), id).toEqual([left]);
  }
});

test("Today, Learn and Records keep their place and their choices, and start at the top when opened afresh", async ({ page }) => {
  await importBackup(page);
  await link(page, "All games").click();
  const pressed = () => page.getByRole("button", { pressed: true }).allTextContents();
  const pages: [string, string, string | null, Locator][] = [
    ["Today", "daily/", null, page.locator("main a[href^='tetris/']")],
    ["Learn", "learn/", "Courses", page.getByRole("listitem").getByRole("link").nth(5)],
    ["Records", "stats/", "Mode", page.locator(".panel a[href^='sudoku/']").first()],
  ];
  for (const [title, address, group, way] of pages) {
    const shown = `[data-page=${title}]`;
    const open = () => page.locator(`.hub a[href="${address}"]`).first().dispatchEvent("click");
    await open();
    await page.locator(shown).waitFor();
    if (group) await page.getByRole("group", { name: group }).getByRole("button", { pressed: false }).last().click();
    const chosen = await pressed();
    const left = await leaveBy(page, way);
    expect(await firstPainted(page, shown, () => page.goBack()), title).toEqual([left]);
    expect(await pressed(), title).toEqual(chosen);

    await page.goBack();
    await page.locator(".game-card").last().scrollIntoViewIfNeeded();
    expect(await firstPainted(page, shown, open), title).toEqual([0]);
    await page.goBack();
  }
});

// A page that the browser translates.
import { GAMES } from "../players";
import { expect, openGame, test, type Page } from "../support";

/** From now on puts «…» around all text that may be translated: in a `<font>` as Chrome does, or in a new node. */
function translate(page: Page, inFont = true): Promise<void> {
  return page.evaluate((inFont) => {
    const pass = () => {
      const [walker, nodes] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), [] as Text[]];
      while (walker.nextNode()) nodes.push(walker.currentNode as Text);
      for (const node of nodes) {
        if (!node.data.trim() || node.data.startsWith("«") || !node.parentElement?.translate) continue;
        const font = Object.assign(document.createElement("font"), { textContent: `«${node.data}»` });
        if (inFont) node.before(font);
        if (inFont) node.remove();
        else node.replaceWith(font.firstChild!);
      }
    };
    pass();
    setInterval(pass, 30);
  }, inFont);
}

for (const { id, move } of GAMES) {
  test(`${id}: all but the board and its keys is translated, and play goes on`, async ({ page }) => {
    const cabinet = await openGame(page, `${id}/?seed=1`);
    await translate(page);
    await move(page);
    await expect(cabinet).toHaveAttribute("data-status", "playing");
    await expect(page.locator(".actions")).toContainText("«New game»");
    const fixed = "[role=grid], .tile, .letter-keys, .sudoku-keys, .solitaire-card, .hangman-word, .figures dd, dt kbd";
    expect((await page.locator(fixed).allTextContents()).join()).not.toContain("«");
  });
}

for (const [translator, inFont] of [["Chrome", true], ["Safari", false]] as const) {
  test(`text that ${translator}'s translator has replaced still changes with the game`, async ({ page }) => {
    await openGame(page, "gomoku/?opponent=friend");
    await translate(page, inFont);
    for (const [key, side] of [["ArrowLeft", "White"], ["ArrowUp", "Black"], ["ArrowUp", "White"]]) {
      await page.keyboard.press(key);
      await page.keyboard.press("Space");
      await expect(page.locator(".gomoku-line")).toHaveText(`«${side} to move»`);
    }
    await expect(page.locator(".gomoku-moves")).toHaveText("«Moves, black first: »«G8 G9 G10»");
    await page.locator(".mode").press("Enter");
    await page.getByRole("button", { name: "Exactly five" }).press("Enter");
    await expect(page.locator(".gomoku-line")).toHaveText("«Black to move · exactly five wins»");
  });
}

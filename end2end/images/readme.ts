// Draws the README's picture from games played in the built site. `scripts/images` runs it.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { button, openReview } from "../coach/review";
import { GAMES } from "../players";
import { openGame, PHONE, test, type Page } from "../support";
import { advance } from "../support/runs";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const lineOf = (path: string, pattern: RegExp): string => pattern.exec(readFileSync(here(path), "utf8"))![0];

const SKYSCRAPER =
  ":0000:x:..8...2.5...2...3.2....6..8..9.4.8..6..8.1..3.8..7.54.8..31...441...538.9374..15.:316 684::";
const SETTLE_MS = 700;

const SCENES: Record<string, (page: Page) => Promise<void>> = {
  async "Hints that show why"(page) {
    await openGame(page, `sudoku/?puzzle=${encodeURIComponent(SKYSCRAPER)}`);
    await button(page, "Hint").click();
    await page.locator(".sudoku-lesson").waitFor();
    await page.keyboard.type("hhh", { delay: 200 });
  },
  async "Where the game turned"(page) {
    const [id, deal, moves] = lineOf("../bench/coach-games.txt", /^gomoku.*/m).split("|");
    await openReview(page, id, deal, moves);
  },
  async "Race a friend's ghost"(page) {
    await page.clock.install();
    await openGame(page, lineOf("../../tests/fixtures/links.txt", /(?<=\/)snake\/\S+/).replace(/from=\w+&/, ""));
    await page.getByText("Checked").waitFor();
    await page.clock.pauseAt(Date.now() + 5000);
    await page.keyboard.press("Space");
    await advance(page, 1200);
  },
  async "Streaks that stay"(page) {
    await openGame(page, "hangman/?seed=1");
    await GAMES.find(({ id }) => id === "hangman")!.finish(page);
    await page.locator(".result:not(.deaf)").waitFor();
  },
};

test.use({ bypassCSP: true, colorScheme: "light" });

test("the README's picture", async ({ browser, baseURL, page }) => {
  let figures = "";
  for (const [caption, play] of Object.entries(SCENES)) {
    const phone = await browser.newPage({ ...PHONE, viewport: { width: 390, height: 760 }, baseURL });
    await play(phone);
    await phone.waitForTimeout(SETTLE_MS);
    const picture = (await phone.screenshot()).toString("base64");
    figures += `<figure><figcaption>${caption}</figcaption><img src="data:image/png;base64,${picture}"></figure>`;
    await phone.close();
  }
  await page.setViewportSize({ width: 1732, height: 900 });
  await page.goto("./", { waitUntil: "networkidle" });
  await page.addStyleTag({ path: here("readme.css") });
  await page.locator("body").evaluate((body, html) => (body.innerHTML = html), `<div class="phones">${figures}</div>`);
  await page.locator(".phones").screenshot({ path: here("../../docs/apart.png") });
});

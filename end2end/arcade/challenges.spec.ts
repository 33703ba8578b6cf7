import type { Browser } from "@playwright/test";
import { readFileSync } from "node:fs";
import { GAMES } from "../players";
import { expect, expectAccessible, openGame, playable, test, VIEWPORTS, type Page, type Problems } from "../support";
import { expectWholeCard } from "../support/card";
import { expectToFitEverywhere } from "../support/fit";
import { advance, openStopped } from "../support/runs";
import { stored } from "./stored";

/** It would be bold if it were taken for markup. */
const NAME = "<b>A&B";
const GREETING = `${NAME} challenges you`;

const banner = (page: Page) => page.locator(".challenged");
const comparison = (page: Page) => page.locator(".comparison");
const card = (page: Page) => page.getByRole("region", { name: "Result" });
const ghostScore = (page: Page) => page.getByRole("group", { name: "Ghost" }).locator(".ghost-score");
const playerOf = (id: string) => GAMES.find((game) => game.id === id)!;

/** A tab in a profile that has never seen the arcade. */
async function stranger(browser: Browser, problems: Problems): Promise<Page> {
  const profile = await browser.newContext();
  await problems.watch(profile);
  return profile.newPage();
}

async function open(page: Page, id: string, address: string): Promise<void> {
  if (playerOf(id).realTime) await page.clock.install();
  await openGame(page, address);
}

/** Plays the game in hand to its end. */
async function finish(page: Page, id: string) {
  const cabinet = page.locator("[data-game]");
  await playerOf(id).finish(page);
  await expect(cabinet).toHaveAttribute("data-status", /won|lost|drawn/);
  const { seed, options, deal } = JSON.parse((await stored(page))[`last:${id}`] ?? "") as Record<string, unknown>;
  const [status, score] = [await cabinet.getAttribute("data-status"), await cabinet.getAttribute("data-score")];
  return { game: { seed, options, deal }, status: status ?? "", score: score ?? "" };
}

async function share(page: Page): Promise<string> {
  await card(page)
    .getByRole("button", { name: /^(Share|Send back)$/ })
    .click();
  return (await page.getByRole("textbox", { name: "Text to share" }).inputValue()).split("\n").at(-1) ?? "";
}

function signed(link: string, name = NAME): string {
  return link.replace("#", `#from=${encodeURIComponent(name)}&`);
}

/** Without its name. */
function savedLink(id: string): string {
  const links = readFileSync(new URL("../../tests/fixtures/links.txt", import.meta.url), "utf8");
  return new RegExp(`(?<=/)${id}/\\S+`).exec(links)?.[0].replace("from=Ana&", "") ?? "";
}

/** What the card must say of two links' results, worked out from their `beat`. */
function verdict(id: string, ours: string, theirs: string): string {
  const merit = (link: string) => {
    const [, status, digits] = /beat=(\w+)-(\d+)/.exec(link) ?? [];
    if (playerOf(id).realTime || id.endsWith("2048")) return Number(digits);
    const isTimed = id === "sudoku" || id === "solitaire";
    return status === "won" ? 1e9 - Math.floor(Number(digits) / (isTimed ? 100 : 1)) : 0;
  };
  const lead = merit(ours) - merit(theirs);
  return lead > 0 ? `You beat ${NAME}` : lead < 0 ? `${NAME} wins` : "A dead heat";
}

async function expectBannerOffTheBoard(page: Page): Promise<void> {
  for (const size of [...VIEWPORTS, page.viewportSize()!]) {
    await page.setViewportSize(size);
    const measure = () =>
      page.evaluate(() => {
        const [line, board] = [".challenged", ".stage"].map((it) => document.querySelector(it)!.getBoundingClientRect());
        const { scrollWidth, scrollHeight } = document.documentElement;
        const isClear = line.height > 0 && (line.bottom <= board.top || line.left >= board.right);
        return { isClear, overflow: Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight) };
      });
    // Solitaire's cards glide to their new places.
    await expect.poll(measure, `at ${size.width}×${size.height}`).toEqual({ isClear: true, overflow: 0 });
  }
  await expect(page.locator(".notice")).toHaveCount(0);
}

async function expectReplayToEnd(page: Page, { status, score }: { status: string; score: string }): Promise<void> {
  const scrubber = page.getByRole("slider", { name: "Position in the replay" });
  await expect(scrubber).toHaveAttribute("max", /^[1-9]/);
  await scrubber.press("End");
  await expect(page.locator("[data-game]")).toHaveAttribute("data-status", status);
  await expect(page.locator("[data-game]")).toHaveAttribute("data-score", score);
}

async function expectCardToFitAndLast(page: Page): Promise<void> {
  const words = () => card(page).locator("header, .facts").allTextContents();
  await expect(page.locator(".result:not(.deaf)")).toBeVisible();
  await expectAccessible(page);
  await expectWholeCard(page);
  await expectToFitEverywhere(page);
  const before = await words();
  await page.reload();
  await expect.poll(words).toEqual(before);
}

for (const { id, realTime } of GAMES) {
  test(`${id}: the card fits and lasts, and a friend checks its run, plays against it and watches it`, async ({ page, browser, baseURL, problems }) => {
    test.slow();
    // Only for the sender, whose card has to stand still to be judged.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, id, `${id}/?seed=1`);
    const sent = await finish(page, id);
    await expectCardToFitAndLast(page);
    const link = signed(await share(page));
    expect(link).toContain(`${baseURL}${id}/?seed=1`);
    expect(link.length).toBeLessThan(2000);
    await page.close();

    const friend = await stranger(browser, problems);
    await open(friend, id, link);
    await expect(banner(friend)).toContainText(GREETING);
    await expect(banner(friend)).toContainText("Checked");
    await expect(friend.getByRole("button", { name: /^(Watch|Side by side)$/ })).toHaveCount(0);
    await expectBannerOffTheBoard(friend);
    expect((await finish(friend, id)).game).toEqual(sent.game);
    if (realTime) await expect(ghostScore(friend)).toHaveText(`final ${sent.score}`);
    const expected = verdict(id, await share(friend), link);
    await friend.keyboard.press("Escape");
    await expect(comparison(friend)).toContainText(expected);

    if (!realTime) {
      await friend.getByRole("button", { name: "Side by side" }).click();
      await friend.getByRole("dialog").getByRole("button", { name: "Watch", exact: true }).waitFor();
      await expectAccessible(friend);
    }
    await friend.getByRole("button", { name: "Watch", exact: true }).click();
    await expect(friend.locator(".titles")).toContainText(`${NAME}’s game`);
    const before = await stored(friend);
    await expectReplayToEnd(friend, sent);
    expect(await stored(friend)).toEqual(before);
    await friend.getByRole("button", { name: "Back to result" }).click();
    await expect(comparison(friend)).toContainText(expected);
    await friend.context().close();
  });
}

// Above, both sides play alike and the action games score little. These links hold better play.
for (const { id } of GAMES.filter((game) => game.realTime)) {
  test(`${id}: a better run wins, and a ghost ends on its result`, async ({ page }) => {
    const link = savedLink(id);
    await open(page, id, signed(link));
    await expect(banner(page)).toContainText("Checked");
    await finish(page, id);
    await expect(comparison(page)).toContainText(`${NAME} wins`);
    const result = id === "tetris" ? "1:31.8" : /beat=lost-(\d+)/.exec(link)?.[1];
    await expect(ghostScore(page)).toContainText(`final ${result}`);
  });
}

test.describe("a run of Snake for 100 points", () => {
  const link = savedLink("snake");

  test("reaches no host, and stays the rival through a reload, Continue and Same again", async ({ page }) => {
    const requests: Promise<string>[] = [];
    page.on("request", (it) => requests.push(it.allHeaders().then((all) => JSON.stringify([it.url(), all]))));
    await openStopped(page, signed(link, "Zebedee").replace("snake/", "snake/index.html"));
    await expect(banner(page)).toHaveText(/^Zebedee challenges you .* Checked$/);
    await page.keyboard.press("Space");
    await advance(page, 400);
    await page.clock.resume();
    await page.reload();
    await expect(banner(page)).toHaveText(/^Zebedee challenges you .* Checked$/);
    expect(page.url()).toContain(signed(link, "Zebedee"));

    await page.getByRole("link", { name: "All games" }).click();
    await page.getByRole("link", { name: /Game #1/ }).click();
    await expect(banner(page)).toHaveText(/^Zebedee challenges you .* Checked$/);
    await finish(page, "snake");
    await expect(comparison(page)).toContainText("Zebedee wins by 100.");
    await page.getByRole("button", { name: "Same again" }).click();
    await expect(page.locator("[data-game]")).toHaveAttribute("data-status", "ready");
    await expect(ghostScore(page)).toHaveText("now 0");
    await expectAccessible(page);
    expect((await Promise.all(requests)).filter((request) => /Zebedee|run=/.test(request))).toEqual([]);
  });

  test("has its ghost although the player starts before the check ends", async ({ page }) => {
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route("**/rival.wasm", (route) => released.then(() => route.continue()));
    await openStopped(page, signed(link));
    await page.keyboard.press("Space");
    await advance(page, 400);
    await expect(banner(page)).toContainText("Checking…");
    release();
    await expect(banner(page)).toContainText("Checked");
    await advance(page, 240);
    await expect(ghostScore(page)).toHaveText("now 0");
  });

  test("still opens its deal in the same tab when it is cut, damaged, oversized or false", async ({ page }) => {
    const damaged = link.replace(/(run=\d\.)(.)/, (_, start: string, sign: string) => start + (sign === "A" ? "B" : "A"));
    const faults: [string, string, RegExp][] = [
      [link.slice(0, -6), "Not checked", /cut short/],
      [damaged, "Not checked", /damaged/],
      [link.replace(/run=.*/, `run=1.${"A".repeat(1_000_000)}`), "Not checked", /too long/],
      [link.replace("beat=lost-100", "beat=lost-9000"), "Check failed", /do not give the result that it claims/],
    ];
    for (const [place, [address, proof, cause]] of faults.entries()) {
      const cabinet = await openGame(page, signed(address, `No. ${place}`));
      await expect(banner(page)).toHaveText(new RegExp(`^No. ${place} challenges you .* ${proof}$`));
      await expect(page.getByRole("status").filter({ hasText: cause })).toBeVisible();
      await expect(cabinet).toContainText("Game #1");
    }
    await banner(page).click();
    await expect(page.getByRole("dialog", { name: "Challenge" })).toContainText("They give: 100.");
    await expectAccessible(page);
    expect((await stored(page))["friends:snake"]).not.toContain("lost-9000");
  });
});

test("an answer opens on the player's own finished game, with the comparison", async ({ page, browser, problems }) => {
  await openGame(page, "wordle/?practice");
  const playOut = async () => {
    for (const word of ["books", "cards", "ducks", "forks", "hints", "jumps"]) {
      await page.keyboard.type(`${word}\n`);
      await expect(page.locator(".wordle-row.fresh")).toHaveText(word.toUpperCase());
    }
    await expect(card(page)).toBeVisible();
  };
  await playOut();
  const { deal } = JSON.parse((await stored(page))["last:wordle"] ?? "") as { deal: string };
  const friend = await stranger(browser, problems);
  await openGame(friend, await share(page));
  await friend.keyboard.type(`${deal.toLowerCase()}\n`);
  const answer = signed(await share(friend));
  await friend.context().close();

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Play again" }).click();
  await expect(card(page)).toBeHidden();
  await playable(page);
  await playOut();
  await openGame(page, answer);
  await expect(comparison(page)).toContainText(`${NAME} wins.`);
  await page.getByRole("button", { name: "Review" }).click();
  await page.getByRole("button", { name: "Close review" }).click();
  await expect(comparison(page)).toContainText(`${NAME} wins.`);
});

test("the best is raced on its deal, and stays the rival when it is beaten, after a reload and under Continue", async ({ page }) => {
  const cabinet = await openGame(page, "2048/");
  const score = async () => Number(await cabinet.getAttribute("data-score"));
  const playPast = async (points: number) => {
    while ((await score()) <= points) await playerOf("2048").move(page);
    return score();
  };
  const best = await playPast(0);
  await page.reload();
  await playable(page);
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByRole("dialog").getByRole("link", { name: "Race my best" }).click();
  await expect(banner(page)).toHaveText(`Racing your best Beat ${best}`);
  await expect(page).toHaveURL(/2048\/\?seed=\d+&race=best$/);

  const better = await playPast(best);
  await page.reload();
  await expect(banner(page)).toHaveText(`Racing your best Beat ${best}`);
  await expect(cabinet).toHaveAttribute("data-score", String(better));
  await page.getByRole("link", { name: "All games" }).click();
  await page.getByRole("link", { name: /Game #\d/ }).click();
  await expect(banner(page)).toHaveText(`Racing your best Beat ${best}`);
  await expect(cabinet).toHaveAttribute("data-score", String(better));
});

test("a race whose deal has not come yet is refused, and does not lead in a circle", async ({ page }) => {
  await openGame(page, "2048/?seed=1&size=3");
  await finish(page, "2048");
  await openGame(page, "2048/?daily=2999-01-01&size=3&race=best");
  await expect(page.getByRole("status").filter({ hasText: "has not come yet" })).toBeVisible();
  await expect(banner(page)).toHaveCount(0);
});

test("a result alone shows what there is to beat, and by how much it was missed", async ({ page }) => {
  await open(page, "snake", "snake/?seed=1&beat=lost-9000-assisted");
  const ended = await finish(page, "snake");
  await expect(banner(page)).toHaveText("A friend challenges you Beat 9000 (assisted) Not checked");
  await expect(comparison(page)).toContainText(`Your friend wins by ${9000 - Number(ended.score)}.`);
  await expectAccessible(page);

  await page.goto("stats/?game=snake");
  const before = await stored(page);
  await page.getByRole("link", { name: "Watch last game" }).click();
  await expectReplayToEnd(page, ended);
  await expectAccessible(page);
  await page.getByRole("link", { name: "All games" }).click();
  expect(await stored(page)).toEqual(before);
});

test("a friend's own word is greeted as a challenge", async ({ page }) => {
  await openGame(page, "wordle/?practice");
  await page.getByRole("button", { name: "Modes" }).click();
  await page.getByLabel("Challenge a friend with your own word").fill("spray");
  await page.getByRole("button", { name: "Send", exact: true }).click();
  const link = (await page.getByRole("textbox", { name: "Text to share" }).inputValue()).split("\n").at(-1) ?? "";
  await openGame(page, `${link}#from=${encodeURIComponent(NAME)}`);
  await expect(banner(page)).toHaveText(`${GREETING} Find their word`);
  await expectBannerOffTheBoard(page);
  await expectAccessible(page);
});

test("a result that makes no sense is named, and the game opens without it", async ({ page }) => {
  const cabinet = await openGame(page, "snake/?seed=1&beat=lots");
  await expect(page.getByRole("status").filter({ hasText: "beat=lots" })).toBeVisible();
  await expect(cabinet).toContainText("Game #1");
});

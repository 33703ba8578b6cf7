// What a newcomer is shown: the cue on the board, the help's pictures, and the mode.
import { hold, html } from "../hosting/site";
import { openLesson } from "../learn/lesson";
import { GAMES } from "../players";
import { expect, expectAccessible, openGame, PHONE, playable, pointIn, test, VIEWPORTS } from "../support";
import type { Locator, Page, Touch } from "../support";
import { storedKeys, storedText } from "../support/watch";

type Act = (page: Page, touch: Touch) => Promise<void>;

const cue = (page: Page) => page.locator(".cue");
const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const mode = (page: Page) => button(page, /^Change mode/);
const help = (page: Page) => page.getByRole("dialog", { name: "How to play" });
const pictures = (page: Page) => help(page).locator("li svg");
const RENDERED = { useInnerText: true };

const tapCue: Act = (page, touch) => touch.tap(cue(page));
const swipeAround: Act = async (page, touch) => {
  const middle = await pointIn(page.locator(".stage"));
  for (const way of ["left", "down", "right"] as const) await touch.swipe(middle, way);
};
const tapKeys = (...names: string[]): Act => async (page) => {
  for (const name of names) await page.locator(".pad").getByRole("button", { name: new RegExp(`^${name}\\b`) }).tap();
};
const tapCellThenDigit: Act = async (page, touch) => {
  await page.getByRole("gridcell", { name: "empty" }).first().tap();
  await tapKeys("5")(page, touch);
};
const tapTwice: Act = async (page, touch) => {
  // The cue's lower half lies beyond the last line.
  const crossing = await pointIn(cue(page), 0.5, 0.15);
  await touch.tap(crossing);
  await expect(button(page, "Place")).toBeEnabled();
  await touch.tap(crossing);
};

/** The goal, what a keyboard and a touch screen are told, and a finger that does as it is told. */
const CUES: Record<string, [goal: string, keys: RegExp, touch: RegExp, act: Act]> = {
  "2048": ["make 2048", /←↑→↓/, /Swipe/, swipeAround],
  "bubble-2048": ["bubbles to make 2048", /←↑→↓/, /Swipe/, swipeAround],
  sudoku: ["each row, column, box", /Click a cell, then type 1–9/, /Tap an empty cell/, tapCellThenDigit],
  minesweeper: ["without a mine", /right-click to flag/, /hold to flag/, (page) => page.getByRole("gridcell").nth(40).tap()],
  wordle: ["six guesses", /Type .* Enter/, /Tap any five-letter word/, tapKeys(..."BOOKS", "Enter")],
  hangman: ["six misses", /A–Z/, /Tap a letter/, tapKeys("E")],
  solitaire: ["from its ace", /click the pack/, /tap the pack/, (page, touch) => touch.tap(page.getByRole("button", { name: /^stock/i }))],
  gomoku: ["five stones", /Click a crossing/, /tap it again/, tapTwice],
  tetris: ["Fill rows", /←→ move.*Space drop\s+Press Space/, /tap to turn\s+Tap to start/, tapCue],
  snake: ["apples", /←↑→↓\s+Press Space/, /Swipe to steer\s+Tap to start/, tapCue],
  "brick-breaker": ["every brick", /mouse or ←→\s+Press Space/, /Drag.*\s+Tap to start/, tapCue],
  "flappy-bird": ["gaps", /Space↑\s+Press Space/, /flap\s+Tap to start/, tapCue],
  "whack-a-mole": ["moles", /Click.*\s+Press Space/, /Tap each.*\s+Tap to start/, tapCue],
};

async function expectCue(page: Page, id: string, words: RegExp): Promise<void> {
  await page.goto(`${id}/`);
  await expect(cue(page)).toBeInViewport({ ratio: 0.999, timeout: 5000 });
  await expect(cue(page)).toContainText(CUES[id][0]);
  await expect(cue(page)).toContainText(words, RENDERED);
}

async function overlap(one: Locator, other: Locator): Promise<boolean> {
  const [a, b] = [(await one.boundingBox())!, (await other.boundingBox())!];
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

for (const { id, move } of GAMES) {
  test(`${id}: a newcomer with keys is told what to do until the first move, and the help has pictures`, async ({ page }) => {
    await expectCue(page, id, CUES[id][1]);
    await expect(cue(page)).not.toContainText(CUES[id][2], RENDERED);
    expect(await storedText(page, `prefs:${id}`) ?? "").not.toContain("cue");
    await move(page);
    await expect(cue(page)).toHaveCount(0);

    await button(page, "How to play").click();
    await expect(pictures(page)).toHaveCount(4);
    await expect(help(page).locator("details p").first()).toBeHidden();
    for (const text of await help(page).locator("li, details p").evaluateAll((all) => all.map((it) => it.lastChild?.textContent))) {
      expect(html(`${id}/`)).toContain(`>${text}<`);
    }
  });
}

test("the cue does not return, and is not for a lesson or for somebody who has played before", async ({ page }) => {
  await openGame(page, "2048/?seed=1");
  await expect(cue(page)).toBeVisible();
  expect(await storedKeys(page)).toEqual([]);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => storedText(page, "prefs:2048")).toContain("cue");
  const stored = await page.evaluate(() => Object.entries<string>(localStorage));

  // Each of these is enough: the note among the preferences, and a game that was begun.
  for (const kept of ["prefs:", "game:"]) {
    await page.goto("settings/");
    await page.evaluate((entries) => {
      localStorage.clear();
      for (const [key, text] of entries) localStorage.setItem(key, text);
    }, stored.filter(([key]) => key.includes(kept)));
    await openGame(page, "2048/?seed=2");
    expect(await cue(page).count(), kept).toBe(0);
  }
  await openLesson(page, "sudoku/?lesson=rules");
  expect(await cue(page).count(), "in a lesson").toBe(0);
  await openGame(page, "sudoku/");
  await expect(cue(page)).toBeVisible();
});

test("a screen reader hears the cue once, with the keys that the player has bound", async ({ page }) => {
  await openGame(page, "tetris/");
  const spoken = page.locator(".stage .spoken[aria-live]").filter({ hasText: "Fill rows" });
  const words = "Fill rows to clear them. ←→ move, ↑X turn, Space drop. Press Space to start";
  await expect(spoken).toHaveText(words);
  await button(page, "Options").click();
  await button(page, /^Hard drop/).click();
  await page.keyboard.press("KeyV");
  await expect(cue(page)).toContainText("V drop");
  await expect(spoken).toHaveText(words);
});

test("the help's pictures are fetched when it opens, and stand still under reduced motion", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => request.url().includes("/help/") && fetched.push(request.url()));
  await openGame(page, "bubble-2048/");
  expect(fetched).toEqual([]);
  for (const [reducedMotion, colorScheme, moves] of [["no-preference", "light", true], ["reduce", "dark", false]] as const) {
    await page.emulateMedia({ reducedMotion, colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await button(page, "How to play").click();
    await expect(pictures(page).nth(2)).toBeVisible();
    expect((await pictures(page).locator("animate, animateTransform").count()) > 0).toBe(moves);
    await help(page).getByText("Details").click();
    await expect(help(page).getByText("only after the rise")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Close").click();
  }
});

test("the help's lines stand alone when its pictures do not arrive", async ({ page, problems }) => {
  problems.allow(/Failed to load/);
  await page.route("**/help/*.svg", (route) => route.abort());
  await openGame(page, "snake/");
  await button(page, "How to play").click();
  await expect(help(page).locator("li > div").first()).toBeHidden();
  await expect(help(page).getByText("Each apple")).toBeVisible();
});

test("a game with a course offers it in its help and its options", async ({ page }) => {
  const course = page.getByRole("dialog").getByRole("link", { name: "Take the course" });
  await openGame(page, "snake/");
  await button(page, "How to play").click();
  await expect(pictures(page)).toHaveCount(4);
  await expect(course).toHaveCount(0);
  for (const sheet of ["How to play", "Options"]) {
    await openGame(page, "sudoku/");
    await button(page, sheet).click();
    await course.click();
    await expect(page).toHaveURL(/\/learn\/\?game=sudoku$/);
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: VIEWPORTS[0] });

  for (const { id } of GAMES) {
    test(`${id}: a newcomer is told what to do, and doing it puts the cue away`, async ({ page, touch }) => {
      const [, , words, act] = CUES[id];
      await expectCue(page, id, words);
      await act(page, touch);
      await expect(cue(page)).toHaveCount(0);
      await expect.poll(() => storedText(page, `prefs:${id}`)).toContain("cue");
    });
  }

  test("the cue keeps clear of what the first move needs", async ({ page }) => {
    const needs = [
      ["sudoku/?seed=1", "[role=grid]"],
      ["minesweeper/?seed=1", "[role=gridcell] >> nth=40"],
      ["wordle/", ".wordle-row.current"],
      ["hangman/", ".hangman-word"],
    ];
    for (const [address, needed] of needs) {
      await openGame(page, address);
      for (const viewport of VIEWPORTS) {
        await page.setViewportSize(viewport);
        await expect(cue(page)).toBeInViewport({ ratio: 0.999 });
        await expect.poll(() => overlap(cue(page), page.locator(needed)), `${address} ${viewport.width}`).toBe(false);
      }
    }
  });

  test("the mode under the title is a button that changes it, in a bar that does not jump", async ({ page }) => {
    const places = () => Promise.all([".bar", ".bar h1"].map(async (part) => {
      const { y, height } = (await page.locator(part).boundingBox())!;
      return [y, height].map(Math.round);
    }));
    const release = await hold(page, "app.wasm");
    await page.goto("sudoku/", { waitUntil: "commit" });
    await page.locator(".loading .bar").waitFor();
    const prerendered = await places();
    release();
    await playable(page);
    expect(await places()).toEqual(prerendered);
    expect((await mode(page).boundingBox())!.height).toBeGreaterThanOrEqual(44);

    await expect(mode(page)).toHaveText("Easy");
    await mode(page).tap();
    await button(page, "Hard").tap();
    await expect(mode(page)).toHaveText("Hard");
    await page.setViewportSize(VIEWPORTS[3]);
    await mode(page).click();
    await button(page, "Medium").click();
    await expect(mode(page)).toHaveText("Medium");
    await expect(page.locator(".stage:focus-within")).toBeVisible();
  });

  test("the mode shows under a daily and a link, and is plain text where there is no choice", async ({ page }) => {
    const modes = [
      ["sudoku/?daily=2026-03-09", "Medium"],
      ["hangman/?seed=1&category=animals", "Animals"],
      ["snake/?seed=1&edges=wrap&beat=lost-90", "Wrap-around"],
    ];
    for (const [address, name] of modes) {
      await openGame(page, address);
      const shown = mode(page).getByText(name);
      await expect(shown).toBeInViewport({ ratio: 1 });
      expect(await shown.evaluate((it) => it.scrollWidth - it.clientWidth), `${name} is whole`).toBe(0);
    }
    await openGame(page, "wordle/?practice");
    await expect(page.locator(".titles p")).toHaveText("Practice");
    await expect(mode(page)).toHaveCount(0);
  });
});

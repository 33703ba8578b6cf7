import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { chooseOption, expect, expectAccessible, openGame, PHONE, playable, test } from "../support";
import { figure, savedGame } from "../support/watch";
import { letterKey, pressOnResult } from "../support/words";

const SUBMARINE = "hangman/?seed=1";
const GUINEA_BISSAU = "hangman/?seed=49&category=countries";

const word = (page: Page) => page.locator(".hangman-word");

/** How many of the man's parts show, and whether they reach down to the grass. */
function man(page: Page): Promise<[number, boolean]> {
  return page.locator(".hangman-drawing").evaluate((drawing): [number, boolean] => {
    const shown = [...drawing.querySelectorAll(".part")].filter((part) => getComputedStyle(part).opacity === "1");
    const grass = drawing.querySelector(".grass")!.getBoundingClientRect().top;
    return [shown.length, shown.some((part) => part.getBoundingClientRect().bottom > grass)];
  });
}

async function ownWord(page: Page): Promise<string> {
  return (await savedGame(page, "hangman"))!.deal.split(":")[1];
}

test("the last letter wins and frees the man, and a letter tried again costs nothing", async ({ page }) => {
  const game = await openGame(page, SUBMARINE);
  await page.keyboard.type("zZzsubmarin");
  await expect(word(page)).toHaveText("SUBMARIN");
  await expect(game).toHaveAttribute("data-status", "playing");
  await expect(page.getByRole("img", { name: "1 of 6 misses" })).toBeVisible();
  await expect(letterKey(page, "Z")).toHaveAccessibleName("Z, wrong");
  await expect(letterKey(page, "S")).toHaveAccessibleName("S, right");
  await expect(letterKey(page, "S")).toBeDisabled();
  await expect(letterKey(page, "E")).toBeEnabled();
  await expectAccessible(page);
  await expect.poll(() => man(page)).toEqual([1, false]);
  await letterKey(page, "E").click();
  await expect(game).toHaveAttribute("data-status", "won");
  await expect.poll(() => man(page)).toEqual([6, true]);
  await expect(figure(page, "facts", "Streak")).toHaveText("1");
});

test("each miss draws a part, and the sixth reveals the word", async ({ page }) => {
  const game = await openGame(page, SUBMARINE);
  await page.keyboard.type("zqx");
  await page.keyboard.press("Control+z");
  await page.reload();
  await playable(page);
  await expect(page.locator(".part.missed")).toHaveCount(3);
  expect(await page.content()).not.toContain("SUBMARINE");
  await page.keyboard.type("jkvs");
  await expect(game).toHaveAttribute("data-status", "lost");
  await expect(word(page)).toHaveText("SUBMARINE");
  await expect(letterKey(page, "S")).toHaveAccessibleName("S");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("The word was SUBMARINE.");
  await expect.poll(() => man(page)).toEqual([6, true]);
});

test("a new category deals at once, and a streak runs across categories", async ({ page }) => {
  const game = await openGame(page, "hangman/");
  await page.keyboard.type(await ownWord(page));
  await expect(game).toHaveAttribute("data-status", "won");
  await chooseOption(page, "Animals");
  await expect(page.locator(".hangman-category")).toHaveText("Animals");
  await page.keyboard.type((await ownWord(page)).replace(" ", ""));
  await expect(figure(page, "figures", "Streak")).toHaveText("2");
  await pressOnResult(page, "Play again");
  await expect(game).toHaveAttribute("data-status", "playing");
  const hidden = await ownWord(page);
  await page.keyboard.type([..."ZQXJKVWFYBGHMPDCU"].filter((letter) => !hidden.includes(letter)).join(""));
  await expect(figure(page, "figures", "Streak")).toHaveText("0");
  await expect(figure(page, "figures", "Best streak")).toHaveText("2");
});

test("own games deal the words not yet met, across a reload", async ({ page }) => {
  const read = (name: string) => readFileSync(new URL(`../../src/games/hangman/words/${name}.txt`, import.meta.url), "utf8");
  const list = (read("general") + read("daily")).trim().split("\n");
  await page.addInitScript((met) => {
    localStorage["freeplay:prefs:hangman"] ??= JSON.stringify({ version: 1, values: { "met.general": met } });
  }, "...".padEnd(list.length, "x"));
  await openGame(page, "hangman/");
  const dealt = [await ownWord(page)];
  for (let more = 0; more < 2; more++) {
    await page.getByRole("button", { name: "New game" }).click();
    await page.reload();
    await playable(page);
    dealt.push(await ownWord(page));
  }
  expect(dealt.sort()).toEqual(list.slice(0, 3));
});

test("the daily comes from the long list from 1 February 2027, and the day before stays as it was", async ({ page }) => {
  await page.clock.setFixedTime("2027-02-01T12:00");
  for (const [query, answer] of [["daily", "LOCOMOTIVE"], ["daily=2027-01-31", "DRAGON"]]) {
    const game = await openGame(page, `hangman/?${query}`);
    await page.keyboard.type(answer);
    await expect(game).toHaveAttribute("data-status", "won");
    await expect(word(page)).toHaveText(answer);
  }
});

test("a hint fills in a letter and marks the result", async ({ page }) => {
  await openGame(page, SUBMARINE);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(word(page)).toHaveText("E");
  await page.keyboard.type("submarin");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Assisted: 1 hint");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a hyphen is shown, letters alone win, and balloons can stand in for the gallows", async ({ page }) => {
    const game = await openGame(page, GUINEA_BISSAU);
    await expect(word(page)).toHaveText("-");
    await letterKey(page, "Z").tap();
    await page.getByRole("button", { name: "Options" }).tap();
    await page.getByRole("button", { name: "Balloons" }).tap();
    await page.getByRole("button", { name: "Close" }).tap();
    await expect(page.locator("[data-drawing=balloons] .part:not(.missed)")).toHaveCount(5);
    for (const letter of "GUINEABS") await letterKey(page, letter).tap();
    await expect(game).toHaveAttribute("data-status", "won");
  });
});

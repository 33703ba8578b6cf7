// Other layouts, and keys that meet a field or a finished game.
import gomoku from "../players/gomoku";
import snake from "../players/snake";
import { expect, openGame, playable, test, type Page } from "../support";
import { advance, openStopped } from "../support/runs";
import { pressAs, savedGame } from "../support/watch";
import { pressOnResult } from "../support/words";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const keysFor = (page: Page, meaning: string) =>
  page.locator(".hints .key-hints > div").filter({ hasText: meaning }).last().locator("kbd");

test("on Dvorak, Tetris pauses by the letter P and restarts by the letter R", async ({ page }) => {
  const cabinet = await openStopped(page, "tetris/");
  await page.keyboard.type("  ");
  await advance(page, 50);
  for (const status of ["paused", "playing"]) {
    await pressAs(page, "KeyR", "p");
    await expect(cabinet).toHaveAttribute("data-status", status);
  }
  await pressAs(page, "KeyO", "r");
  await expect(cabinet).toHaveAttribute("data-status", "ready");
});

test("Tetris's help shows the player's keys as they are printed, after a reload too", async ({ page }) => {
  await openGame(page, "tetris/");
  await button(page, "Options").click();
  await button(page, /^Move left/).click();
  await pressAs(page, "KeyA", "q");
  await expect(button(page, /^Move left/).locator("kbd")).toHaveText(["Q"]);
  await button(page, /^Hold/).click();
  await pressAs(page, "KeyR", "p");
  await expect(button(page, /^Hold/)).toContainText("That key pauses");
  await pressAs(page, "KeyP", "l");
  await page.reload();
  await playable(page);
  await expect(keysFor(page, "Move left")).toHaveText(["Q"]);
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog")).toContainText(/QMove left.*←Half turnLHoldRNew game/);
});

test("keys that go by their place are named as the keyboard prints them", async ({ page }) => {
  await page.addInitScript(() => {
    const azerty = new Map([["KeyQ", "a"], ["KeyW", "z"], ["KeyA", "q"]]);
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => azerty } });
    const [fillText, drawn] = [CanvasRenderingContext2D.prototype.fillText, [] as string[]];
    CanvasRenderingContext2D.prototype.fillText = function (...given) {
      if (given[0].length === 1) drawn.push(given[0]);
      fillText.apply(this, given);
    };
    Object.assign(window, { drawn });
  });
  await openGame(page, "snake/");
  await expect(keysFor(page, "Steer")).toHaveText([..."ZQSD"]);
  await openGame(page, "whack-a-mole/");
  await expect(keysFor(page, "Top row")).toHaveText([..."AZE"]);
  // What the browser does not tell is learnt from the key itself.
  await pressAs(page, "KeyZ", "w");
  await expect(keysFor(page, "Bottom")).toHaveText([..."WXC"]);
  await expect.poll(() => page.evaluate("drawn.join('')")).toContain("AZEQSDWXC");
});

test("rebinding ends when the player turns to another field", async ({ page }) => {
  await openGame(page, "tetris/");
  await button(page, "Options").click();
  await button(page, /^Move left/).click();
  const delay = page.getByRole("slider", { name: /Repeat delay/ });
  await delay.click();
  await page.keyboard.press("End");
  await expect(delay).toHaveValue("500");
  await expect(button(page, /^Move left/).locator("kbd")).toHaveText(["←"]);
});

test("a level typed in the sheet, Enter and Space start that level", async ({ page }) => {
  const cabinet = await openGame(page, "tetris/");
  await button(page, "Options").click();
  await page.getByRole("spinbutton", { name: "Starting level" }).fill("21");
  await page.keyboard.press("Enter");
  await expect(page.locator("input:focus:invalid")).toBeVisible();
  await page.getByRole("spinbutton", { name: "Starting level" }).fill("7");
  await page.keyboard.press("Enter");
  await expect(cabinet).toHaveAttribute("data-status", "ready");
  await page.keyboard.press("Space");
  await expect(cabinet).toHaveAttribute("data-status", "playing");
  expect(await savedGame(page, "tetris")).toMatchObject({ options: { level: "7" } });
});

test("Space leaves a review, and a board whose result was put away, where they are", async ({ page }) => {
  const cabinet = await openGame(page, "gomoku/?seed=1&level=hard");
  await gomoku.finish(page);
  await pressOnResult(page, "Review");
  const slider = page.getByRole("slider", { name: "Move" });
  await slider.press("End");
  await slider.press("Space");
  await page.getByRole("application").click();
  for (const key of ["Space", "Enter"]) await page.keyboard.press(key);
  await expect(slider).toBeVisible();
  await expect(cabinet).toHaveAttribute("data-status", "lost");

  await button(page, "Close review").click();
  await pressOnResult(page, "Dismiss result");
  await page.keyboard.press("Space");
  await expect(cabinet).toHaveAttribute("data-status", "lost");
});

test("Space plays a replay after its scrubber, which keeps the arrows", async ({ page }) => {
  await openStopped(page, "snake/?seed=1");
  await snake.finish(page);
  await openGame(page, "snake/?replay=last");
  const scrubber = page.getByRole("slider");
  await scrubber.click();
  await expect(button(page, "Play")).toBeVisible();
  const position = Number(await scrubber.inputValue());
  await page.keyboard.press("ArrowLeft");
  await expect(scrubber).toHaveValue(String(position - 1));
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
});

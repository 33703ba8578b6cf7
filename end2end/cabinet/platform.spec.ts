// What the browser and the system around it do: sleep, sound, bars and fonts.
import { GAMES } from "../players";
import snake from "../players/snake";
import { expect, openGame, PHONE, playable, test, type Page } from "../support";
import { openStopped } from "../support/runs";
import { setHidden } from "../support/watch";

test.describe("the screen", () => {
  const expectLocks = (page: Page, count: number) => expect.poll(() => page.evaluate("locks")).toBe(count);

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const counted = Object.assign(window, { locks: 0 });
      const request = async () => (counted.locks++, { release: async () => counted.locks-- });
      Object.defineProperty(navigator, "wakeLock", { value: { request }, configurable: true });
    }),
  );

  test("stays on in every game, and may sleep once it is left", async ({ page }) => {
    await page.goto("./");
    for (const { id, realTime } of GAMES) {
      await page.locator(`.game-card[href="${id}/"]`).click();
      await playable(page);
      if (realTime) await expectLocks(page, 0).then(() => page.keyboard.press("Space"));
      await expectLocks(page, 1);
      await page.getByRole("link", { name: "All games" }).click();
      await expectLocks(page, 0);
    }
  });

  test("may sleep in a pause, in a hidden tab, at the end and in a replay that stands still", async ({ page }) => {
    await openStopped(page, "sudoku/?seed=1");
    for (const count of [0, 1]) await page.keyboard.press("p").then(() => expectLocks(page, count));
    for (const count of [0, 1]) await setHidden(page, count === 0).then(() => expectLocks(page, count));
    await openGame(page, "snake/?seed=1");
    await snake.finish(page);
    await expectLocks(page, 0);
    await openGame(page, "snake/?replay=last");
    await expectLocks(page, 1);
    await page.keyboard.press("Space");
    await expectLocks(page, 0);
  });

  test("is left alone by a setting, and a browser that refuses is no error", async ({ page }) => {
    await page.goto("settings/");
    await page.getByRole("group", { name: /Keep the screen on/ }).getByRole("button", { name: "Off" }).click();
    await openGame(page, "2048/");
    await page.keyboard.type("as");
    await expectLocks(page, 0);
    await page.evaluate(() => localStorage.clear());
    await page.addInitScript(() => (navigator.wakeLock.request = () => Promise.reject(new Error("low battery"))));
    await openGame(page, "2048/");
    await page.getByRole("link", { name: "All games" }).click();
    await expect(page.locator(".game-card").first()).toBeVisible();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("sound is made ready before any input, and the tap that opens a game starts it for the swipes, also after hiding", async ({ page, touch }) => {
    await page.addInitScript(() => {
      const log: string[] = [];
      Object.assign(window, { log });
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          log.push(`made in ${window.event?.type}`);
          // As on a phone, whatever this browser allows.
          void this.suspend();
        }
        resume() {
          log.push(`started in ${window.event?.type.replace(/pointer(down|up)|touchend|click/, "a tap")}`);
          return super.resume();
        }
        createOscillator() {
          log.push("note");
          return super.createOscillator();
        }
        close() {
          log.push("closed");
          return super.close();
        }
      };
    });
    const log = () => page.evaluate("log.filter((line, at) => line !== log[at - 1]).join()");
    await page.goto("./", { waitUntil: "networkidle" });
    await expect.poll(log).toBe("made in undefined");
    await touch.tap(page.locator('.game-card[href="2048/"]'));
    await playable(page);
    const slide = async () => {
      for (const way of ["left", "down", "right", "up"] as const) await touch.swipe(page.getByRole("grid"), way);
    };
    await slide();
    await expect.poll(log).toMatch(/^made in undefined,started in a tap,note(,started in a tap|,note)*$/);
    for (const hidden of [true, false]) await setHidden(page, hidden);
    await touch.tap(page.getByRole("grid"));
    await slide();
    await expect.poll(log).toMatch(/note,closed,made in visibilitychange,started in a tap,note(,started in a tap|,note)*$/);
  });
});

test("the browser's bars have the paper's colour, before the app starts and after each change", async ({ page, problems }) => {
  const expectBars = async (rgb: string, hex: string) => {
    await expect(page.locator("body")).toHaveCSS("background-color", `rgb(${rgb})`);
    await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", hex);
  };
  await page.goto("settings/");
  await page.getByRole("button", { name: "Dark" }).waitFor();
  await page.emulateMedia({ colorScheme: "dark" });
  await expectBars("23, 22, 26", "#17161a");
  await page.getByRole("button", { name: "Light" }).click();
  await expectBars("247, 241, 229", "#f7f1e5");
  await page.getByRole("button", { name: "Dark" }).click();
  problems.allow(/wasm|fetch/i);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expectBars("23, 22, 26", "#17161a");
});

test("a still canvas is redrawn when the font arrives, with no loadingdone", async ({ page }) => {
  await page.addInitScript(() => (document.fonts.addEventListener = () => {}));
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.woff2", (route) => released.then(() => route.continue()));
  await page.goto("gomoku/?seed=1", { waitUntil: "commit" });
  await playable(page);
  // The canvas names the crossing that is aimed at.
  await page.keyboard.press("ArrowUp");
  await page.waitForTimeout(300);
  const picture = () => page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  // A change of layout would redraw it too.
  await page.locator("canvas").evaluate((canvas) => (canvas.style.width = canvas.style.height = "400px"));
  await page.waitForTimeout(300);
  const before = await picture();
  release();
  await expect.poll(async () => (await picture()) === before).toBe(false);
});

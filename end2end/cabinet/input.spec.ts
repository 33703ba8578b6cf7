// Keys, focus, time and sound. The cabinet handles them once, so one game stands for all.
import snake from "../players/snake";
import { expect, openGame, test } from "../support";
import { advance, countDown, openStopped } from "../support/runs";
import { cellLabels, figure, pressAs, savedGame, setHidden } from "../support/watch";

const CTRL = 2;

test("on another layout WASD keeps its place, and Ctrl+Z undoes", async ({ page }) => {
  await openGame(page, "2048/?seed=1");
  const start = await cellLabels(page);
  for (const [code, key, undo] of [
    ["KeyA", "q", ["KeyW", "z"]],
    ["KeyA", "ф", ["KeyZ", "я"]],
  ] as const) {
    await pressAs(page, code, key);
    expect((await savedGame(page, "2048:seed=1"))?.moves).toBe("L");
    await pressAs(page, undo[0], undo[1], CTRL);
    expect(await cellLabels(page)).toEqual(start);
  }
});

test("a clicked button hands Space back to the game, and one reached by Tab keeps it", async ({ page }) => {
  const cabinet = await openStopped(page, "snake/");
  await page.getByRole("button", { name: "New game" }).click();
  await page.keyboard.press("Space");
  await expect(cabinet).toHaveAttribute("data-status", "playing");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "New game" })).toBeFocused();
  await page.keyboard.press("Space");
  await expect(cabinet).toHaveAttribute("data-status", "ready");
});

test("Escape closes a dialog first, then pauses and resumes", async ({ page }) => {
  const cabinet = await openStopped(page, "snake/");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "How to play" }).click();
  await expect(cabinet).toHaveAttribute("data-status", "paused");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(cabinet).toHaveAttribute("data-status", "paused");
  for (const status of ["playing", "paused"]) {
    await page.keyboard.press("Escape");
    await expect(cabinet).toHaveAttribute("data-status", status);
  }
});

test("losing the focus pauses the game and lets go of a held key", async ({ page }) => {
  const cabinet = await openStopped(page, "tetris/?seed=1");
  await page.keyboard.press("Space");
  await page.keyboard.down("ArrowDown");
  await advance(page, 50);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(cabinet).toHaveAttribute("data-status", "paused");
  const score = Number(await cabinet.getAttribute("data-score"));
  await page.keyboard.press("p");
  await countDown(page);
  await advance(page, 1000);
  await expect(cabinet).toHaveAttribute("data-status", "playing");
  await expect(cabinet).toHaveAttribute("data-score", String(score));
});

test("the clock stands still in a hidden tab and in a pause", async ({ page }) => {
  // Stopping time skips an hour, which a Sudoku would keep on its clock.
  await openStopped(page, "2048/");
  const cabinet = await openGame(page, "sudoku/?seed=1");
  await expect(cabinet).toHaveAttribute("data-status", "playing");
  await page.clock.runFor(10_000);
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await expect(figure(page, "figures", "Time")).toHaveText("0:10");
  await page.getByRole("button", { name: "Pause" }).click();
  await page.clock.runFor(60_000);
  await page.getByRole("button", { name: "Resume" }).click();
  await page.clock.runFor(2000);
  await expect(figure(page, "figures", "Time")).toHaveText("0:12");
});

test("the same timed keys give the same game at 30, 60 and 144 frames a second", async ({ page }) => {
  // Frames and keys follow one script of times, so that nothing else can differ between the runs.
  await page.addInitScript(() => {
    let [now, waiting] = [0, [] as FrameRequestCallback[]];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    Object.assign(window, {
      runUntil(ms: number, rate: number) {
        for (let frame = Math.floor((now * rate) / 1000 + 1e-6) + 1; (frame * 1000) / rate <= ms; frame++) {
          now = (frame * 1000) / rate;
          const due = waiting;
          waiting = [];
          due.forEach((callback) => callback(now));
        }
        now = ms;
      },
    });
  });
  const runs: unknown[] = [];
  for (const rate of [30, 60, 144]) {
    const cabinet = await openGame(page, "snake/?seed=1");
    for (const [ms, key] of [[0, "Space"], [149, "s"], [297, "d"], [305, "w"], [903, "a"], [6000, "w"]] as const) {
      await page.evaluate(`runUntil(${ms}, ${rate})`);
      await page.keyboard.press(key);
    }
    await expect(cabinet).toHaveAttribute("data-status", "lost");
    const { moves, ticks } = (await savedGame(page, "snake:seed=1"))!;
    runs.push({ moves, ticks });
  }
  expect(runs).toEqual([runs[0], runs[0], runs[0]]);
});

test("the result card is deaf for half a second, then retries on Space, and its time stands", async ({ page }) => {
  const cabinet = await openStopped(page, "snake/?seed=1");
  await snake.finish(page);
  await expect(cabinet).toHaveAttribute("data-status", "lost");
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  await expect(page.getByRole("region", { name: "Result" })).toContainText("0:02");
  await page.getByRole("button", { name: "Dismiss result" }).click();
  await page.getByRole("button", { name: "Result", exact: true }).click();
  await page.keyboard.press("Space");
  await expect(cabinet).toHaveAttribute("data-status", "ready");
});

test("New game asks first only late in a game", async ({ page }) => {
  await openGame(page, "2048/");
  const newGame = page.getByRole("button", { name: "New game" });
  await page.keyboard.type("asdw");
  await newGame.click();
  await expect(figure(page, "figures", "Moves")).toHaveText("0");
  await page.keyboard.type("asdw".repeat(8));
  const late = await cellLabels(page);
  await newGame.click();
  await page.getByRole("button", { name: "Cancel" }).click();
  expect(await cellLabels(page)).toEqual(late);
  await newGame.click();
  await page.getByRole("button", { name: "Start over" }).click();
  await expect(figure(page, "figures", "Moves")).toHaveText("0");
});

test("sound comes back at the next tap after a suspension, and Mute stops it", async ({ page }) => {
  await page.addInitScript(() => {
    const create = AudioContext.prototype.createOscillator;
    AudioContext.prototype.createOscillator = function () {
      Object.assign(window, { audio: this, notes: ((window as unknown as { notes?: number }).notes ?? 0) + 1 });
      return create.call(this);
    };
  });
  await openGame(page, "2048/?seed=1");
  await page.keyboard.type("asdw");
  await page.evaluate("audio.suspend()");
  await page.getByRole("application").click();
  await expect.poll(() => page.evaluate("audio.state")).toBe("running");
  await page.getByRole("button", { name: "Mute" }).click();
  const notes = await page.evaluate("notes");
  await page.keyboard.type("asdw");
  expect(await page.evaluate("notes")).toBe(notes);
});

test("settings apply at once, and before the app has loaded", async ({ page, problems }) => {
  await page.goto("settings/");
  await page.getByRole("button", { name: "Dark" }).click();
  await page.getByRole("button", { name: "Reduced" }).click();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 22, 26)");
  problems.allow(/wasm|fetch/i);
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.locator("html[data-theme=dark][data-motion=reduced]")).toBeAttached();
});

test("after a sheet that the mouse opened, Space goes to the game", async ({ page }) => {
  const cabinet = await openGame(page, "snake/");
  await page.getByRole("button", { name: "How to play" }).click();
  await page.getByRole("button", { name: "Close" }).click();
  await page.keyboard.press("Space");
  await expect(cabinet).toHaveAttribute("data-status", "playing");
});

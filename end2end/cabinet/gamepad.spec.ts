// A gamepad, through a stand-in for the browser's API.
import { GAMES } from "../players";
import { expect, expectAccessible, playable, pointIn, test, type Page } from "../support";
import { Gamepad, type Button } from "../support/gamepad";
import { advance, openStopped } from "../support/runs";
import { figure, savedGame } from "../support/watch";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const card = (page: Page) => page.locator(".result");
const COUNTDOWN_MS = 1500;

/** Opens a game with a gamepad that was connected before. */
async function openWithGamepad(page: Page, address: string) {
  const pad = new Gamepad(page);
  await Gamepad.install(page, pad);
  const cabinet = await openStopped(page, address);
  await pad.noticed();
  return { pad, cabinet };
}

/** The inputs that the rules were given, without their times. A real-time game must be paused. */
async function inputs(page: Page, id: string, seed = 1): Promise<string> {
  return ((await savedGame(page, `${id}:seed=${seed}`))?.moves ?? "").replace(/\d+:/g, "");
}

/** Moves the focus one way until it is on a control. */
async function reach(page: Page, pad: Gamepad, way: Button, name: string): Promise<void> {
  for (let step = 0; step < 30; step++) {
    if ((await page.locator(":focus").textContent()) === name) return;
    await pad.press(way);
  }
  throw new Error(`The focus never came to ${name}.`);
}

/** What is pressed in a game that has started, and the inputs that must come of it. */
const PLAYS: Record<string, [play: (pad: Gamepad, page: Page) => Promise<void>, inputs: RegExp]> = {
  "2048": [(pad) => pad.press("Left", "Down", "Right", "LB", "LB", "RB"), /^L D$/],
  "bubble-2048": [
    async (pad) => {
      // Too little, enough, a wobble that is no second push, and another way.
      for (const [x, y] of [[0, 0.4], [-0.6, 0], [-0.4, 0], [-0.7, 0.7], [0, 0], [1, 0]]) await pad.lean(x, y);
    },
    /^L R$/,
  ],
  snake: [(pad) => pad.press("Up", "Left"), /^U L$/],
  "flappy-bird": [(pad) => pad.press("A", "B"), /^f f f$/],
  "brick-breaker": [(pad) => pad.press("Left", "Right"), /^s L l R r$/],
  tetris: [(pad) => pad.press("Left", "Right", "Down", "B", "A", "X", "LB", "Up"), /^L l R r D d X Z A C H$/],
  "whack-a-mole": [
    async (pad) => {
      await pad.press("A");
      await pad.hold("Up", "Left", "A");
      await pad.hold();
      await pad.lean(0.7, 0.7);
      await pad.press("RT");
    },
    /^5 1 9$/,
  ],
};

for (const { id, realTime } of GAMES.filter(({ id }) => id in PLAYS)) {
  test(`${id} is played by gamepad`, async ({ page }) => {
    const { pad, cabinet } = await openWithGamepad(page, `${id}/?seed=1`);
    await expect(page.locator(".hints .key-hints:visible")).toContainText("View");
    if (realTime) {
      await expect(page.locator(".prompt")).toContainText("Press A to start", { useInnerText: true });
      await pad.press("A");
    }
    const [play, expected] = PLAYS[id];
    await play(pad, page);
    if (realTime) {
      await pad.press("Menu");
      await expect(cabinet).toHaveAttribute("data-status", "paused");
      await expect(button(page, "Resume")).toBeFocused();
    }
    expect(await inputs(page, id)).toMatch(expected);
    if (realTime) await pad.press("A");
    await expect(cabinet).toHaveAttribute("data-status", "playing");
  });
}

test("Tetris takes it whatever the keys, charges a held direction in a countdown, and undoes in Zen", async ({ page }) => {
  await page.addInitScript(() => {
    const values = { "key.left": "Space", "key.drop": "ArrowLeft" };
    localStorage.setItem("freeplay:prefs:tetris", JSON.stringify({ version: 1, values }));
  });
  const { pad } = await openWithGamepad(page, "tetris/?seed=1&mode=zen");
  await pad.press("A", "Y", "LT", "Menu");
  expect(await inputs(page, "tetris")).toMatch(/^H U$/);
  await pad.hold("Left");
  await pad.hold("Left", "Menu");
  await advance(page, COUNTDOWN_MS + 300);
  await pad.unplug();
  expect(await inputs(page, "tetris")).toMatch(/ \d\d\/33\/20 L 167\/33\/20 l$/);
});

test("Brick Breaker's laser fires on while a button is held", async ({ page }) => {
  const { pad } = await openWithGamepad(page, "brick-breaker/?seed=6&order=endless");
  // A paddle that serves from here and stays has a laser after 563 ticks.
  const { x, y } = await pointIn(page.locator("canvas.field"), 66 / 416, 0.9);
  await page.mouse.click(x, y);
  await advance(page, 4800);
  await pad.hold("RT");
  await advance(page, 700);
  await pad.hold();
  await advance(page, 700);
  await pad.press("Menu");
  expect(await inputs(page, "brick-breaker", 6), "the serve and two shots").toMatch(/^s \d+ s s$/);
});

test("mashing does not skip the card, whose buttons and sheet the gamepad works and leaves", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new Error("A gamepad cannot leave this sheet."));
    navigator.canShare = () => {
      throw new Error("The system's sheet was asked for.");
    };
  });
  const { pad, cabinet } = await openWithGamepad(page, "snake/?seed=1");
  for (let press = 0; press < 18; press++) {
    await pad.press("A");
    await advance(page, 200);
  }
  await expect(card(page)).toBeVisible();
  await expect(card(page)).not.toHaveClass(/deaf/);
  await advance(page, 400);
  await expect(button(page, "Same again")).toBeFocused();
  await expect(button(page, "Same again")).toHaveCSS("outline-style", "solid");

  await pad.press("Down");
  await reach(page, pad, "Left", "Share");
  await pad.press("A");
  await expect(page.getByRole("dialog", { name: "Share" })).toBeVisible();
  await pad.press("B");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await pad.press("B");
  await expect(card(page)).toHaveCount(0);
  await pad.press("B", "A");
  await expect(cabinet).toHaveAttribute("data-status", "ready");

  await page.goto("snake/?replay=last");
  await playable(page);
  await pad.noticed();
  await expect(button(page, "Stop watching")).toBeVisible();
  await pad.press("B");
  await expect(page).toHaveURL(/snake\/$/);
});

test("it reaches the options and the help, which names its buttons", async ({ page }) => {
  await Gamepad.install(page);
  await openStopped(page, "whack-a-mole/");
  const pad = new Gamepad(page, 0, "DualSense Wireless Controller");
  await pad.plug();
  await pad.noticed();
  await pad.press("View");
  await reach(page, pad, "Right", "Options");
  await pad.press("A");
  await expect(page.getByRole("group", { name: "Pace" })).toBeVisible();
  await reach(page, pad, "Down", "Endless");
  await pad.press("A");
  await expect(figure(page, "figures", "Lives")).toHaveText("3");
  await pad.press("View", "Up");
  await reach(page, pad, "Right", "How to play");
  await pad.press("A");
  await expect(page.getByText("Details")).toBeVisible();
  await pad.press("Down", "A");
  await expect(page.getByRole("dialog").locator(".gamepad-hints")).toContainText("CrossCircleR1R2Swing");
  await page.clock.resume();
  await expectAccessible(page);
});

test("only the gamepad in use matters, unplugging it lets go and pauses, and with none nothing polls", async ({ page }) => {
  const [odd, idle, pad] = [new Gamepad(page, 0, "Wheel", ""), new Gamepad(page, 2), new Gamepad(page, 3)];
  await Gamepad.install(page, odd);
  const cabinet = await openStopped(page, "brick-breaker/?seed=1");
  await odd.press("A");
  expect(await Gamepad.polls(page)).toBe(0);
  await expect(cabinet).toHaveAttribute("data-status", "ready");

  await idle.lean(1, 0);
  await pad.plug();
  await pad.noticed();
  expect(await Gamepad.polls(page)).toBeGreaterThan(0);
  await pad.press("A");
  await pad.hold("Left");
  await idle.unplug();
  await expect(cabinet).toHaveAttribute("data-status", "playing");
  await pad.unplug();
  await expect(cabinet).toHaveAttribute("data-status", "paused");
  expect(await inputs(page, "brick-breaker")).toBe("s L l");
  expect(await Gamepad.polls(page)).toBe(0);
  await expect(page.locator(".gamepad-hints")).toHaveCount(0);
});

test("a browser that lacks the API, or refuses it, plays by keys", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Not allowed", "SecurityError");
    };
    Object.defineProperty(navigator, "getGamepads", { value: location.search.includes("seed=1") ? refuse : undefined });
  });
  for (const seed of [1, 2]) {
    await page.goto(`snake/?seed=${seed}`);
    const cabinet = await playable(page);
    await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
    await page.keyboard.press("Space");
    await expect(cabinet).not.toHaveAttribute("data-status", "ready");
  }
});

import { chooseOption, expect, expectAccessible, PHONE, pointIn, test, type Page } from "../support";
import { advance, findColor, openStopped, perform, recording, TICK_MS, timedInputs } from "../support/runs";
import { figure } from "../support/watch";

const { seed, moves } = recording("whack-a-mole");
const ADDRESS = `whack-a-mole/?seed=${seed}`;
const INPUTS = timedInputs(moves);
const BLOCK = ["KeyQ", "KeyW", "KeyE", "KeyA", "KeyS", "KeyD", "KeyZ", "KeyX", "KeyC"];
const PAD = [7, 8, 9, 4, 5, 6, 1, 2, 3].map((digit) => `Numpad${digit}`);

function holeOf(page: Page, input: string) {
  const hole = Number(input) - 1;
  return pointIn(page.locator("canvas.field"), ((hole % 3) + 0.5) / 3, 0.3 + 0.275 * Math.floor(hole / 3));
}

const findMole = (page: Page) => findColor(page, "#a9795a", 0, 1);

test("the recorded run ends as it does natively, and no mole outlives it", async ({ page }) => {
  const cabinet = await openStopped(page, ADDRESS);
  await page.keyboard.press("Space");
  let swings = 0;
  await perform(page, INPUTS, 7200, (input) => page.keyboard.press((swings++ % 2 ? PAD : BLOCK)[Number(input) - 1]));
  await expect(cabinet).toHaveAttribute("data-status", "lost");
  await expect(cabinet).toHaveAttribute("data-score", "3125");
  await advance(page, 1500);
  await expect(page.locator(".result")).toContainText(/98%.*450 ms/s);

  await page.keyboard.press("Space");
  await expect(cabinet).toHaveAttribute("data-score", "0");
  await page.keyboard.press("Space");
  await expect(cabinet).toHaveAttribute("data-status", "playing");
  await advance(page, 600);
  expect(await findMole(page)).toBeNull();
  await advance(page, 400);
  expect(await findMole(page)).not.toBeNull();
});

test("a child's round at the gentle pace ends as it does natively, and has a best of its own", async ({ page }) => {
  const run = recording("whack-a-mole-gentle");
  const cabinet = await openStopped(page, `whack-a-mole/?seed=${run.seed}&pace=gentle`);
  await page.keyboard.press("Space");
  await perform(page, timedInputs(run.moves), run.ticks, (input) => page.keyboard.press(BLOCK[Number(input) - 1]));
  await expect(cabinet).toHaveAttribute("data-status", "lost");
  await expect(figure(page, "figures", "Best")).toHaveText("850");
  await chooseOption(page, "Normal");
  await expect(figure(page, "figures", "Best")).toHaveText("0");
});

test("Endless keeps its lives through a reload, and ends with the third", async ({ page }) => {
  const run = recording("whack-a-mole-endless");
  const [hits, lives] = [timedInputs(run.moves).slice(0, 3), figure(page, "figures", "Lives")];
  const cabinet = await openStopped(page, `whack-a-mole/?seed=${run.seed}&mode=endless`);
  await page.keyboard.press("Space");
  await perform(page, hits, hits[2].tick + 1, async (input) => {
    const { x, y } = await holeOf(page, input);
    await page.mouse.click(x, y);
  });
  await expect(lives).toHaveText("3");
  await advance(page, 2500);
  await expect(lives).toHaveText("2");
  await page.keyboard.press("KeyP");
  await page.reload();
  await expect(lives).toHaveText("2");
  await page.keyboard.press("Space");
  await advance(page, 10_000);
  await expect(cabinet).toHaveAttribute("data-status", "lost");
  await expect(page.locator(".result")).toContainText(/Out of lives.*You hit 3 moles/s);
  await page.clock.resume();
  await expectAccessible(page);
});

test("a hit counts as the button goes down, and once", async ({ page }) => {
  const cabinet = await openStopped(page, ADDRESS);
  await page.keyboard.press("Space");
  await advance(page, Math.round(INPUTS[0].tick * TICK_MS));
  const { x, y } = await holeOf(page, INPUTS[0].input);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await advance(page, 50);
  await expect(cabinet).toHaveAttribute("data-score", "10");
  await page.mouse.up();
  await page.mouse.click(x, y);
  await advance(page, 50);
  await expect(cabinet).toHaveAttribute("data-score", "10");
});

test("a held key swings once", async ({ page }) => {
  const cabinet = await openStopped(page, ADDRESS);
  await page.keyboard.press("Space");
  await advance(page, Math.round(INPUTS[0].tick * TICK_MS));
  for (let repeat = 0; repeat < 8; repeat++) {
    await page.keyboard.down(BLOCK[Number(INPUTS[0].input) - 1]);
    await advance(page, 100);
  }
  await expect(cabinet).toHaveAttribute("data-score", "10");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger hits while others are still down", async ({ page, touch }) => {
    const cabinet = await openStopped(page, ADDRESS);
    await touch.tap(await holeOf(page, "8"));
    let finger = 0;
    await perform(page, INPUTS.slice(0, 3), INPUTS[2].tick + 9, async (input) => touch.down(await holeOf(page, input), finger++));
    await expect(cabinet).toHaveAttribute("data-score", "30");
  });
});

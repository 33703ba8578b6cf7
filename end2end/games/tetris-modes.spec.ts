import { chooseOption, test, expect, expectAccessible, PHONE, playable, type Locator, type Page } from "../support";
import { countDown, recording, timedInputs } from "../support/runs";
import { expectField, press, start } from "../support/tetris";
import { figure } from "../support/watch";

const KEYS: Record<string, string> = { L: "ArrowLeft", R: "ArrowRight", X: "x", H: "Space" };
// Seed 1 deals O, J, Z, L, I, S, T.
const ZEN = "tetris/?seed=1&mode=zen&gravity=off";

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const card = (page: Page): Locator => page.getByRole("region", { name: "Result" });

test("Dig is won by real keys, and its time is the best of its length alone", async ({ page }) => {
  const { seed, moves } = recording("tetris-dig");
  const cabinet = await start(page, `tetris/?seed=${seed}&mode=dig`);
  await expect(figure(page, "figures", "To dig")).toHaveText("10");
  await expectField(page, /Hole in column \d+, row 10\./);
  await countDown(page);
  await press(page, ...timedInputs(moves).flatMap(({ input }) => KEYS[input] ?? []));
  await expect(cabinet).toHaveAttribute("data-status", "won");
  await page.clock.resume();
  await expect(card(page)).toContainText(/Dug out.*New best.*Rows dug10\/10Pieces\d+/);
  await expect(figure(page, "figures", "Best")).toHaveText(/^0:00/);
  await expectAccessible(page);
  await chooseOption(page, "100 rows");
  await expect(figure(page, "figures", "To dig")).toHaveText("100");
  await expect(figure(page, "figures", "Best")).toHaveText("–");
});

test("Zen takes pieces back by keys, even after a reload, and outlives a top-out", async ({ page }) => {
  const cabinet = await start(page, ZEN);
  await press(page, "Space", "Space", "Space", "Control+z");
  await expectField(page, /^Z /);
  await press(page, "u", "u");
  await expect(cabinet).toHaveAttribute("data-score", "0");
  await expect(button(page, "Undo")).toHaveAttribute("aria-disabled", "true");
  await press(page, "Control+y", ...Array<string>(15).fill("Space"));
  await expect(page.getByText("The field was full, and has been emptied.")).toBeAttached();
  await expectField(page, /^\w in column \d, row 20/);
  await page.reload();
  await page.clock.resume();
  await expect(await playable(page)).toHaveAttribute("data-status", "paused");
  for (let piece = 0; piece < 15; piece++) await page.keyboard.press("Control+z");
  await expectField(page, /^J .* Next: Z L I S T\./);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Zen is undone and finished by touch, and its replay ends on the same score", async ({ page, touch }) => {
    const cabinet = await start(page, ZEN);
    for (const name of ["Drop", "Drop", "Undo"]) {
      await touch.tap(button(page, name));
      await page.clock.runFor(400);
    }
    await expectField(page, /^J /);
    await page.clock.resume();
    await expectAccessible(page);
    await touch.tap(button(page, "Finish"));
    await expect(cabinet).toHaveAttribute("data-status", "won");
    await expect(card(page)).toContainText(/Score38.*Undos1/);
    await expect(button(page, "Keep going")).toBeVisible();
    await page.goto("tetris/?replay=last");
    await expect(cabinet).toHaveAttribute("data-status", "won");
    await expect(cabinet).toHaveAttribute("data-score", "38");
  });
});

// Tetris against the bot.
import type { Locator, Page } from "@playwright/test";
import { test, expect, expectAccessible, openGame, playable, PHONE } from "../support";
import { advance, countDown, openStopped, perform, recording, timedInputs } from "../support/runs";
import { expectField, field, KEYS } from "../support/tetris";
import { figure } from "../support/watch";

const WIN = recording("tetris-versus");
const card = (page: Page) => page.getByRole("region", { name: "Result" });
const rival = (page: Page) => page.locator("canvas.rival");
const picture = (canvas: Locator) => canvas.evaluate((it: HTMLCanvasElement) => it.toDataURL());

test("a match is won by real keys, beside the bot's field, and ranks and replays", async ({ page }) => {
  const cabinet = await openStopped(page, `tetris/?seed=${WIN.seed}&mode=versus&bot=steady`);
  const [own, other] = [(await field(page).boundingBox())!, (await rival(page).boundingBox())!];
  expect([other.y, other.width, other.x >= own.x + own.width]).toEqual([own.y, own.width, true]);
  await page.keyboard.press("Space");
  await countDown(page);
  const before = await picture(rival(page));
  const presses = timedInputs(WIN.moves).filter(({ input }) => input in KEYS);
  await perform(page, presses, WIN.ticks + 4, (input) => page.keyboard.press(KEYS[input]));
  await expect(cabinet).toHaveAttribute("data-status", "won");
  expect(await picture(rival(page))).not.toBe(before);

  await page.clock.resume();
  await expect(card(page)).toContainText("You beat Steady");
  const facts = { Time: "0:12.0", Sent: "25", Taken: "4", "Attack/min": "125.00" };
  for (const [label, value] of Object.entries(facts)) await expect(figure(page, "facts", label)).toHaveText(value);
  await expectAccessible(page);

  await openGame(page, "tetris/?replay=best&mode=versus&bot=steady");
  await page.getByRole("slider", { name: "Position in the replay" }).press("End");
  await expect(figure(page, "figures", "Sent")).toHaveText(facts.Sent);
  await openGame(page, "tetris/?seed=1&mode=versus&bot=sharp");
  await expect(figure(page, "figures", "Best")).toHaveText("–");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the player's field keeps its size, and rows wait in the meter, survive a reload and then rise", async ({ page }) => {
    await openGame(page, "tetris/?seed=1&mode=sprint");
    const alone = await field(page).boundingBox();
    const cabinet = await openStopped(page, "tetris/?seed=1&mode=versus&bot=fast");
    expect(await field(page).boundingBox()).toEqual(alone);
    await expect(rival(page)).toBeHidden();
    const drop = () => page.getByRole("button", { name: "Drop", exact: true }).tap();
    await drop();
    await countDown(page);
    await advance(page, 12_000);
    const incoming = /Incoming: ([1-9]\d*)\. Fast’s stack: \d+ rows?\./.exec((await field(page).getAttribute("aria-label"))!)!;
    await expect(page.getByText(/Fast sends \d+ rows?\./)).toBeAttached();
    await expect(figure(page, "figures", "Taken")).toHaveText("0");

    await page.getByRole("button", { name: "Pause" }).tap();
    await page.reload();
    await expect(await playable(page)).toHaveAttribute("data-status", "paused");
    await expectField(page, new RegExp(incoming[0]));
    await page.keyboard.press("p");
    await countDown(page);
    await drop();
    await advance(page, 34);
    await expect(figure(page, "figures", "Taken")).toHaveText(`${Math.min(8, Number(incoming[1]))}`);
    while ((await cabinet.getAttribute("data-status")) === "playing") {
      await drop();
      await advance(page, 34);
    }
    await page.clock.resume();
    await expect(card(page)).toContainText("Fast wins");
    await expect(card(page).locator("dt").first()).toHaveText("Sent");
    await expectAccessible(page);
  });
});

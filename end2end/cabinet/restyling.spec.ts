// One rule like `a:has(b) > *` makes Chromium restyle everything under every `:has`, at each move of any game.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "../players";
import { DIST, expect, openGame, PHONE, test } from "../support";

type Traced = { name: string; args: { elementCount?: number } };

test.use({ ...PHONE, bypassCSP: true });

test("a move restyles little of the page, whichever stylesheets earlier pages have left", async ({ page, browser }) => {
  const stylesheets = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((file) => /style.*\.css$/.test(file));
  expect(stylesheets.length).toBeGreaterThan(GAMES.length);
  await openGame(page, "solitaire/?seed=1");
  for (const file of stylesheets) await page.addStyleTag({ path: join(DIST, file) });
  await page.keyboard.press("d");
  await expect(page.locator(".cue")).toBeHidden();
  await page.locator(".solitaire:not(.dealing)").waitFor();

  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.keyboard.type("ddd", { delay: 60 });
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: Traced[] };
  const restyled = traceEvents.filter(({ name }) => name === "UpdateLayoutTree").map(({ args }) => args.elementCount ?? 0);
  expect(Math.max(...restyled)).toBeGreaterThan(0);
  expect(Math.max(...restyled)).toBeLessThan((await page.locator(".cabinet *").count()) / 3);
});

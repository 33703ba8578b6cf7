import { expect, type Locator, type Page } from "@playwright/test";
import type Axe from "axe-core";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE_FILE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** For `test.use`: a phone with a touch screen. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The sizes at which every page must fit without scrolling. */
export const VIEWPORTS = [
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1440, height: 900 },
];

/** Waits until the page's game takes input, and returns its cabinet. */
export async function playable(page: Page): Promise<Locator> {
  await page.locator("[data-game][data-status]").waitFor({ timeout: 30_000 });
  return page.locator("[data-game]");
}

/** Opens an address such as `2048/?seed=1`, and returns its cabinet once the game takes input. */
export async function openGame(page: Page, address: string): Promise<Locator> {
  await page.goto(address);
  return playable(page);
}

/** Runs in the page. A theme changes only colours, so only they are judged again in the other one. */
async function violations(): Promise<string[]> {
  const { axe } = window as unknown as { axe: typeof Axe };
  const { dataset } = document.documentElement;
  const judge = async (theme: string, options: Axe.RunOptions) => {
    dataset.theme = theme;
    // What is still fading in or changing colour has no contrast to judge.
    const isBrief = ({ effect }: Animation) => Number(effect?.getComputedTiming().endTime) <= 2000;
    for (const change of document.getAnimations().filter(isBrief)) change.finish();
    const { violations } = await axe.run({ ...options, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${theme}: ${id} at ${target.join(" ")}: ${failureSummary}`),
    );
  };
  const [shown, other] = dataset.theme === "dark" ? ["dark", "light"] : ["light", "dark"];
  const wcag22 = Object.fromEntries(axe.getRules(["wcag22aa"]).map(({ ruleId }) => [ruleId, { enabled: true }]));
  return [
    ...(await judge(other, { runOnly: ["color-contrast", "link-in-text-block"] })),
    ...(await judge(shown, { rules: wcag22 })),
  ];
}

/** Gives the page a global `axe`. */
export async function loadAxe(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${readFileSync(AXE_FILE, "utf8")};0`);
}

/** By axe-core's default rules and those of WCAG 2.2 AA, in both themes. */
export async function expectAccessible(page: Page): Promise<void> {
  await loadAxe(page);
  expect(await page.evaluate(violations), "axe-core's violations").toEqual([]);
}

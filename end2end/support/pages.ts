import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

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

export async function expectAccessible(page: Page): Promise<void> {
  const axe = new AxeBuilder({ page }).setLegacyMode().withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]);
  const { violations } = await axe.analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(" ")}: ${failureSummary}`),
  );
  expect(found, "WCAG 2.1 AA violations").toEqual([]);
}

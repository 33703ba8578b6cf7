// Whether the cabinet is whole in the window.
import { expect, type Page } from "@playwright/test";
import { VIEWPORTS } from "./pages";

/** The board and the controls that are not wholly inside the window. */
export function outsiders(page: Page, sidewaysOnly = false): Promise<string[]> {
  return page.locator(".stage, .bar .button, .pad button, .side button, .actions .button, .result").evaluateAll(
    (elements, sideways) =>
      elements
        .filter((element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          return left < -1 || right > innerWidth + 1 || (!sideways && (top < -1 || bottom > innerHeight + 1));
        })
        .map((element) => element.textContent?.slice(0, 20) || element.className),
    sidewaysOnly,
  );
}

export async function expectToFitEverywhere(page: Page): Promise<void> {
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    await expect.poll(() => outsiders(page), JSON.stringify(viewport)).toEqual([]);
  }
}

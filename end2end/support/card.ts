import { expect, type Page } from "@playwright/test";

const PHONES = [[390, 844], [360, 640], [844, 390], [667, 340], [568, 320]];

/** On every phone, the result card shows without scrolling. The window is left at the smallest. */
export async function expectWholeCard(page: Page): Promise<void> {
  const card = page.locator(".result");
  const unseen = () => card.evaluate((it) => it.scrollHeight - it.clientHeight + it.scrollWidth - it.clientWidth);
  for (const [width, height] of PHONES) {
    await page.setViewportSize({ width, height });
    await expect.poll(unseen, `${width}×${height}`).toBeLessThan(2);
    await expect(card.getByRole("button", { name: "Copy link" })).toBeInViewport({ ratio: 1 });
  }
}

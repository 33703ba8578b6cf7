import type { Locator, Page } from "@playwright/test";

/** A key of the word games' on-screen keyboard. */
export function letterKey(page: Page, name: string): Locator {
  return page.getByRole("group", { name: "Letters" }).getByRole("button", { name: new RegExp(`^${name}(,|$)`) });
}

/** Types each word, and Enter after it. */
export async function guess(page: Page, ...words: string[]): Promise<void> {
  await page.keyboard.type(words.map((word) => `${word}\n`).join(""));
}

/** Presses a button of the result card, once the card takes input. */
export async function pressOnResult(page: Page, name: string): Promise<void> {
  await page.locator(".result:not(.deaf)").getByRole("button", { name, exact: true }).click();
}

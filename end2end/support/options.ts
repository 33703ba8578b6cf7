import type { Page } from "@playwright/test";

/** Opens the Options sheet, by a key so that a stopped clock or a rising card cannot get in the way. */
export async function openOptions(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Options", exact: true }).press("Enter");
}

/** Picks a value of an option that starts a new game, as `Hard`, and leaves the sheet closed and the keys to the board. */
export async function chooseOption(page: Page, name: string): Promise<void> {
  const sheet = page.getByRole("dialog", { name: "Options" });
  await openOptions(page);
  await sheet.getByRole("button", { name, exact: true }).press("Enter");
  // It stays open for a value that brings options of its own.
  if (await sheet.isVisible()) await page.keyboard.press("Escape");
  await page.locator(".stage").focus();
}

import { fileURLToPath } from "node:url";
import { expect, type Page } from "../support";

/** Exported on 9 March 2026, after three days of dailies. */
export const BACKUP = fileURLToPath(new URL("../../tests/fixtures/backup.json", import.meta.url));

/** Everything that the arcade stores, by key without its prefix, apart from the name of the device. */
export function stored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith("freeplay:") && key !== "freeplay:device");
    return Object.fromEntries(keys.map((key) => [key.slice("freeplay:".length), localStorage.getItem(key) ?? ""]));
  });
}

/** On the settings page: picks a file by its path, or one with these bytes. */
export async function chooseFile(page: Page, file: string | Buffer): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import" }).click();
  const payload = typeof file === "string" ? file : { name: "backup.json", mimeType: "text/plain", buffer: file };
  await (await chooser).setFiles(payload);
}

export async function importBackup(page: Page, file: string | Buffer = BACKUP): Promise<void> {
  await page.goto("settings/");
  await chooseFile(page, file);
  await page.getByRole("button", { name: "Merge" }).click();
  await expect(page.getByText("The backup was imported.")).toBeVisible();
}

/** The number above a word on the records page, for the game that is shown. */
export function figure(page: Page, name: string) {
  return page.locator(".ledger .sums div", { has: page.getByText(name, { exact: true }) }).locator("dd");
}

/** Leaves this many characters free. */
export function fillStorage(page: Page, room: number): Promise<void> {
  return page.evaluate((free) => {
    let filler = "";
    for (let step = 2 ** 23; step >= 1; step /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(step));
        filler += "x".repeat(step);
      } catch {
        // That much does not fit.
      }
    }
    localStorage.setItem("filler", filler.slice(free));
  }, room);
}

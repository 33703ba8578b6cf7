import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { expect, expectAccessible, openGame, test } from "../support";
import { guess, pressOnResult } from "../support/words";

const TEXT = /^Freeplay Wordle · Seed 1\nUncanny\n2\/6\n⬛🟨🟨⬛⬛\n🟩🟩🟩🟩🟩\nhttp\S+\/wordle\/\?seed=1&beat=won-2$/u;

interface Shared {
  text: string;
  files: string[];
}

/** Gives the page a share sheet that records what it gets, and then ends with the named error, if any. */
async function fakeShareSheet(page: Page, takesFiles: boolean, error = ""): Promise<Shared[]> {
  const shared: Shared[] = [];
  await page.exposeFunction("recordShare", (data: Shared) => shared.push(data));
  await page.addInitScript(
    ({ takesFiles, error }) => {
      const record = Reflect.get(window, "recordShare") as (data: Shared) => Promise<void>;
      navigator.canShare = (data) => takesFiles || !data?.files;
      navigator.share = async (data) => {
        await record({ text: data?.text ?? "", files: (data?.files ?? []).map((file) => file.type) });
        if (error) throw new DOMException("", error);
      };
    },
    { takesFiles, error },
  );
  return shared;
}

async function winAndShare(page: Page): Promise<void> {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openGame(page, "wordle/?seed=1");
  await guess(page, "crane", "spray");
  await pressOnResult(page, "Share");
}

for (const [takesFiles, files] of [[true, ["image/png"]], [false, []]] as const) {
  test(`a share sheet that takes ${takesFiles ? "files gets the picture too" : "no files gets the text"}`, async ({ page }) => {
    const shared = await fakeShareSheet(page, takesFiles);
    await winAndShare(page);
    await expect.poll(() => shared).toEqual([{ text: expect.stringMatching(TEXT) as unknown, files }]);
    await expect(page.getByRole("dialog")).toBeHidden();
  });
}

test("closing the share sheet does nothing more", async ({ page }) => {
  const shared = await fakeShareSheet(page, true, "AbortError");
  await winAndShare(page);
  await expect.poll(() => shared.length).toBe(1);
  await pressOnResult(page, "Share");
  await expect.poll(() => shared.length).toBe(2);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("where the sheet refuses, the text is copied and the picture can be downloaded", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await fakeShareSheet(page, true, "NotAllowedError");
  await winAndShare(page);
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Copied to the clipboard.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(TEXT);
  await expectAccessible(page);

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download picture" }).click();
  const png = readFileSync(await (await downloading).path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1200, 630]);
});

test("with no share sheet and no clipboard the text is shown selected, and its link deals the same word", async ({ page, browser }) => {
  await page.addInitScript(() => {
    for (const name of ["share", "canShare", "clipboard"]) Reflect.deleteProperty(Navigator.prototype, name);
  });
  await openGame(page, "hangman/?category=tech");
  await page.keyboard.type("zqxjkvwfybghmpdcu");
  await pressOnResult(page, "Share");
  const word = await page.locator(".hangman-word").getAttribute("aria-label");
  const field = page.getByLabel("Text to share");
  const text = await field.inputValue();
  expect(text).not.toContain(word);
  await expect(field).toBeFocused();
  expect(await field.evaluate((area: HTMLTextAreaElement) => area.selectionEnd - area.selectionStart)).toBe(text.length);

  const friend = await browser.newPage();
  await openGame(friend, text.split("\n").at(-1) ?? "");
  await friend.keyboard.type("zqxjkvwfybghmpdcu");
  await expect(friend.locator(".hangman-word")).toHaveAccessibleName(word ?? "");
  await friend.close();
});

import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { hold } from "../hosting/site";
import sudoku from "../players/sudoku";
import { expect, expectAccessible, openGame, test, VIEWPORTS } from "../support";
import { savedGame } from "../support/watch";
import { guess, pressOnResult } from "../support/words";
import { stored } from "./stored";

const TEXT = /^Freeplay Wordle · Game #1\nUncanny\n2\/6\n⬛🟨🟨⬛⬛\n🟩🟩🟩🟩🟩\nhttp\S+\/wordle\/\?seed=1&beat=won-2#by=\S+&run=\S+$/u;

const card = (page: Page) => page.getByRole("region", { name: "Result" });
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ contextOptions: { reducedMotion: "reduce" } });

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
  expect(await clipboard(page)).toMatch(TEXT);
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

  await page.keyboard.press("Escape");
  await pressOnResult(page, "Copy link");
  await expect(page.getByLabel("Link to copy")).toBeFocused();
  await expect(page.getByLabel("Link to copy")).toHaveValue(text.split("\n").at(-1) ?? "");
  await expectAccessible(page);

  const friend = await browser.newPage();
  await openGame(friend, text.split("\n").at(-1) ?? "");
  await friend.keyboard.type("zqxjkvwfybghmpdcu");
  await expect(friend.locator(".hangman-word")).toHaveAccessibleName(word ?? "");
  await friend.close();
});

test.describe("with a clipboard", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"], viewport: VIEWPORTS[0] });

  async function copyLink(page: Page): Promise<string> {
    await pressOnResult(page, "Copy link");
    await expect(card(page).getByRole("button", { name: "Copied" })).toBeVisible();
    return clipboard(page);
  }

  test("a named link is answered, and the card ranks all the results of its deal", async ({ page, browser, problems }) => {
    await openGame(page, "wordle/?seed=1");
    await guess(page, "crane", "books", "spray");
    await pressOnResult(page, "Add your name");
    await page.keyboard.type("<b>Ana B");
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    await expect(card(page)).toContainText("From <b>Ana B");
    const link = await copyLink(page);

    const profile = await browser.newContext();
    await problems.watch(profile);
    const friend = await profile.newPage();
    const shared = await fakeShareSheet(friend, true);
    await openGame(friend, link);
    await guess(friend, "crane", "spray");
    await expect(friend.locator(".comparison")).toContainText("You beat <b>Ana B by 1 guess. Checked");
    await expect(friend.locator(".standings")).toHaveCount(0);
    await pressOnResult(friend, "Send back");
    await expect.poll(() => shared[0]?.text).toMatch(/\n<b>Ana B: 3 guesses · Me: 2 guesses\nI win by 1 guess\.\nhttp\S+won-2#\S+$/);
    await profile.close();

    await openGame(page, "wordle/?seed=1&beat=lost-0#from=Bo&by=48213");
    await expect(page.locator(".comparison")).toContainText("You beat Bo. Not checked");
    await expect.poll(() => stored(page)).toHaveProperty(["friends:wordle"]);
    await openGame(page, shared[0].text.split("\n").at(-1) ?? "");
    await expect(page.locator(".comparison")).toContainText("Your friend wins by 1 guess. Checked");
    await pressOnResult(page, "Details");
    const results = page.getByRole("list", { name: "Results for this deal" }).getByRole("listitem");
    await expect(results).toHaveText(["1 Friend 2 guesses, checked", "2 You 3 guesses", "3 Bo No win"]);
    await expectAccessible(page);
    await pressOnResult(page, "Back");
    for (const viewport of [VIEWPORTS[0], VIEWPORTS[2]]) {
      await page.setViewportSize(viewport);
      for (const name of ["Play again", "Send back", "Copy link"]) {
        await expect(card(page).getByRole("button", { name })).toBeInViewport({ ratio: 1 });
      }
    }

    await page.goto("settings/");
    await expect(page.getByLabel("Your name")).toHaveValue("<b>Ana B");
    await page.getByLabel("Your name").clear();
    await openGame(page, "wordle/?seed=1");
    expect(await copyLink(page)).not.toContain("from=");
  });

  test("a press waits a little for the code that packs the moves, and then sends the result alone", async ({ page }) => {
    await page.clock.install();
    const release = await hold(page, "share_result.wasm");
    await openGame(page, "hangman/?seed=1");
    await page.keyboard.type("submarine");
    await pressOnResult(page, "Copy link");
    await expect(page.getByText("Getting the link ready")).toBeVisible();
    await page.clock.fastForward(3000);
    await expect(page.getByText("the link has the result alone")).toBeVisible();
    await expect.poll(() => clipboard(page)).toMatch(/beat=won-0#by=\w+$/);

    await page.clock.fastForward(3000);
    await pressOnResult(page, "Copy link");
    release();
    await expect.poll(() => clipboard(page)).toMatch(/beat=won-0#by=\w+&run=\S+$/);
  });

  test("a run that is too long for a link goes as a file, which that link's page opens", async ({ page, browser, problems }) => {
    await openGame(page, "sudoku/?seed=1");
    await sudoku.move(page);
    const game = await savedGame(page, "sudoku:seed=1");
    await page.goto("settings/");
    // A sitting of some hours, with notes made and rubbed out all over the grid.
    const empty = [...game!.deal.matchAll(/\./g)].map(({ index }) => `${Math.floor(index / 9) + 1}${(index % 9) + 1}`);
    let chance = 1;
    const pick = (count: number) => (chance = (chance * 48_271) % 2_147_483_647) % count;
    const notes = Array.from({ length: 1500 }, () => `${empty[pick(empty.length)]}${pick(9) + 1}`);
    const long = { ...game!, moves: notes.map((note) => `+${note} -${note}`).join(" ") };
    await page.evaluate((save) => localStorage.setItem(`freeplay:game:sudoku:${save.notes.attempt}`, JSON.stringify(save)), long);
    await openGame(page, "sudoku/?seed=1");
    await sudoku.finish(page);
    await expect(card(page)).toContainText("too long for a link");
    await expectAccessible(page);
    const link = await copyLink(page);
    expect(link.length).toBeLessThan(200);
    const downloading = page.waitForEvent("download");
    await pressOnResult(page, "Send as a file");
    const file = readFileSync(await (await downloading).path());

    const profile = await browser.newContext();
    await problems.watch(profile);
    const friend = await profile.newPage();
    const choose = async (name: string, buffer: Buffer) => {
      const chooser = friend.waitForEvent("filechooser");
      await friend.getByRole("button", { name }).press("Enter");
      await (await chooser).setFiles({ name: "challenge.txt", mimeType: "text/plain", buffer });
    };
    const refusal = friend.getByRole("dialog").getByRole("alert");
    await friend.goto("settings/");
    await choose("Open a challenge file", Buffer.from("Milk, eggs"));
    await expect(refusal).toContainText("not a Freeplay challenge");
    await expectAccessible(friend);
    await choose("Choose another file", file.subarray(0, 60));
    await expect(refusal).toContainText("cut short or damaged");
    await choose("Choose another file", Buffer.alloc(2 ** 20));
    await expect(refusal).toContainText("too large");

    await openGame(friend, link);
    await friend.getByRole("button", { name: "challenges you" }).click();
    await choose("Open a challenge file", file);
    await expect(friend.locator(".challenged")).toContainText("Checked");
    await profile.close();
  });
});

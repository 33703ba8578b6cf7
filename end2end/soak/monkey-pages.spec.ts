// Random input in two tabs, all over the arcade. A third tab looks after the backups.
import { readFileSync } from "node:fs";
import { chooseFile, importBackup, stored } from "../arcade/stored";
import { COURSES, lessonsOf } from "../learn/lesson";
import { COACHED, GAMES } from "../players";
import { expect, test, Touch, VIEWPORTS, type Page } from "../support";
import { recording } from "../support/runs";
import type { Saved } from "../support/watch";
import { doOneOf, flailing, IS_LONG, seededRandom, type Antic, type Random } from "./monkey";

const STEPS = IS_LONG ? 80 : 16;
const PAGE = "[data-status], [data-page], .hub";

const fixture = (name: string) => readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url));

/** For each kind of place, its addresses. */
const PLACES: Record<string, (page: Page) => string[] | Promise<string[]>> = {
  pages: () => ["./", fixture("day-link.txt").toString().trim(), "stats/", "learn/", "settings/"],
  async lessons(page) {
    const lessons = [];
    for (const id of COURSES) lessons.push(...(await lessonsOf(page, id)).filter((_, place) => place % 8 === 0));
    return lessons;
  },
  reviews: () => COACHED.map(({ id }) => `${id}/?review=last`),
  replays: () => GAMES.map(({ id }) => `${id}/?replay=last`),
  challenges: () => fixture("links.txt").toString().match(/(?<=\/freeplay\/)\S+/g) ?? [],
};

/** Months of results, a game in progress, and a last game of each kind. */
async function havePlayed(page: Page): Promise<void> {
  for (const name of ["backup.json", "backup-months.json"]) await importBackup(page, fixture(name));
  await page.evaluate(
    (saves) => saves.forEach(([id, save]) => localStorage.setItem(`freeplay:last:${id}`, save)),
    GAMES.map(({ id }) => [id, JSON.stringify({ ...recording(id), over: true })]),
  );
}

/** A backup's values, by key. */
type Kept = Record<string, unknown>;

async function backUp(settings: Page): Promise<{ data: Kept }> {
  const download = settings.waitForEvent("download");
  await settings.getByRole("button", { name: "Export" }).click();
  return JSON.parse(readFileSync(await (await download).path(), "utf8")) as { data: Kept };
}

/** Each game in progress is still there, unless it has ended or a new one of its kind has been asked for. */
function expectGamesKept(before: Kept, after: Kept, where: string): void {
  for (const [key, value] of Object.entries(before).filter(([key]) => key.startsWith("game:"))) {
    const [{ id, over, notes }, game] = [value as Saved, key.split(":")[1]];
    const isReplaced = Object.keys(after).some((other) => other.startsWith(`game:${game}:`) && !(other in before));
    const ids = [after[key], after[`last:${game}`]].map((save) => (save as Saved | undefined)?.id);
    if (notes.begun && !over && !isReplaced) expect(ids, `${key} ${where}`).toContain(id);
  }
}

/** The arcade itself judges results, replays, lessons and friends. Settings may be changed, and moves undone. */
async function expectNothingLost(settings: Page, backup: { data: Kept }, where: string): Promise<void> {
  const facts = Object.entries(backup.data).filter(([key]) => !/^(settings|prefs:|game:)/.test(key));
  await chooseFile(settings, Buffer.from(JSON.stringify({ ...backup, data: Object.fromEntries(facts) })));
  await expect(settings.getByRole("dialog"), where).toContainText("nothing in it that is not here already");
  await settings.keyboard.press("Escape");
  const now = Object.entries(await stored(settings));
  expect(now.filter(([key]) => key.includes("aside")), where).toEqual([]);
  const saves = now.filter(([key]) => /^(game|last):/.test(key)).map(([key, text]) => [key, JSON.parse(text)]);
  expectGamesKept(backup.data, Object.fromEntries(saves), where);
}

/** A point at random seldom meets a control. */
async function pressControl(page: Page, random: Random): Promise<void> {
  const point = await page.evaluate((chance) => {
    const all = (document.querySelector("dialog[open]") ?? document).querySelectorAll("a, button, input, summary");
    const shown = [...all].filter((control) => control.checkVisibility());
    const control = shown[chance % shown.length];
    control?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return control?.getBoundingClientRect().toJSON() as DOMRect | undefined;
  }, random(2 ** 16));
  if (point) await page.mouse.click(point.x + point.width / 2, point.y + point.height / 2);
}

async function monkeyOn(page: Page, random: Random): Promise<() => Promise<void>> {
  const antics: Antic[] = [
    ...flailing(page, await Touch.on(page), random),
    [90, () => pressControl(page, random)],
    [6, () => page.goBack()],
    [3, () => page.goForward()],
    [3, () => page.reload()],
  ];
  return async () => {
    await doOneOf(antics, random);
    if (page.url() === "about:blank") await page.goForward();
    // What a player agrees to erase is not lost, so the monkey agrees to nothing.
    const question = page.locator("dialog .answers", { hasText: /Erase|Discard|Remove|Delete/ });
    if (await question.count()) await page.keyboard.press("Escape");
  };
}

test.use({ hasTouch: true, viewport: VIEWPORTS[0] });

test("random actions in two tabs, on pages, lessons, reviews, replays and challenges, lose nothing", async ({ page, context }) => {
  test.setTimeout(IS_LONG ? 1_800_000 : 180_000);
  const random = seededRandom(GAMES.length);
  const tabs = [await context.newPage(), await context.newPage()];
  const monkeys = await Promise.all(tabs.map((tab) => monkeyOn(tab, random)));
  await havePlayed(page);
  await tabs[1].goto("daily/");

  let visits = 0;
  for (const [kind, list] of Object.entries(PLACES)) {
    const all = await list(tabs[visits % 2]);
    const addresses = IS_LONG || kind === "pages" ? all : [all[random(all.length)], all[random(all.length)]];
    const backup = await backUp(page);
    for (const address of addresses) {
      // The other tab stays wherever it has got to, and has a third of the turns.
      const [here, there] = visits++ % 2 ? [1, 0] : [0, 1];
      await tabs[here].goto(address);
      await tabs[here].locator(PAGE).first().waitFor();
      for (let step = 0; step < STEPS; step++) await monkeys[random(3) ? here : there]();
    }
    await expectNothingLost(page, backup, `after ${addresses.join(", ")}`);
  }
});

// Ways to look at a page from outside, and to do to it what a browser can.
import type { Page } from "@playwright/test";

export type Saved = {
  id: number;
  origin: string;
  seed: number;
  deal: string;
  moves: string;
  ticks: number;
  over: boolean;
  notes: { attempt: number; touched: number; begun: boolean };
};

export function storedKeys(page: Page): Promise<string[]> {
  return page.evaluate(() => Object.keys(localStorage));
}

export function storedText(page: Page, key: string): Promise<string | null> {
  return page.evaluate((name) => localStorage.getItem(`freeplay:${name}`), key);
}

/** Of the stored texts by key, the game that was last in hand as `2048` (the player's own) or `2048:seed=1`. */
export function latestGame(stored: Record<string, string>, which: string): Saved | null {
  const [id, query] = which.split(":");
  const games = Object.entries(stored)
    .filter(([key]) => key.startsWith(`freeplay:game:${id}:`))
    .map(([, text]) => JSON.parse(text) as Saved)
    .filter(({ origin, seed }) => (query ? origin === "seed" && query === `seed=${seed}` : origin === "own"));
  return games.sort((one, other) => other.notes.touched - one.notes.touched)[0] ?? null;
}

export async function savedGame(page: Page, which: string): Promise<Saved | null> {
  return latestGame(await page.evaluate(() => ({ ...localStorage })), which);
}

/** What each cell's label begins with, in reading order. */
export function cellLabels(page: Page): Promise<string[]> {
  return page
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => (cell.getAttribute("aria-label") ?? "").split(",")[0]));
}

/** The value beside a label, among the figures above the board or the facts on the result card. */
export function figure(page: Page, list: "figures" | "facts", label: string): ReturnType<Page["locator"]> {
  return page.locator(`.${list} dt:text-is("${label}") + dd`);
}

/** A headless tab is never hidden, so this tells the page that it is. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Call before the page loads. The function returned counts the frames and timers that run in `ms`. */
export async function countCallbacks(page: Page): Promise<(ms: number) => Promise<number>> {
  await page.addInitScript(() => {
    const watched = window as unknown as Record<string, (...rest: unknown[]) => unknown> & { callbacks: number };
    watched.callbacks = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const original = watched[name];
      watched[name] = (callback, ...rest) =>
        original((...given: unknown[]) => {
          watched.callbacks++;
          (callback as (...rest: unknown[]) => void)(...given);
        }, ...rest);
    }
  });
  const count = () => page.evaluate(() => (window as unknown as { callbacks: number }).callbacks);
  return async (ms) => {
    const before = await count();
    await page.waitForTimeout(ms);
    return (await count()) - before;
  };
}

/** Sends a key as a keyboard of another layout does. */
export async function pressAs(page: Page, code: string, key: string, modifiers = 0): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"] as const) {
    await session.send("Input.dispatchKeyEvent", { type, code, key, modifiers });
  }
  await session.detach();
}

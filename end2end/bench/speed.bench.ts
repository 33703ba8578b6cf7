// Bytes and time until playable, and from input to paint, for each game.
// docs/performance.md has the method.
import type { Browser, Page } from "@playwright/test";
import { GAMES } from "../players";
import { DIST, expect, playable, serve, test } from "../support";
import { median } from "./figures";
import { openSlowly } from "./slow-link";

const RUNS = 5;
const KEY_MS = 100;
const CHOOSING_MS = 3000;

type Marks = { playable: number; inputs: number[]; tasks: number[] };

const typical = (values: number[]) => Math.round(median(values));

function watch(): void {
  const marks: Marks = { playable: 0, inputs: [], tasks: [] };
  Object.assign(window, { marks });
  let firstInput = Infinity;
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-status]")) return;
    marks.playable = performance.now();
    observer.disconnect();
  }).observe(document, { subtree: true, childList: true, attributes: true });
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries()) {
      if (startTime + duration > firstInput) marks.tasks.push(duration);
    }
  }).observe({ type: "longtask" });
  // A message posted from a frame's callback arrives once that frame has been painted.
  const timePaint = ({ timeStamp }: Event) => {
    firstInput = Math.min(firstInput, timeStamp);
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => marks.inputs.push(performance.now() - timeStamp);
      port2.postMessage(0);
    });
  };
  for (const name of ["keydown", "pointerdown"]) addEventListener(name, timePaint, true);
}

async function onSlowLink(browser: Browser, serviceWorkers: "allow" | "block"): Promise<Page> {
  const page = await openSlowly(browser, serviceWorkers);
  await page.addInitScript(watch);
  return page;
}

async function load(page: Page, url: string): Promise<{ ms: number; bytes: number }> {
  await page.goto(url, { waitUntil: "commit" });
  await playable(page);
  return page.evaluate(() => {
    const ms = (window as unknown as { marks: Marks }).marks.playable;
    const files = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const early = (files as PerformanceResourceTiming[]).filter(({ startTime }) => startTime < ms);
    return { ms, bytes: early.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) };
  });
}

/** From a click on a game's card, on a first visit to a hub that has stood for a while, until it takes input. */
async function openFromHub(browser: Browser, hub: string, id: string): Promise<number> {
  // The slow link would not slow a service worker, which would have the whole arcade at once.
  const page = await onSlowLink(browser, "block");
  await page.goto(hub, { waitUntil: "commit" });
  await page.waitForTimeout(CHOOSING_MS);
  // No pointer comes first, as it would give the game's files a head start.
  const clicked = await page.locator(`a.game-card[href='${id}/']`).evaluate((card: HTMLElement) => {
    const now = performance.now();
    card.click();
    return now;
  });
  await playable(page);
  const marks = await page.evaluate<Marks>("marks");
  await page.context().close();
  return marks.playable - clicked;
}

/** Keys that come faster than fingers would queue up, and each would be charged with the wait. */
function typeLikeAPerson({ keyboard }: Page): void {
  const [press, type] = [keyboard.press.bind(keyboard), keyboard.type.bind(keyboard)];
  keyboard.press = (key) => press(key, { delay: KEY_MS });
  keyboard.type = (text) => type(text, { delay: KEY_MS });
}

test("loading and input", async ({ browser }) => {
  const site = await serve({ folder: DIST, cdn: true });
  const installed = await onSlowLink(browser, "allow");
  typeLikeAPerson(installed);
  await installed.goto(site.url);
  // This also has the server compress every file before anything is timed.
  await installed.evaluate(() => navigator.serviceWorker.ready);

  const paints: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await onSlowLink(browser, "block");
    await page.goto(site.url);
    const painted = await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime);
    paints.push(await painted.jsonValue());
    await page.context().close();
  }
  console.log(`The hub is painted after ${typical(paints)} ms.`);

  const rows: Record<string, object> = {};
  for (const { id, move } of GAMES) {
    const [cold, cached]: { ms: number; bytes: number }[][] = [[], []];
    const [fromHub, inputs, tasks]: number[][] = [[], [], []];
    for (let run = 0; run < RUNS; run++) {
      const page = await onSlowLink(browser, "block");
      cold.push(await load(page, `${site.url}${id}/?seed=${run}`));
      await page.context().close();
      fromHub.push(await openFromHub(browser, site.url, id));
      cached.push(await load(installed, `${site.url}${id}/?seed=${run}`));
      // Cards are dealt and tiles appear in this time.
      await installed.waitForTimeout(1000);
      await move(installed);
      await installed.waitForTimeout(300);
      const marks = await installed.evaluate<Marks>("marks");
      inputs.push(...marks.inputs);
      tasks.push(...marks.tasks);
    }
    expect(inputs).not.toEqual([]);
    rows[id] = {
      "cold kB": typical(cold.map(({ bytes }) => bytes / 1000)),
      "cold ms": typical(cold.map(({ ms }) => ms)),
      "from the hub ms": typical(fromHub),
      "cached ms": typical(cached.map(({ ms }) => ms)),
      "input to paint ms": typical(inputs),
      "slowest input ms": Math.round(Math.max(...inputs)),
      "tasks over 50 ms": tasks.length,
    };
  }
  console.table(rows);
  await site.stop();
});

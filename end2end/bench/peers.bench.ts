// Cold starts beside two peers, taking turns in one run. docs/performance.md says how to build them.
import type { Browser } from "@playwright/test";
import { DIST, serve, test } from "../support";
import { median } from "./figures";
import { openSlowly } from "./slow-link";

const RUNS = 7;

/** Milliseconds until the first painted frame in which the page has an element. */
async function timeUntil(browser: Browser, url: string, selector: string): Promise<number> {
  const page = await openSlowly(browser, "block");
  // A peer's fonts and analytics come from other hosts, which are no part of this.
  await page.route(({ hostname }) => hostname !== "127.0.0.1", (route) => route.abort());
  await page.addInitScript((wanted) => {
    const look = () => {
      const painted = performance.getEntriesByName("first-contentful-paint")[0];
      if (painted && document.querySelector(wanted)) Object.assign(window, { shownAt: performance.now() });
      else requestAnimationFrame(look);
    };
    look();
  }, selector);
  await page.goto(url, { waitUntil: "commit" });
  const ms = await (await page.waitForFunction(() => Reflect.get(window, "shownAt") as number)).jsonValue();
  await page.context().close();
  return ms;
}

for (const [variable, theirs, address, ours] of [
  ["PEER_2048", ".tile", "", ".game-card"],
  ["PEER_REACT_WORDLE", "button[aria-label^='Q']", "wordle/", "[data-status]"],
]) {
  test(`/${address} beside ${variable}`, async ({ browser }) => {
    const folder = process.env[variable];
    test.skip(!folder, `${variable} does not name the peer's folder`);
    const [peer, site] = [await serve({ folder: folder!, cdn: true }), await serve({ folder: DIST, cdn: true })];
    const [peerTimes, ourTimes]: number[][] = [[], []];
    // The first round has the servers compress their files.
    for (let run = 0; run <= RUNS; run++) {
      peerTimes.push(await timeUntil(browser, peer.url, theirs));
      ourTimes.push(await timeUntil(browser, site.url + address, ours));
    }
    const [peerMs, ourMs] = [median(peerTimes.slice(1)), median(ourTimes.slice(1))];
    console.log(`/${address}: ${ourMs.toFixed(0)} ms, the peer ${peerMs.toFixed(0)} ms: ${(ourMs / peerMs).toFixed(2)}`);
    await Promise.all([peer.stop(), site.stop()]);
  });
}

// Entering and leaving a game leaves nothing behind. FREEPLAY_SOAK=1 makes it a long run.
import { GAMES } from "../players";
import { expect, openGame, test, type Page } from "../support";

const VISITS = process.env.FREEPLAY_SOAK ? 50 : 5;

/** Goes to the hub and back, all inside the page, and ends on the hub. */
function visit(page: Page, id: string, times: number): Promise<void> {
  return page.evaluate(
    async ([game, count]) => {
      const arrival = async (selector: string) => {
        while (!document.querySelector(selector)) await new Promise((next) => setTimeout(next, 5));
        return document.querySelector<HTMLElement>(selector)!;
      };
      for (let round = 0; round < count; round++) {
        (await arrival(`.game-card[href="${game}/"]`)).click();
        await arrival("[data-status]");
        await new Promise(requestAnimationFrame);
        (await arrival("a.back")).click();
      }
      await arrival(".game-card");
    },
    [id, times] as const,
  );
}

test.use({ viewport: { width: 360, height: 640 } });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, "exports")!;
    Object.defineProperty(WebAssembly.Instance.prototype, "exports", {
      get() {
        const exports = get!.call(this);
        if (exports.memory) Object.assign(window, { wasmMemory: exports.memory });
        return exports;
      },
    });
  }),
);

const wasmBytes = (page: Page) => page.evaluate<number>("wasmMemory.buffer.byteLength");

test("visits leave no more in the heap than the router's own notes of them", async ({ page }) => {
  test.slow();
  await openGame(page, "flappy-bird/");
  await page.locator("a.back").dispatchEvent("click");
  await visit(page, "flappy-bird", 5);
  const before = await wasmBytes(page);
  await visit(page, "flappy-bird", 250);
  expect((await wasmBytes(page)) - before).toBeLessThanOrEqual(2 * 65_536);
});

for (const { id } of GAMES) {
  test(`${id}: ${VISITS} visits leave listeners, nodes, workers and wasm memory flat`, async ({ page }) => {
    test.slow();
    const session = await page.context().newCDPSession(page);
    const usage = async () => {
      // Chromium's timeline holds a removed element's animation until the next frame, and a still hub asks for none.
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await session.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
      return { nodes, jsEventListeners, bytes: await wasmBytes(page) };
    };
    await openGame(page, `${id}/`);
    await page.locator("a.back").dispatchEvent("click");
    await visit(page, id, 3);
    await usage();
    const before = await usage();
    await visit(page, id, VISITS);
    await expect.poll(async () => (await usage()).nodes).toBeLessThanOrEqual(before.nodes);
    await expect.poll(async () => (await usage()).jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
    // Memory grows by pages of 64 kB, and a heap that is no fuller can still tip into the next.
    expect((await usage()).bytes).toBeLessThanOrEqual(before.bytes + 65_536);
    await expect.poll(() => page.workers().length).toBe(0);
  });
}

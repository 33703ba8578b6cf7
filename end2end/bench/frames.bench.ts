// Script time per frame at full speed and with the CPU slowed four times, and memory over ten minutes of game time.
import { loadavg } from "node:os";
import { expect, openGame, test, type Page } from "../support";
import { percentile } from "./figures";
import { installFrameDriver } from "./frame-driver";
import { SCENES, type Scene } from "./frame-scenes";

/** Chromium slows a thread in bursts, which land on some frames and miss others, so the plain times are given too. */
const SLOWDOWNS = [1, 4];
const TICKS_PER_MINUTE = 7200;

/** With the CPU time of its thread, in microseconds. */
type TraceEvent = { name: string; tdur: number };

// Wide enough for the mouse to reach every logical pixel.
test.use({ viewport: { width: 560, height: 900 } });

async function open(page: Page, scene: Scene) {
  if (scene.isWide) await page.setViewportSize({ width: 1440, height: 900 });
  await page.addInitScript(installFrameDriver);
  await openGame(page, scene.address);
  if (scene.hasGhost) await raceOwnRun(page, scene);
  // A real key, so that sounds are played.
  await page.keyboard.press("KeyJ");
  await page.evaluate((inputs) => window.frameDriver.start(inputs), scene.inputs);
}

/** Plays the scene until its game ends, which makes it the best, and opens a race against that. */
async function raceOwnRun(page: Page, scene: Scene) {
  await page.evaluate((inputs) => window.frameDriver.start(inputs), scene.inputs);
  await frames(page, Math.floor(scene.to / 20), 20, 10);
  while (await page.locator("[data-status=playing]").count()) await frames(page, 20, 24, 20);
  await openGame(page, `${scene.address}&race=best`);
  await page.getByRole("group", { name: "Ghost" }).getByText("Tied").waitFor();
}

/** Runs `count` frames of `ticks` each, of which the browser paints one in `batch`. */
function frames(page: Page, count: number, ticks: number, batch: number): Promise<void> {
  return page.evaluate(
    async ([count, ticks, batch]) => {
      for (let left = count; left > 0; left -= batch) await window.frameDriver.frames(Math.min(left, batch), ticks);
    },
    [count, ticks, batch],
  );
}

function spread(microseconds: number[]): string {
  const at = (share: number) => (percentile(microseconds, share) / 1000).toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`;
}

/** Plays `count` frames of two ticks each, and says how long their scripts took. */
async function timeFrames(page: Page, count: number, rate: number): Promise<string> {
  const browser = page.context().browser()!;
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await frames(page, count, 2, 1);
  const trace: { traceEvents: TraceEvent[] } = JSON.parse((await browser.stopTracing()).toString());
  const timed = trace.traceEvents.filter(({ name, tdur }) => name === "FireAnimationFrame" && tdur);
  return `${spread(timed.map(({ tdur }) => tdur))} (${timed.length} frames, load ${loadavg()[0].toFixed(1)})`;
}

for (const slowdown of SLOWDOWNS) {
  test(`frames: the baseline at ${slowdown}×`, async ({ page }) => {
    await page.addInitScript(installFrameDriver);
    await openGame(page, "snake/");
    await page.evaluate(() => {
      const canvas = document.querySelector("canvas")!;
      const pen = canvas.getContext("2d")!;
      const draw = (ms: number) => {
        pen.clearRect(0, 0, canvas.width, canvas.height);
        pen.fillRect(ms % 400, 0, 20, 20);
        requestAnimationFrame(draw);
      };
      draw(0);
    });
    console.log(`one moving square at ${slowdown}×: ${await timeFrames(page, 900, slowdown)}`);
  });
}

for (const scene of SCENES) {
  // As `tetris` or `tetris zen`.
  const [game, query] = scene.address.split("/");
  const options = new URLSearchParams(query);
  const id = `${game} ${options.get("mode") ?? options.get("order") ?? ""}${scene.isWide ? " wide" : ""}`.trim() + (scene.hasGhost ? " with a ghost" : "");

  for (const slowdown of SLOWDOWNS) {
    test(`frames: ${id} at ${slowdown}×`, async ({ page }) => {
      await open(page, scene);
      await frames(page, Math.floor(scene.from / 20), 20, 10);
      const times = await timeFrames(page, Math.floor((scene.to - scene.from) / 2), slowdown);
      await expect(page.locator("[data-game]"), "the scene went astray").toHaveAttribute("data-status", "playing");
      console.log(`${id} at ${slowdown}×: ${times}`);
    });
  }

  // `New game` leaves a race.
  if (scene.hasGhost) continue;

  test(`memory: ${id}`, async ({ page }) => {
    await open(page, scene);
    const session = await page.context().newCDPSession(page);
    const readings: string[] = [];
    let played = 0;
    for (const minute of [1, 5, 10]) {
      for (; played < minute * TICKS_PER_MINUTE; played += 480) {
        if ((await page.locator("[data-game]").getAttribute("data-status")) !== "playing") {
          await page.getByRole("button", { name: "New game" }).first().click();
          await page.locator("[data-status=ready]").waitFor();
          await page.evaluate((inputs) => window.frameDriver.start(inputs), scene.inputs);
        }
        await frames(page, 20, 24, 20);
      }
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize } = await session.send("Runtime.getHeapUsage");
      const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
      const wasm = await page.evaluate(() => window.frameDriver.wasmBytes());
      const kB = (bytes: number) => Math.round(bytes / 1000);
      readings.push(`  minute ${minute}: wasm ${kB(wasm)} kB, JS ${kB(usedSize)} kB, ${nodes} nodes, ${jsEventListeners} listeners`);
    }
    console.log([`${id}:`, ...readings].join("\n"));
  });
}

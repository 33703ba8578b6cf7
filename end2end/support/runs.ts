// Real-time games under a faked clock, and the recorded runs that the native tests play too.
import type { Locator, Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { openGame } from "./pages";
import type { Seat } from "./seat";

export const TICK_MS = 1000 / 120;
/** Below the longest frame that the game counts in full. */
const STRIDE_MS = 240;

export type Recording = { seed: number; options: Record<string, string>; moves: string; ticks: number };
export type TimedInput = { tick: number; input: string };

export function recording(id: string): Recording {
  const file = new URL(`../../tests/fixtures/saves/${id}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8"));
}

export function timedInputs(moves: string): TimedInput[] {
  let tick = 0;
  return moves.split(" ").map((token) => {
    const [wait, input] = token.split(":");
    return { tick: (tick += Number(wait)), input };
  });
}

/** Opens a game in which time passes only by `advance`. */
export async function openStopped(page: Page, address: string): Promise<Locator> {
  await page.clock.install({ time: 0 });
  const cabinet = await openGame(page, address);
  await page.clock.pauseAt(3_600_000);
  return cabinet;
}

/** Lets game time pass in as few frames as it can. */
export async function advance({ clock }: Seat, ms: number): Promise<void> {
  for (let left = ms; left > 0; left -= STRIDE_MS) await clock.fastForward(Math.min(left, STRIDE_MS));
}

/** Lets the countdown of a Tetris race, or after a pause, run out. The next tick is then the first. */
export function countDown(page: Page): Promise<void> {
  return advance(page, 1500);
}

/** In a game that has just started, gives each input in the middle of its tick, and goes on to `lastTick`. */
export async function perform(
  page: Page,
  inputs: TimedInput[],
  lastTick: number,
  give: (input: string) => Promise<void>,
): Promise<void> {
  let now = 0;
  const reach = async (tick: number) => {
    const then = Math.round((tick + 0.5) * TICK_MS);
    await advance(page, then - now);
    now = then;
  };
  for (const { tick, input } of inputs) {
    await reach(tick);
    await give(input);
  }
  await reach(lastTick);
}

/** The middle, as shares of the canvas, of the pixels of one colour in a band of its height. */
export function findColor(page: Page, hex: string, top: number, bottom: number): Promise<{ x: number; y: number } | null> {
  return page.locator("canvas.field").evaluate(
    (canvas: HTMLCanvasElement, [color, from, to]) => {
      const { width, height } = canvas;
      const first = Math.round(from * height);
      const { data } = canvas.getContext("2d")!.getImageData(0, first, width, Math.round(to * height) - first);
      let [count, x, y] = [0, 0, 0];
      for (let pixel = 0; pixel < data.length / 4; pixel++) {
        if (((data[4 * pixel] << 16) | (data[4 * pixel + 1] << 8) | data[4 * pixel + 2]) !== color) continue;
        [count, x, y] = [count + 1, x + (pixel % width), y + first + Math.floor(pixel / width)];
      }
      return count > 20 ? { x: x / count / width, y: y / count / height } : null;
    },
    [parseInt(hex.slice(1), 16), top, bottom],
  );
}

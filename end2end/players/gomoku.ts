import { expect, type Page } from "@playwright/test";

import { pointIn } from "../support";
import type { Player } from "./player";

/** Where a crossing such as `H8` is in the viewport. */
export function crossing(page: Page, name: string): Promise<{ x: number; y: number }> {
  const [column, row] = [name.charCodeAt(0) - "A".charCodeAt(0), 15 - Number(name.slice(1))];
  return pointIn(page.locator(".stage canvas"), (53 + 40 * column) / 640, (27 + 40 * row) / 640);
}

export async function click(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    const { x, y } = await crossing(page, name);
    await page.mouse.click(x, y);
  }
}

/** The stones on the board in order, as a screen reader is told them. */
export async function stones(page: Page): Promise<string[]> {
  return (await page.locator(".gomoku-moves").textContent())?.match(/[A-O]\d+/g) ?? [];
}

/** Plays a stone that threatens nothing, and waits for the reply. */
async function dawdle(page: Page): Promise<void> {
  const before = await stones(page);
  const edges = [..."ACEGIKMO"].flatMap((column) => [`${column}1`, `${column}15`, `${column}3`]);
  await click(page, edges.find((name) => !before.includes(name)) ?? "H8");
  await expect.poll(async () => (await stones(page)).length, { intervals: [30] }).toBe(before.length + 2);
}

export default {
  realTime: false,
  move: dawdle,
  async finish(page) {
    while ((await page.locator("[data-game]").getAttribute("data-status")) === "playing") await dawdle(page);
  },
} satisfies Player;

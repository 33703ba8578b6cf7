import { expect } from "@playwright/test";

import { pointOn, statusOf, type Seat } from "../support/seat";
import type { Player } from "./player";

/** Where a crossing such as `H8` is in the viewport. */
export function crossing(seat: Seat, name: string): Promise<{ x: number; y: number }> {
  const [column, row] = [name.charCodeAt(0) - "A".charCodeAt(0), 15 - Number(name.slice(1))];
  return pointOn(seat, ".stage canvas", 0, (53 + 40 * column) / 640, (27 + 40 * row) / 640);
}

export async function click(seat: Seat, ...names: string[]): Promise<void> {
  for (const name of names) {
    const { x, y } = await crossing(seat, name);
    await seat.mouse.click(x, y);
  }
}

/** The stones on the board in order, as a screen reader is told them. */
export async function stones(seat: Seat): Promise<string[]> {
  return (await seat.evaluate<string | undefined>(`document.querySelector(".gomoku-moves")?.textContent`))?.match(/[A-O]\d+/g) ?? [];
}

/** Plays a stone that threatens nothing, and waits for the reply. */
async function dawdle(seat: Seat): Promise<void> {
  const before = await stones(seat);
  const edges = [..."ACEGIKMO"].flatMap((column) => [`${column}1`, `${column}15`, `${column}3`]);
  await click(seat, edges.find((name) => !before.includes(name)) ?? "H8");
  await expect.poll(async () => (await stones(seat)).length, { intervals: [30] }).toBe(before.length + 2);
}

export default {
  realTime: false,
  move: dawdle,
  async finish(seat) {
    while ((await statusOf(seat)) === "playing") await dawdle(seat);
  },
} satisfies Player;

// Reading Tetris's field, and a bot that plays it by real keys.
import { expect, type Locator, type Page } from "@playwright/test";
import { openGame } from "./pages";

export const field = (page: Page): Locator => page.locator("canvas").first();
export const expectField = (page: Page, text: RegExp): Promise<void> => expect(field(page)).toHaveAttribute("aria-label", text);

/** The canvas in its own units, from `view/layout.rs`. */
export const CANVAS = { width: 464, cell: 30, left: 82, floor: 668 };
export const cellWidth = async (page: Page): Promise<number> =>
  ((await field(page).evaluate((canvas) => canvas.clientWidth)) * CANVAS.cell) / CANVAS.width;

/** The pixels of a cell of the well, row by row. Columns and rows count from 1. */
export function pixelsIn(page: Page, column: number, row: number): Promise<number[][]> {
  const square = [CANVAS.left + CANVAS.cell * (column - 1), CANVAS.floor - CANVAS.cell * row, CANVAS.cell];
  return field(page).evaluate((canvas: HTMLCanvasElement, shares) => {
    const [left, top, side] = shares.map((share) => Math.round(share * canvas.width));
    const { data } = canvas.getContext("2d")!.getImageData(left, top, side, side);
    return Array.from({ length: side * side }, (_, pixel) => [...data.slice(4 * pixel, 4 * pixel + 3)]);
  }, square.map((length) => length / CANVAS.width));
}

/** Opens a game on a stopped clock, and starts it. */
export async function start(page: Page, address: string): Promise<Locator> {
  await page.clock.install({ time: 0 });
  const cabinet = await openGame(page, address);
  await page.clock.pauseAt(600_000);
  await press(page, "Space");
  await expect(cabinet).toHaveAttribute("data-status", "playing");
  return cabinet;
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
  await page.clock.runFor(34);
}

/** The standard key for each press in a save's notation. */
export const KEYS: Record<string, string> = {
  L: "ArrowLeft",
  R: "ArrowRight",
  "<": "ArrowLeft",
  ">": "ArrowRight",
  X: "KeyX",
  Z: "KeyZ",
  A: "KeyA",
  C: "KeyC",
  H: "Space",
};

const SHAPES: Record<string, string> = { I: "0123", J: "4012", L: "6012", O: "0145", S: "0156", T: "0125", Z: "1245" };

/** The best turns and column for a piece on a well with no holes to speak of, which it then fills in. */
function place(well: boolean[][], shape: string): { turns: number; column: number } {
  let cells = [...SHAPES[shape]].map((at) => [Number(at) % 4, Math.floor(Number(at) / 4)]);
  let best = { cost: Infinity, turns: 0, column: 0, rows: well };
  for (let turns = 0; turns < 4; turns++) {
    const [left, bottom] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    for (let column = 0; cells.every(([x]) => x - left + column < 10); column++) {
      const at = (row: number) => cells.map(([x, y]) => [x - left + column, y - bottom + row]);
      let row = 20;
      while (row > 0 && at(row - 1).every(([x, y]) => !well[y]?.[x])) row--;
      const filled = Array.from({ length: 24 }, (_, y) => Array.from({ length: 10 }, (_, x) => well[y]?.[x] ?? false));
      for (const [x, y] of at(row)) filled[y][x] = true;
      const rows = filled.filter((cells) => cells.includes(false));
      const heights = rows[0].map((_, x) => rows.findLastIndex((cells) => cells[x]) + 1);
      const holes = heights.reduce((sum, height) => sum + height) - rows.flat().filter(Boolean).length;
      const steps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
      const cost = 8 * holes + steps + 2 * row + 2 * rows.length;
      if (cost < best.cost) best = { cost, turns, column, rows };
    }
    cells = cells.map(([x, y]) => [y, -x]);
  }
  well.splice(0, well.length, ...best.rows);
  return best;
}

/** Places the piece in play and the five previews, within one tick. `well` is the bot's own picture of the stack. */
export async function placePieces(page: Page, well: boolean[][]): Promise<void> {
  const label = (await field(page).getAttribute("aria-label"))!;
  for (const shape of label.match(/\b[IJLOSTZ]\b/g)!) {
    const { turns, column } = place(well, shape);
    const from = shape === "O" ? 4 : turns === 1 ? (shape === "I" ? 5 : 4) : 3;
    const taps = Array<string>(Math.abs(column - from)).fill(column < from ? "ArrowLeft" : "ArrowRight");
    for (const key of [...[[], ["x"], ["a"], ["z"]][turns], ...taps, "Space"]) await page.keyboard.press(key);
  }
}

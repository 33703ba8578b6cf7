// As much of a page as it takes to play a game, so that every browser can be played alike.
import type { Point } from "./touch";

/** A Playwright page is one. */
export interface Seat {
  keyboard: Record<"down" | "up" | "press", (key: string) => Promise<void>>;
  mouse: { click(x: number, y: number): Promise<void> };
  clock: { fastForward(ms: number): Promise<void> };
  evaluate<T>(expression: string): Promise<T>;
}

export async function pressEach({ keyboard }: Seat, keys: Iterable<string>): Promise<void> {
  for (const key of keys) await keyboard.press(key);
}

/**
 * Gives a long run of arrows and digits from inside the page, for a test that is about what comes after. Real keys
 * would each have a frame or two painted.
 */
export function rush(seat: Seat, keys: string[]): Promise<void> {
  return seat.evaluate(`(async () => {
    for (const key of ${JSON.stringify(keys)}) {
      const press = { key, code: key.replace(/^\\d/, "Digit$&"), bubbles: true, cancelable: true };
      for (const type of ["keydown", "keyup"]) await document.activeElement.dispatchEvent(new KeyboardEvent(type, press));
    }
  })()`);
}

/** Empty until the game takes input. */
export function statusOf(seat: Seat): Promise<string> {
  return seat.evaluate(`document.querySelector("[data-status]")?.dataset.status ?? ""`);
}

export async function isOver(seat: Seat): Promise<boolean> {
  return /won|lost|drawn/.test(await statusOf(seat));
}

/** The point at these fractions of the width and height of the selector's `nth` element. */
export function pointOn(seat: Seat, selector: string, nth = 0, across = 0.5, down = 0.5): Promise<Point> {
  return seat.evaluate(`(({ x, y, width, height }) => ({ x: x + width * ${across}, y: y + height * ${down} }))(
    document.querySelectorAll(${JSON.stringify(selector)})[${nth}].getBoundingClientRect())`);
}

// Random input. FREEPLAY_SOAK=1 makes it a long run; FREEPLAY_SOAK_SEED picks another.
import { VIEWPORTS, type Page, type Touch } from "../support";

export const IS_LONG = Boolean(process.env.FREEPLAY_SOAK);
const SEED = Number(process.env.FREEPLAY_SOAK_SEED ?? 1);
const KEYS = [
  ...["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Enter", "Space", "Enter"],
  ...["Escape", "Backspace", "Shift", "Control+z", "Control+y", ..."abcdefhnpqrstuwxz123456789"],
];

export type Random = (below: number) => number;
/** Something to do, and how often. */
export type Antic = [weight: number, act: () => Promise<unknown>];

export function seededRandom(stream: number): Random {
  let state = SEED * 1000 + stream;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export function doOneOf(antics: Antic[], random: Random): Promise<unknown> {
  const choices = antics.flatMap(([weight, act]) => Array<typeof act>(weight).fill(act));
  return choices[random(choices.length)]();
}

/** Keys, clicks, taps and drags anywhere, and turning the screen. Their weights add up to 96. */
export function flailing(page: Page, touch: Touch, random: Random): Antic[] {
  const point = () => ({ x: 1 + random(page.viewportSize()!.width - 2), y: 1 + random(page.viewportSize()!.height - 2) });
  const click = ({ x, y }: { x: number; y: number }) => page.mouse.click(x, y, { button: random(6) ? "left" : "right" });
  return [
    [55, () => page.keyboard.press(KEYS[random(KEYS.length)])],
    [20, () => click(point())],
    [10, () => touch.tap(point())],
    [8, () => touch.drag(point(), point(), 2)],
    [3, () => page.setViewportSize(VIEWPORTS[random(VIEWPORTS.length)])],
  ];
}

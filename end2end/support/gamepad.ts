// A stand-in for `navigator.getGamepads`, for a page whose clock is stopped.
import type { Page } from "@playwright/test";
import { advance } from "./runs";

/** In the order of the standard mapping. */
const BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu", "L3", "R3", "Up", "Down", "Left", "Right"] as const;
const FRAME_MS = 17;

export type Button = (typeof BUTTONS)[number];
type State = { index: number; id: string; mapping: string; connected: boolean; axes: number[]; buttons: { pressed: boolean }[] };
type Host = { slots: (State | null)[]; polls: number };

export class Gamepad {
  private readonly state: State;

  constructor(private readonly page: Page, index = 1, id = "Xbox Wireless Controller", mapping = "standard") {
    this.state = { index, id, mapping, connected: true, axes: [0, 0, 0, 0], buttons: BUTTONS.map(() => ({ pressed: false })) };
  }

  /** Gives every page from now on four slots, empty but for these gamepads. */
  static async install(page: Page, ...present: Gamepad[]): Promise<void> {
    await page.addInitScript((states) => {
      const host = window as unknown as Host;
      host.slots = [0, 1, 2, 3].map((slot) => states.find(({ index }) => index === slot) ?? null);
      host.polls = 0;
      navigator.getGamepads = () => {
        host.polls++;
        return host.slots as unknown as ReturnType<Navigator["getGamepads"]>;
      };
    }, present.map(({ state }) => state));
  }

  /** How often the page reads the gamepads in ten frames. */
  static async polls(page: Page): Promise<number> {
    await page.evaluate(() => ((window as unknown as Host).polls = 0));
    await page.clock.runFor(10 * FRAME_MS);
    return page.evaluate(() => (window as unknown as Host).polls);
  }

  /** Waits until the page has fetched its code for a gamepad, and read it. */
  async noticed(): Promise<void> {
    while ((await this.page.locator("body[data-gamepad]").count()) === 0) await advance(this.page, FRAME_MS);
  }

  plug(): Promise<void> {
    return this.show(this.state, "gamepadconnected");
  }

  unplug(): Promise<void> {
    return this.show(null, "gamepaddisconnected");
  }

  /** These buttons are down from now on, and no others. */
  hold(...buttons: Button[]): Promise<void> {
    this.state.buttons = BUTTONS.map((button) => ({ pressed: buttons.includes(button) }));
    return this.show(this.state);
  }

  /** One after the other, each for a frame. */
  async press(...buttons: Button[]): Promise<void> {
    for (const button of buttons) {
      await this.hold(button);
      await this.hold();
    }
  }

  lean(x: number, y: number): Promise<void> {
    this.state.axes = [x, y, 0, 0];
    return this.show(this.state);
  }

  private async show(state: State | null, event = ""): Promise<void> {
    await this.page.evaluate(([slot, shown, name]) => {
      (window as unknown as Host).slots[slot] = shown;
      if (name) dispatchEvent(new Event(name));
    }, [this.state.index, state, event] as const);
    await advance(this.page, FRAME_MS);
  }
}

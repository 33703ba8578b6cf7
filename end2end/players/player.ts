import type { Page } from "@playwright/test";

/** How the tests over the catalog play one game, by real keys or mouse at a desktop size. */
export interface Player {
  /** Whether the game waits, `ready`, for Space. */
  realTime: boolean;
  /**
   * Makes one move in a fresh game of any seed, and leaves the game in progress. A real-time game is
   * started and left running.
   */
  move(page: Page): Promise<void>;
  /**
   * Plays a fresh `?seed=1` to a win, a loss or a draw, in a few seconds. A real-time game has
   * Playwright's clock installed and running, and may use `page.clock.runFor`.
   */
  finish(page: Page): Promise<void>;
}

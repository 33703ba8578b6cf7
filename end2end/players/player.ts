import type { Page } from "@playwright/test";
import type { Seat } from "../support/seat";

/** How the tests over the catalog play one game, at a desktop size. */
export interface Player {
  /** Whether the game waits, `ready`, for Space. */
  realTime: boolean;
  /**
   * Makes one move by real keys or mouse in a fresh game of any seed, and leaves it in progress. A real-time
   * game is started and left running.
   */
  move(page: Page): Promise<void>;
  /**
   * Plays a fresh `?seed=1` to a win, a loss or a draw, in any browser and in a second or two. A real-time
   * game has a clock that runs, and that `advance` winds on.
   */
  finish(seat: Seat): Promise<void>;
}

// Reads Solitaire's table from the page, and plays moves of its notation by pointer.
import type { Locator, Page, Point } from "../support";
import type { Seat } from "../support/seat";

export type Hand = { tap(at: Point): Promise<void>; drag(from: Point, to: Point): Promise<void> };

export function mouseOf(page: Page): Hand {
  return {
    tap: ({ x, y }) => page.mouse.click(x, y),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
  };
}

export const pile = (page: Page, zone: string): Locator => page.locator(`button[data-drop-zone="${zone}"]`);
export const card = (page: Page, name: string): Locator => page.locator(`[data-card="${name}"]`);

/** What a screen reader is told of every pile. */
export function labels(page: Page): Promise<(string | null)[]> {
  return page.locator("button[data-drop-zone]").evaluateAll((piles) => piles.map((one) => one.ariaLabel));
}

/** A point on the strip of the card `count` from a pile's top, where it will be once it has stopped gliding. */
export function grip(page: Page, zone: string, count = 1): Promise<Point> {
  return page.locator(".solitaire-board").evaluate(
    (board, { zone, count }) => {
      const inPile = [...board.querySelectorAll<HTMLElement>(`[data-drop-zone="${zone}"]`)];
      const [x = 0, y = 0] = (
        inPile.sort((a, b) => Number(b.style.zIndex) - Number(a.style.zIndex))[count - 1]?.style.translate ?? ""
      )
        .split(" ")
        .map(parseFloat);
      const frame = board.getBoundingClientRect();
      return { x: frame.x + x + 15, y: frame.y + y + 5 };
    },
    { zone, count },
  );
}

/** Taps for a draw or a card that goes up, and drags the rest. */
export async function playMove(page: Page, hand: Hand, move: string): Promise<void> {
  const [from = "", to, count = "1"] = move.split(/[-:]/);
  const zone = { d: "stock", w: "waste" }[from] ?? (from[1] ? `foundation-${from[1]}` : `column-${from}`);
  const start = await grip(page, zone, Number(count));
  if (to === undefined || to === "f") await hand.tap(start);
  else await hand.drag(start, await grip(page, `column-${to}`));
}

export async function playLine(page: Page, hand: Hand, line: string): Promise<void> {
  for (const move of line.split(" ")) await playMove(page, hand, move);
}

/** For a test that is about what comes after: by a screen reader's clicks on piles, given from inside the page. */
export function rushLine(seat: Seat, line: string): Promise<void> {
  const named: Record<string, string> = { d: "stock", w: "waste", f: "foundation-S" };
  // As much of a run moves as fits, and any foundation takes a card for its own.
  const zones = line.replace(/:\d+/g, "").split(/[ -]/).map((sign) => named[sign] ?? `column-${sign}`);
  return seat.evaluate(`(async () => {
    for (const zone of ${JSON.stringify(zones)}) await document.querySelector("button[data-drop-zone=" + zone + "]").click();
  })()`);
}

/** Asks for hints and does as they say, by keyboard, until the game finishes itself. */
export async function followHints(page: Page): Promise<void> {
  const note = page.locator(".solitaire-note p");
  while (!(await page.locator('.solitaire.finishing, [data-status="won"]').count())) {
    await page.keyboard.press("h");
    let text = await note.filter({ hasText: /^(Move|Draw)/ }).innerText();
    while (text.startsWith("Draw")) {
      await page.keyboard.press("d");
      text = await note.innerText();
    }
    const [moved, covered] = [...text.split(",")[0].matchAll(/the (\w+) of (\w)/g)].map(([, rank, suit]) =>
      ((rank === "10" ? "T" : rank.charAt(0)) + suit).toUpperCase(),
    );
    const zoneOf = (name: string) => card(page, name).getAttribute("data-drop-zone");
    const empty = page.getByRole("button", { name: /^column \d: empty/ }).first();
    const open = text.includes("empty column") ? empty.getAttribute("data-drop-zone") : `foundation-${moved.charAt(1)}`;
    for (const zone of [await zoneOf(moved), await (covered ? zoneOf(covered) : open)]) {
      await pile(page, zone ?? "").dispatchEvent("click");
    }
  }
}

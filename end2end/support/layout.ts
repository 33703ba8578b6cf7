// What is wrong with a page as it is laid out, in words that name the parts.
import type { Page } from "@playwright/test";

/** Text that is drawn under 12 px. Pictures, cards and the cells of a board are not text to be read. */
export function smallPrint(page: Page): Promise<string[]> {
  return page.locator("body").evaluate((body) =>
    [...body.querySelectorAll("*")].flatMap((element) => {
      const words = [...element.childNodes].find((node) => node instanceof Text && node.data.trim())?.textContent;
      if (!words || !element.checkVisibility() || element.closest(".art, .help svg, [role=gridcell], .solitaire-card")) return [];
      const scale = element instanceof SVGTextElement ? element.getScreenCTM()!.a : 1;
      const size = parseFloat(getComputedStyle(element).fontSize) * scale;
      // A size of 0 keeps a word for a screen reader alone.
      return size > 0 && size < 11.95 ? [`“${words}” is ${size.toFixed(1)} px`] : [];
    }),
  );
}

/** The cabinet's parts that leave the screen, are cut short, lie over each other or lie close to New game. */
export function crowding(page: Page): Promise<string[]> {
  return page.locator(".cabinet").evaluate((cabinet) => {
    const LEAST_GAP = 20;
    const shown = (selector: string) =>
      [...cabinet.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }) && it.clientHeight > 0);
    const name = (part: Element) => `“${part.matches(".stage") ? "the board" : part.textContent.trim().slice(0, 24)}”`;
    /** Below 0 where they overlap. */
    const gap = (one: Element, other: Element) => {
      const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
      const [x, y] = [Math.max(a.left - b.right, b.left - a.right), Math.max(a.top - b.bottom, b.top - a.bottom)];
      return x > 0 && y > 0 ? Math.hypot(x, y) : Math.max(x, y);
    };
    const faults: string[] = [];

    const buttons = shown(".pad button, .side button, .actions .button, .transport .button, .review > :is(.buttons, .timeline) > .button");
    const lines = shown(".bar h1, .bar .button .icon, .titles > p, .mode > span, .challenged > span, .hint-cost, .side p, .drill > .card, .trial");
    // Upright, these two lie on a part of the board or the figures that has nothing to say.
    const notes = shown(".cue, .solitaire-note:not(.empty)");
    const areas = shown(".stage, .figures > div, .pace-room");
    const parts = [...buttons, ...lines, ...notes, ...areas];
    for (const [place, part] of parts.entries()) {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) faults.push(`${name(part)} leaves the screen`);
      if (!part.matches(".stage, .icon") && part.scrollWidth > part.clientWidth + 1) faults.push(`${name(part)} is cut`);
      for (const other of parts.slice(place + 1)) {
        const mayCover = notes.includes(part) && areas.includes(other) && (innerHeight > innerWidth || (part.matches(".cue") && other.matches(".stage")));
        if (!mayCover && gap(part, other) < -1.5) faults.push(`${name(part)} overlaps ${name(other)}`);
      }
    }

    for (const pad of shown(".pad")) if (pad.scrollWidth > pad.clientWidth + 1) faults.push("the pad is wider than its room");

    const [newGame, options] = ["New game", "Options"].map((label) => buttons.find((it) => it.textContent === label));
    for (const control of [...buttons, ...shown(".solitaire-pile")].filter((it) => it !== newGame && it !== options)) {
      if (newGame && gap(newGame, control) < LEAST_GAP) faults.push(`New game is ${gap(newGame, control).toFixed()} px from ${name(control)}`);
    }
    return faults;
  });
}

// Fetches files before the player opens the page that needs them.
import { compile } from "./parts";

/** By address: the parts of the app, and the other files, that the page needs. */
export type Needs = Record<string, [code: string[], others: string[]] | undefined>;

/** Code that fewer pages share is as good as one game's own, and waits for a sign of interest. */
const COMMON_TO = 3;

/** Fetches the code that many pages share, which leaves little to wait for whichever game is chosen. */
export async function prefetchCommonCode(needs: Needs): Promise<void> {
  const uses = Object.values(needs).flatMap((files) => files?.[0] ?? []);
  const isCommon = (file: string): boolean => uses.filter((used) => used === file).length >= COMMON_TO;
  await Promise.allSettled([...new Set(uses)].filter(isCommon).map(compile));
}

/** Fetches a page's files as soon as the player points at, touches, tabs to or presses a link to it. */
export function prefetchOnIntent(needs: Needs): void {
  const root = new URL(document.baseURI).pathname;
  const fetched = new Set<string>();

  const prefetch = ({ target }: Event): void => {
    const link = target instanceof Element ? target.closest("a") : null;
    if (link?.origin !== location.origin) return;
    const address = link.pathname.slice(root.length);
    const files = needs[address];
    if (!files || fetched.has(address)) return;
    fetched.add(address);
    const [code, others] = files;
    // Opening the page fetches again whatever failed here, and reports it.
    void Promise.allSettled([
      ...code.map(compile),
      ...others.map(async (file) => (await fetch(new URL(file, import.meta.url))).blob()),
    ]);
  };
  for (const name of ["pointerover", "focusin", "click"]) document.addEventListener(name, prefetch);
}

// Fetches a page's files as soon as the player points at, touches or tabs to a link to it.
import { compile } from "./parts";

/** By address: the parts of the app, and the other files, that the page needs. */
export type Needs = Record<string, [code: string[], others: string[]] | undefined>;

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
  for (const name of ["pointerover", "focusin"]) document.addEventListener(name, prefetch);
}

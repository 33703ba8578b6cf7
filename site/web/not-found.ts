// Points the 404 page's link at the hub, and offers the page that a mistyped address was meant for.

declare const ADDRESSES: string[];
declare const IS_ROOT_KNOWN: boolean;

/** Looks for the app's manifest in the folders above this address, from the top down. */
async function findRoot(): Promise<string | undefined> {
  let root = "/";
  for (const folder of location.pathname.split("/").slice(1, 9)) {
    const manifest = await fetch(`${location.origin}${root}manifest.webmanifest`)
      .then((response) => response.json())
      .catch(() => undefined);
    if (manifest?.short_name === "Freeplay") return location.origin + root;
    root += `${folder}/`;
  }
  return undefined;
}

async function mendLinks(hub: HTMLAnchorElement): Promise<void> {
  if (!IS_ROOT_KNOWN) hub.href = (await findRoot()) ?? hub.href;
  const plain = (text: string): string => text.toLowerCase().replace(/%20|\.html|[^a-z0-9]/g, "");
  const asked = plain(location.pathname.slice(hub.pathname.length));
  const meant = ADDRESSES.find((address) => address && asked.startsWith(plain(address)));
  if (!meant) return;
  const link = document.createElement("a");
  link.href = hub.href + meant + location.search + location.hash;
  link.textContent = `Go to ${meant.slice(0, -1)}`;
  hub.before(link);
}

const hub = document.querySelector("a");
if (hub) void mendLinks(hub);

export {};

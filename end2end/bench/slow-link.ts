// A new browser profile on a phone's screen, at 1.6 Mbit/s and 150 ms.
import type { Browser, Page } from "@playwright/test";

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

export async function openSlowly(browser: Browser, serviceWorkers: "allow" | "block"): Promise<Page> {
  const context = await browser.newContext({ serviceWorkers, viewport: { width: 390, height: 844 } });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINK);
  return page;
}

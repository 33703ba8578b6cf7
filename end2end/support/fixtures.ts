import { test as base, expect, type BrowserContext } from "@playwright/test";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serve, type Server } from "./server.js";
import { Touch } from "./touch";

/** The built site under test. */
export const DIST = process.env.FREEPLAY_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));

/** Page errors, console errors and policy violations in any tab. One that was not allowed fails the test. */
export class Problems {
  readonly seen: string[] = [];
  private readonly allowed: RegExp[] = [];

  /** For a test that provokes an error on purpose. */
  allow(pattern: RegExp): void {
    this.allowed.push(pattern);
  }

  async watch(context: BrowserContext): Promise<void> {
    context.on("weberror", (error) => this.seen.push(`page error: ${error.error().message}`));
    context.on("console", (message) => {
      const { url } = message.location();
      // Browsers ask for this by themselves, outside the site's own folder.
      if (message.type() !== "error" || url.endsWith("/favicon.ico")) return;
      this.seen.push(`console error: ${message.text()} (${url})`);
    });
    await context.addInitScript(() => {
      document.addEventListener("securitypolicyviolation", (event) => {
        console.error(`policy violation: ${event.violatedDirective} ${event.blockedURI} ${event.sample}`);
      });
    });
  }

  unexpected(): string[] {
    return this.seen.filter((problem) => !this.allowed.some((pattern) => pattern.test(problem)));
  }
}

export const test = base.extend<{ problems: Problems; touch: Touch }, { site: Server }>({
  site: [
    async ({}, use, { parallelIndex }) => {
      if (!existsSync(join(DIST, "index.html"))) throw new Error(`No site in ${DIST}: run scripts/build.`);
      const firstPort = Number(process.env.FREEPLAY_TEST_PORT ?? 0);
      const site = await serve({ folder: DIST, port: firstPort && firstPort + parallelIndex });
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  problems: [
    async ({ context }, use) => {
      const problems = new Problems();
      await problems.watch(context);
      await use(problems);
      expect(problems.unexpected(), "the page reported errors").toEqual([]);
    },
    { auto: true },
  ],
  touch: async ({ page }, use) => use(await Touch.on(page)),
});

import { defineConfig } from "@playwright/test";
import { findHeadlessChromium } from "./support/chromium";

export default defineConfig({
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: Number(process.env.FREEPLAY_TEST_WORKERS ?? 1),
  // A test that passes only on its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    locale: "en-US",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findHeadlessChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, expect, openGame, PHONE } from "../support";
import { findChromium } from "../support/chromium";
import { addresses, test } from "./site";

test("Chromium finds the app installable", async ({ playwright, launchOptions, host }, testInfo) => {
  // Nothing can be installed from a private window, which is what an ordinary test has.
  const profile = testInfo.outputPath("profile");
  const options = { ...launchOptions, executablePath: findChromium(), serviceWorkers: "allow" as const };
  const context = await playwright.chromium.launchPersistentContext(profile, options);
  try {
    const page = await context.newPage();
    await openGame(page, `${host.url}snake/`);
    const session = await context.newCDPSession(page);
    expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
    expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  } finally {
    await context.close();
  }
});

test("the manifest's pictures are of the stated sizes, and its shortcuts are pages", () => {
  const manifest = JSON.parse(readFileSync(join(DIST, "manifest.webmanifest"), "utf8"));
  const apple = { src: "icons/apple-touch.png", sizes: "180x180" };
  for (const { src, sizes } of [...manifest.icons, ...manifest.screenshots, apple]) {
    const png = readFileSync(join(DIST, src));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
  for (const { url } of manifest.shortcuts) expect(addresses()).toContain(url);
});

test("the install button shows when the browser offers, and asks it once", async ({ page }) => {
  await page.goto("./", { waitUntil: "networkidle" });
  const button = page.getByRole("button", { name: "Install app" });
  await expect(button).toHaveCount(0);
  await page.evaluate(() => {
    const prompt = async () => document.body.setAttribute("data-prompted", "");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button.click();
  await expect(page.locator("body")).toHaveAttribute("data-prompted");
  await expect(button).toHaveCount(0);
});

test.describe("on an iPhone", () => {
  test.use(PHONE);

  for (const standalone of [false, true]) {
    test(`the way to install is ${standalone ? "not told once installed" : "told"}`, async ({ page }) => {
      await page.addInitScript((value) => Object.assign(navigator, { standalone: value }), standalone);
      await page.goto("./", { waitUntil: "networkidle" });
      await expect(page.locator("app-status:defined")).toHaveText(standalone ? "" : /Add to Home Screen/);
    });
  }
});

test("lasting storage is asked for once there is a result to lose", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute("data-persisted");
  });
  const cabinet = await openGame(page, "snake/?seed=1");
  await expect(page.locator("body")).not.toHaveAttribute("data-persisted");
  await page.keyboard.press("Space");
  await expect(cabinet).toHaveAttribute("data-status", "lost", { timeout: 30_000 });
  await expect(page.locator("body")).toHaveAttribute("data-persisted");
});

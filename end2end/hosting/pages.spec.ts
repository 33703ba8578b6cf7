import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, expect, expectAccessible, openGame, PHONE, playable } from "../support";
import { addresses, gameAddresses, hold, html, SUB_PATH, test } from "./site";

test("a game survives a reload, at the root and under a sub-path", async ({ page, site, host }) => {
  for (const root of [site.url, host.url]) {
    await page.goto(root);
    await page.locator("a[href$='snake/']").click();
    await playable(page);
    await page.reload();
    await expect(await playable(page)).toHaveAttribute("data-game", "snake");
    await page.getByRole("link", { name: "All games" }).click();
    await expect(page).toHaveURL(root);
  }
});

test("an address works without its slash, and with index.html", async ({ page }) => {
  for (const address of ["2048?seed=1", "2048/index.html?seed=1"]) {
    await expect(await openGame(page, address)).toHaveAttribute("data-game", "2048");
  }
});

test("each address is a page of its own, with a strict policy", () => {
  const found = (pattern: RegExp) => addresses().map((address) => html(address).match(pattern)?.[1] ?? "");
  for (const pattern of [/<title>(.+?)</, /name="description" content="(.+?)"/, /og:title" content="(.+?)"/]) {
    expect(new Set(found(pattern).filter(Boolean)).size).toBe(addresses().length);
  }
  for (const data of found(/ld\+json">(.+?)</)) expect(JSON.parse(data)["@context"]).toBe("https://schema.org");
  for (const policy of found(/Content-Security-Policy" content="(.+?)"/)) {
    expect(policy).toContain("default-src 'self'");
    expect(policy).not.toMatch(/'unsafe-(inline|eval)'/);
  }
  for (const [index, image] of found(/og:image" content="(.+?)"/).entries()) {
    expect(existsSync(join(DIST, addresses()[index], image)), image).toBe(true);
  }
  for (const address of gameAddresses()) expect(html(address)).toContain("How to play");
});

test("only hashed files are cached for good", () => {
  const rules = readFileSync(join(DIST, "_headers"), "utf8");
  expect(rules).toBe("/build/*\n  Cache-Control: public, max-age=31536000, immutable\n");
});

test("a page is styled by its HTML alone, and never fetches its own stylesheet", async ({ page, host }) => {
  const release = await hold(page, "build/**");
  await page.goto("./", { waitUntil: "commit" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(247, 241, 229)");
  await expect(page.locator(".cards").first()).toHaveCSS("display", "flex");
  release();
  // A wide screen goes on to fetch the scorecard's.
  await page.setViewportSize(PHONE.viewport);
  await openGame(page, "sudoku/");
  expect(host.requests.filter((path) => path.endsWith(".css"))).toEqual([]);
});

test.describe("before any wasm arrives", () => {
  test.use(PHONE);

  test("the hub shows every game, and nothing moves when the app takes over", async ({ page }) => {
    const release = await hold(page, "*.wasm");
    await page.goto("./", { waitUntil: "commit" });
    const links = gameAddresses().map((address) => page.locator(`a[href='${address}'], a[href$='/${address}']`));
    for (const link of links) await expect(link).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    const boxes = () => Promise.all(links.map((link) => link.boundingBox()));
    const before = await boxes();
    const painted = await links[0].elementHandle();
    release();
    await expect.poll(() => painted?.evaluate((link) => link.isConnected)).toBe(false);
    // A placeholder of the same markup stands in between, and a link that has just gone has no box.
    await expect.poll(boxes).toEqual(before);
  });

  test("a game shows its cabinet, and has asked for all its code", async ({ page }) => {
    const release = await hold(page, "*.wasm");
    const asked: string[] = [];
    page.on("request", (request) => request.url().endsWith(".wasm") && asked.push(request.url()));
    await page.goto("2048/", { waitUntil: "commit" });
    await expect(page.getByRole("link", { name: "All games" })).toBeVisible();
    await expect(page.locator("[data-game='2048']")).not.toHaveAttribute("data-status");
    await expect.poll(() => asked.length).toBe(html("2048/").match(/\.wasm"/g)?.length);
    const early = [...asked];
    release();
    await playable(page);
    expect(asked).toEqual(early);
  });
});

test("the 404 page finds its way home from any depth", async ({ page, problems }) => {
  problems.allow(/status of 404/);
  expect((await page.goto("no/such/game"))?.status()).toBe(404);
  await expect(page.getByRole("link", { name: "All games" })).toHaveAttribute("href", new RegExp(`${SUB_PATH}$`));
  await expectAccessible(page);

  await page.goto("Bubble_2048/?seed=7");
  await page.getByRole("link", { name: "Go to bubble-2048" }).click();
  await playable(page);
  await expect(page).toHaveURL("bubble-2048/?seed=7");
});

import { expect, openGame, PHONE, playable } from "../support";
import { gameAddresses, hold, html, test } from "./site";

/** The wasm files that a page lists, other than those that several pages share. */
const ownCode = (address: string) => html(address).match(/build\/\w+\/(?!app\.|shared-)[\w-]+\.wasm/g) ?? [];

test("a game fetches what its page lists, which is no other game's code", async ({ page, host }) => {
  // A wide screen goes on to fetch the scorecard.
  await page.setViewportSize(PHONE.viewport);
  for (const address of gameAddresses()) {
    await page.goto("about:blank");
    host.requests.length = 0;
    await openGame(page, address);
    const fetched = host.requests.filter((path) => path.startsWith("build/"));
    expect(fetched.filter((path) => !html(address).includes(`"${path}"`)), address).toEqual([]);
    const others = gameAddresses().filter((other) => other !== address);
    expect(fetched.filter((path) => others.flatMap(ownCode).includes(path))).toEqual([]);
  }
});

test("the hub fetches a game only when the player points at it, and only once", async ({ page, host }) => {
  const code = () => host.requests.filter((path) => path.endsWith(".wasm")).map((path) => `/${path.split("/").pop()}`);
  await page.goto("./", { waitUntil: "networkidle" });
  expect(code().filter((file) => !file.startsWith("/shared-")).sort()).toEqual(["/app.wasm", "/hub.wasm"]);

  const link = page.locator("a[href$='snake/']");
  await link.hover();
  await expect.poll(code).toContain("/snake.wasm");
  await link.click();
  await playable(page);
  expect(code()).toEqual([...new Set(code())]);
});

test("while the player chooses, the hub fetches the code that games have in common", async ({ page, host }) => {
  const listed = gameAddresses().flatMap((address) => html(address).match(/build\/\w+\/[\w-]+\.wasm/g) ?? []);
  const common = [...new Set(listed)].filter((path) => listed.filter((other) => other === path).length >= 3);
  expect(common.filter((path) => !html("").includes(path))).not.toEqual([]);
  await page.goto("./");
  await expect.poll(() => host.requests).toEqual(expect.arrayContaining(common));
});

for (const file of ["app.js", "app.wasm", "snake.wasm"]) {
  test(`when ${file} fails to arrive, a retry opens the game`, async ({ page, problems }) => {
    problems.allow(/Failed to (load|fetch)/);
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("snake/");
    await expect(page.getByRole("alert").filter({ hasText: "Check your connection" })).toBeInViewport();
    await page.unrouteAll();
    await page.getByRole("button", { name: "Retry" }).click();
    await playable(page);
  });
}

test("a retry opens the game when its build has left the host", async ({ page, host, problems }) => {
  problems.allow(/status of 404|Refused to apply style/);
  await page.goto("./", { waitUntil: "networkidle" });
  host.deploy("222222222222");
  await page.locator("a[href$='snake/']").click();
  await page.getByRole("button", { name: "Retry" }).click();
  await playable(page);
});

test("a browser without WebAssembly is told so, and offered no retry", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto("snake/");
  await expect(page.getByRole("alert")).toContainText("need WebAssembly");
  await expect(page.getByRole("button", { name: "Retry" })).toHaveCount(0);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the shelf's links work, and the page says what is missing", async ({ page }) => {
    await page.goto("./");
    await page.locator("a[href$='snake/']").press("Enter");
    await expect(page).toHaveTitle(/Snake/);
    await expect(page.locator(".site-failure")).toBeInViewport();
  });
});

test("a panic shows a message, and a reload that brings the game back", async ({ page, problems }) => {
  problems.allow(/unreachable|panicked/);
  await openGame(page, "snake/");
  // Or the scorecard, which comes late, could be the one to panic.
  await page.getByRole("region", { name: "Your bests" }).waitFor();
  // Leptos takes it for granted that the browser can make an element.
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (name: string) => create(name === "div" ? "not a name" : name);
  });
  await page.getByRole("link", { name: "All games" }).click();
  await expect(page.getByRole("alert")).toContainText("hit a bug");
  await expect(page.getByRole("dialog")).toContainText(/panicked at \S+\.rs:\d+:\d+:\s+\S/);
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  await expect(await playable(page)).toHaveAttribute("data-game", "snake");
});

test("the scorecard moves nothing when it comes, and play goes on without it", async ({ page, problems }) => {
  problems.allow(/Failed to (load|fetch)/);
  const places = () => Promise.all([".stage", ".actions", ".hints"].map((part) => page.locator(part).boundingBox()));
  await page.route("**/scorecard.css", (route) => route.abort());
  await openGame(page, "snake/");
  await page.waitForLoadState("networkidle");
  await expect(page.locator(".scorecard")).toBeEmpty();
  const before = await places();
  await page.unrouteAll();
  for (const key of ["Space", "p"]) await page.keyboard.press(key);
  await expect(page.getByRole("region", { name: "Your bests" })).toBeInViewport();
  expect(await places()).toEqual(before);
});

test("presses of Hint do not pile up while its code is on the way, and a failure is not final", async ({ page, problems }) => {
  problems.allow(/Failed to (load|fetch)/);
  await openGame(page, "sudoku/?seed=2");
  const hint = page.getByRole("button", { name: "Hint", exact: true });
  await page.route("**/sudoku_hints.wasm", (route) => route.abort());
  await hint.click();
  await expect(page.getByText("Hints could not be loaded")).toBeVisible();

  const release = await hold(page, "sudoku_hints.wasm");
  await hint.click({ clickCount: 3 });
  await expect(page.getByText("Still loading")).toBeVisible();
  release();
  await expect(page.getByRole("button", { name: "Why?" })).toBeVisible();
  expect(await page.locator(".notice").count()).toBe(0);
});

test("the hub keeps the keyboard's place when the app takes over, and after a game", async ({ page }) => {
  const release = await hold(page, "app.wasm");
  await page.goto("./", { waitUntil: "commit" });
  const card = page.locator("a[href='2048/']");
  await card.press("Tab");
  const next = page.locator("a[href='bubble-2048/']");
  const painted = await next.elementHandle();
  release();
  await expect.poll(() => painted?.evaluate((link) => link.isConnected)).toBe(false);
  await expect(next).toBeFocused();
  await page.keyboard.press("Enter");
  await playable(page);
  await page.goBack();
  await expect(next).toBeFocused();
});

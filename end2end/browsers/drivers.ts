// Stock Firefox and WebKit, which Playwright cannot drive, behind one small interface.
import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer, { type KeyInput } from "puppeteer-core";
import { onPath } from "../support/chromium";
import type { Seat } from "../support/seat";

export interface Driver extends Seat {
  goto(url: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Every pixel is painted in software. */
const WINDOW = { width: 640, height: 720 };

/** Runs in the page. What it gives puts the clock forward and draws the next frame at once, as Playwright's clock does. */
async function takeOverClock(): Promise<(ms: number) => void> {
  const [now, request, cancel] = [performance.now.bind(performance), requestAnimationFrame, cancelAnimationFrame];
  const waiting = new Map<number, FrameRequestCallback>();
  let skipped = 0;
  performance.now = () => now() + skipped;
  window.cancelAnimationFrame = (handle) => void (waiting.delete(handle) || cancel(handle));
  const draw = (handle: number) => {
    const callback = waiting.get(handle);
    waiting.delete(handle);
    callback?.(performance.now());
  };
  window.requestAnimationFrame = (callback) => {
    const handle = request(() => draw(handle));
    waiting.set(handle, callback);
    return handle;
  };
  // The game has asked for its next frame already.
  await new Promise(request);
  return (ms) => {
    skipped += ms;
    [...waiting.keys()].forEach(draw);
  };
}

const fastForward = (ms: number) => `(window.winding ??= (${takeOverClock})()).then((wind) => wind(${ms}))`;

/** Each is `undefined` if the machine lacks that browser. */
export const LAUNCHERS: Record<string, (() => Promise<Driver>) | undefined> = { Firefox: firefox(), WebKit: webKit() };

function firefox(): (() => Promise<Driver>) | undefined {
  const executablePath = onPath("firefox-esr", "firefox");
  if (!executablePath) return undefined;
  return async () => {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000, defaultViewport: WINDOW });
    const page = await browser.newPage();
    const named = (key: string) => (key === "Space" ? " " : key) as KeyInput;
    return {
      goto: (url) => page.goto(url),
      evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
      keyboard: {
        down: (key) => page.keyboard.down(named(key)),
        up: (key) => page.keyboard.up(named(key)),
        press: (key) => page.keyboard.press(named(key)),
      },
      mouse: page.mouse,
      clock: { fastForward: (ms) => page.evaluate(fastForward(ms)) as Promise<void> },
      close: () => browser.close(),
    };
  };
}

function miniBrowser(): string | undefined {
  const libraries = existsSync("/usr/lib") ? readdirSync("/usr/lib").map((name) => join("/usr/lib", name)) : [];
  const versions = ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"];
  return libraries.flatMap((folder) => versions.map((name) => join(folder, name, "MiniBrowser"))).find(existsSync);
}

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

const WEBDRIVER_KEYS: Record<string, string> = {
  Enter: "\uE007",
  Space: " ",
  End: "\uE010",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

function webKit(): (() => Promise<Driver>) | undefined {
  const binary = miniBrowser();
  if (!binary || !onPath("WebKitWebDriver") || !onPath("xvfb-run")) return undefined;
  return async () => {
    const port = await freePort();
    const screen = ["--auto-servernum", `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height}x24`];
    const env = { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
    const server = spawn("xvfb-run", [...screen, "WebKitWebDriver", `--port=${port}`], { env, detached: true, stdio: "ignore" });
    const stop = () => process.kill(-server.pid!);
    const call = async (method: string, path: string, body?: object) => {
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKitWebDriver, ${path}: ${value.message}`);
      return value;
    };
    try {
      for (let tries = 0; tries < 150 && !(await call("GET", "status").catch(() => false)); tries++) await sleep(200);
      const alwaysMatch = { "webkitgtk:browserOptions": { binary, args: ["--automation"] } };
      const session = `session/${(await call("POST", "session", { capabilities: { alwaysMatch } })).sessionId}`;
      const evaluate = (expression: string) =>
        call("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] });
      const act = (type: string, actions: object[]) =>
        call("POST", `${session}/actions`, { actions: [{ type, id: type, actions }] });
      const keys = (...types: string[]) => (key: string) =>
        act("key", types.map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })));
      await call("POST", `${session}/window/rect`, WINDOW);
      return {
        goto: (url) => call("POST", `${session}/url`, { url }),
        evaluate,
        keyboard: { down: keys("keyDown"), up: keys("keyUp"), press: keys("keyDown", "keyUp") },
        mouse: {
          click: (x, y) =>
            act("pointer", [
              { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
              ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
            ]),
        },
        clock: { fastForward: (ms) => evaluate(fastForward(ms)) },
        close: () => call("DELETE", session).finally(stop),
      };
    } catch (error) {
      stop();
      throw error;
    }
  };
}

// Stock Firefox and WebKit, which Playwright cannot drive, behind one small interface.
import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer, { type KeyInput } from "puppeteer-core";
import { onPath } from "../support/chromium";

export interface Driver {
  goto(url: string): Promise<unknown>;
  evaluate<T>(expression: string): Promise<T>;
  press(key: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Each is `undefined` if the machine lacks that browser. */
export const LAUNCHERS: Record<string, (() => Promise<Driver>) | undefined> = { Firefox: firefox(), WebKit: webKit() };

function firefox(): (() => Promise<Driver>) | undefined {
  const executablePath = onPath("firefox-esr", "firefox");
  if (!executablePath) return undefined;
  return async () => {
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 90_000 });
    const page = await browser.newPage();
    return {
      goto: (url) => page.goto(url),
      evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
      press: (key) => page.keyboard.press(key as KeyInput),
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
  ArrowLeft: "\uE012",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

function webKit(): (() => Promise<Driver>) | undefined {
  const binary = miniBrowser();
  if (!binary || !onPath("WebKitWebDriver") || !onPath("xvfb-run")) return undefined;
  return async () => {
    const port = await freePort();
    const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
    });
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
      return {
        goto: (url) => call("POST", `${session}/url`, { url }),
        evaluate: (expression) => call("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
        press(key) {
          const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key }));
          return call("POST", `${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
        },
        close: () => call("DELETE", session).finally(stop),
      };
    } catch (error) {
      stop();
      throw error;
    }
  };
}

import { defineConfig } from "@playwright/test";
import base from "../playwright.config";

export default defineConfig({ ...base, testMatch: "bench/gomoku.ts", workers: 1, timeout: 300_000 });

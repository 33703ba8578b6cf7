import config from "../playwright.config";

export default { ...config, testMatch: ["draw.ts", "readme.ts"], outputDir: "../test-results" };

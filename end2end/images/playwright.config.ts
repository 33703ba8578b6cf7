import config from "../playwright.config";

export default { ...config, testMatch: "draw.ts", outputDir: "../test-results" };

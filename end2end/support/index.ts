export { expect, type Locator, type Page } from "@playwright/test";
export { DIST, Problems, test } from "./fixtures";
export { chooseOption, openOptions } from "./options";
export { expectAccessible, openGame, PHONE, playable, VIEWPORTS } from "./pages";
export { serve, type Server } from "./server.js";
export { pointIn, Touch, type Direction, type Place, type Point } from "./touch";

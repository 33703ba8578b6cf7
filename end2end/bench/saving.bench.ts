// What the save every three seconds costs a frame, early in a run and after an hour of steering by mouse.
import { openGame, test } from "../support";
import { recording } from "../support/runs";
import { percentile } from "./figures";

for (const [name, inputs] of [["a new run", 1], ["a run of 700 kB", 175_000]] as const) {
  test(`saving ${name}`, async ({ page }) => {
    test.setTimeout(120_000);
    await page.addInitScript(() => {
      const [request, store] = [requestAnimationFrame, Storage.prototype.setItem];
      const frames = { saving: [] as number[], other: [] as number[] };
      let hasSaved = false;
      Storage.prototype.setItem = function (key, text) {
        hasSaved = true;
        store.call(this, key, text);
      };
      const timed = (callback: FrameRequestCallback) => (time: number) => {
        const start = performance.now();
        hasSaved = false;
        callback(time);
        frames[hasSaved ? "saving" : "other"].push(performance.now() - start);
      };
      Object.assign(window, { frames_: frames, requestAnimationFrame: (callback: FrameRequestCallback) => request(timed(callback)) });
    });
    await page.goto("settings/");
    const run = { ...recording("snake"), options: { edges: "wrap" }, moves: Array(inputs).fill("0:R").join(" ") };
    await page.evaluate((save) => localStorage.setItem("freeplay:save:snake", save), JSON.stringify(run));
    await openGame(page, "snake/");
    await page.keyboard.press("Space");
    await page.waitForTimeout(31_000);
    const { saving, other } = await page.evaluate<{ saving: number[]; other: number[] }>("frames_");
    const [median, worst] = [percentile(saving, 0.5), Math.max(...saving)].map((ms) => ms.toFixed(1));
    console.log(`${name}: a frame that saves ${median} ms, at worst ${worst}; any other ${percentile(other, 0.5).toFixed(1)}`);
  });
}

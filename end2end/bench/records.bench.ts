// How long the pages that read every record take to open, with none and with ten years of dailies
// and 200 games a month.
import { readFileSync } from "node:fs";
import { GAMES } from "../players";
import { expect, test } from "../support";
import { median } from "./figures";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const FIRST_DAY = Date.UTC(2024, 0, 1) / 86_400_000;
const DAYS = 3653;
const RUNS = 5;
/** By address: what shows only once the records have been read. */
const PAGES = { "./": ".hub .today-strip", "daily/": ".daily", "stats/": ".stats" };

/** As docs/formats.md describes it. */
function packed(numbers: number[]): string {
  const digits = (number: number): string =>
    number < 32 ? ALPHABET[number] : ALPHABET[32 + (number % 32)] + digits(Math.floor(number / 32));
  const text = numbers.map(digits).join("");
  const check = [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 262_139, 1);
  return text + [0, 6, 12].map((shift) => ALPHABET[(check >> shift) % 64]).join("");
}

function tenYears(): string {
  const fixture = JSON.parse(readFileSync(new URL("../../tests/fixtures/records.json", import.meta.url), "utf8"));
  const skipped = Array.from({ length: DAYS }, (_, day) => (day === 0 ? FIRST_DAY : 0));
  const dailies = skipped.flatMap((days, day) => [days * 16 + 1, 1000 + day, 4, 60_000 + day]);
  return JSON.stringify({ ...fixture, dailies: packed(dailies), days: packed(skipped) });
}

/** In the fixture's first mode: the games of the last six months, and the summaries of the eighteen before. */
function months(records: string): string {
  const lastDay = FIRST_DAY + DAYS - 1;
  const lastMonth = 2033 * 12 + 11;
  const games = Array.from({ length: 1200 }, (_, game) => {
    const day = lastDay - Math.floor((game * 180) / 1200);
    return [8 + 2, 1000 + game, 3_000_000, 0, day, 1200 - game];
  });
  const summaries = Array.from({ length: 18 }, (_, age) => [lastMonth - 6 - age, 0, 200, 0, 200, 2000]);
  const numbers = packed([0, games.length, ...games.flat(), summaries.length, ...summaries.flat()]);
  return JSON.stringify({ version: 1, modes: JSON.parse(records).modes.slice(0, 1), numbers });
}

for (const values of [{}, { records: tenYears(), months: months(tenYears()) }]) {
  const characters = Object.values(values).join("").length * GAMES.length;
  test(characters ? "ten years" : "no records", async ({ page }) => {
    await page.clock.setFixedTime((FIRST_DAY + DAYS - 0.5) * 86_400_000);
    await page.goto("settings/");
    for (const [family, text] of Object.entries(values)) {
      for (const { id } of GAMES) {
        await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`freeplay:${family}:${id}`, text]);
      }
    }
    for (const [address, content] of Object.entries(PAGES)) {
      const times: number[] = [];
      for (let run = 0; run < RUNS; run++) {
        await page.goto("settings/", { waitUntil: "networkidle" });
        times.push(await page.evaluate(follow, [address, content]));
      }
      console.log(`${address} with ${characters} characters: ${median(times)} ms`);
    }
    await expect(page.getByText("set aside")).toHaveCount(0);
  });
}

/** Follows a link within the app, and gives the milliseconds until `content` has been painted. */
async function follow([address, content]: string[]): Promise<number> {
  // The test's clock has replaced `performance.now`.
  const now = () => new Event("now").timeStamp;
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href: address }));
  const clicked = now();
  link.click();
  while (!document.querySelector(content)) await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done));
  return Math.round(now() - clicked);
}

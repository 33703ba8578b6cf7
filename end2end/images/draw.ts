// Draws the PNG files of site/static from the built site. `scripts/images` runs it.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test, type Page } from "../support";

const inStatic = (path: string): string => fileURLToPath(new URL(`../../site/static/${path}`, import.meta.url));

test.use({ bypassCSP: true, colorScheme: "light" });

async function openHub(page: Page, width: number, height: number): Promise<void> {
  await page.setViewportSize({ width, height });
  await page.goto("./", { waitUntil: "networkidle" });
}

test("icons", async ({ page }) => {
  const logo = readFileSync(inStatic("icons/icon.svg"), "utf8");
  // A platform that cuts its own shape gets a background, and the logo inside the safe zone.
  const icons = [
    { name: "192", size: 192, share: 1, background: "none" },
    { name: "512", size: 512, share: 1, background: "none" },
    { name: "maskable", size: 512, share: 0.62, background: "#f7f1e5" },
    { name: "apple-touch", size: 180, share: 0.76, background: "#f7f1e5" },
  ];
  for (const { name, size, share, background } of icons) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<style>
      body { display: grid; place-items: center; height: 100vh; margin: 0; background: ${background} }
      svg { width: ${size * share}px }
    </style>${logo}`);
    await page.screenshot({ path: inStatic(`icons/${name}.png`), omitBackground: true });
  }
});

test("screenshots", async ({ page }) => {
  await openHub(page, 390, 844);
  await page.screenshot({ path: inStatic("screenshots/narrow.png") });
  await openHub(page, 1440, 900);
  await page.screenshot({ path: inStatic("screenshots/wide.png") });
});

test("previews", async ({ page }) => {
  await openHub(page, 1200, 630);
  const cards = await page.locator("a.game-card").evaluateAll((links) =>
    links.map((link) => ({
      id: link.getAttribute("href")?.replace("/", ""),
      title: link.querySelector("h3")?.innerHTML,
      blurb: link.querySelector("p")?.innerHTML,
      art: `<div class="picture" data-accent="${link.dataset.accent}">${link.querySelector(".art")?.outerHTML}</div>`,
    })),
  );
  const brand = await page.locator("h1").innerHTML();
  await page.addStyleTag({ path: fileURLToPath(new URL("preview.css", import.meta.url)) });
  const draw = async (name: string | undefined, markup: string): Promise<void> => {
    await page.locator("body").evaluate((body, html) => (body.innerHTML = html), markup);
    await page.screenshot({ path: inStatic(`previews/${name}.png`) });
  };

  for (const { id, title, blurb, art } of cards) {
    await draw(id, `<div class="preview">${art}<div><h1>${title}</h1><p>${blurb}</p><h2>${brand}</h2></div></div>`);
  }
  const spread = cards.filter((_, index) => index % Math.ceil(cards.length / 7) === 0).slice(0, 6);
  const shelf = `<div class="pictures">${spread.map(({ art }) => art).join("")}</div>`;
  await draw("arcade", `<div class="preview">${shelf}<div><h1>${brand}</h1><p>Classic games, free and offline.</p></div></div>`);
});

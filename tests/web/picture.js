// Run by scripts/player-picture. It shows three games side by side, as a phone does.
import { closeBrowser, PHONE, visit } from "./browser.js";
import { build, write } from "./support.js";

const GAP = 24;
const GAMES = [
  { section: { kind: "killer", level: "medium" }, hints: 3 },
  { section: { kind: "samurai", level: "easy" }, hints: 12 },
  { section: { kind: "kropki+thermo", level: "easy" }, hints: 40 },
];

build("site", {
  product: "book",
  title: "The Herald Sudoku",
  page: "A4",
  layout: "one-up",
  sections: GAMES.map(({ section }) => ({ ...section, count: 1 })),
});
const tab = await visit(null, "empty.html");
const images = [];
for (const [index, { hints }] of GAMES.entries()) {
  await tab.open(`site/web/puzzle-${index + 1}.html`);
  await tab.page.$eval("#hint", (button, presses) => Array.from({ length: presses }, () => button.click()), hints);
  await tab.advance(95 * (index + 1));
  images.push(`<img src="data:image/png;base64,${await tab.page.screenshot({ encoding: "base64" })}">`);
}
const style = `display: flex; gap: ${GAP}px; margin: ${GAP}px; background: #d3d7de`;
write("phones.html", `<link rel="icon" href="data:,"><body style="${style}">${images.join("")}`);
await tab.open("phones.html");
await tab.page.setViewport({ width: images.length * (PHONE.width + GAP) + GAP, height: PHONE.height + 2 * GAP });
await tab.page.screenshot({ path: "docs/gallery/player.webp", quality: 85 });
await closeBrowser();

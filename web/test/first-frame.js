// The time from asking for a page to its first drawing, beside that of an empty eframe page.

import { built, launch } from "./browser.js";

const RUNS = 9;

function noteFirstDraw() {
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    globalThis.firstDraw ??= performance.now();
    return drawElements.apply(this, args);
  };
}

const browser = await launch();
const times = { "stone-game.html": [], "bare-page.html": [] };
for (let run = 0; run < RUNS; run++) {
  for (const name of Object.keys(times)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(noteFirstDraw);
    await page.goto(built(name));
    while (!(await page.evaluate(() => globalThis.firstDraw))) await page.waitForTimeout(100);
    times[name].push(await page.evaluate(() => globalThis.firstDraw));
    await page.close();
  }
}
await browser.close();
const [ours, bare] = Object.values(times).map((runs) => runs.sort((a, b) => a - b)[RUNS >> 1]);
console.log(`first frame ${ours.toFixed(0)} ms   bare eframe page ${bare.toFixed(0)} ms   ratio ${(ours / bare).toFixed(2)}`);

// Using the HTML file in real Chromium, and reading what the app paints, stores and downloads.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { built, launch, SOFTWARE_WEBGL } from "./browser.js";

export const PAGE = built("stone-game.html");
// Chromium trusts this machine's own address as it does https, so plain http is tried under another name for it.
const browser = await launch([...SOFTWARE_WEBGL, "--host-resolver-rules=MAP course.test 127.0.0.1", "--no-proxy-server"]);
after(() => browser.close());

export async function visit(context, fields = "", address = PAGE) {
  const page = await context.newPage();
  // Playwright catches file dialogs only some time after its first listener comes, and until then Chromium cancels them.
  page.on("filechooser", () => {});
  await page.goto(address + fields);
  await started(page);
  return page;
}

export async function started(page) {
  await page.locator("#page-loading").waitFor({ state: "detached" });
  await frames(page);
}

export async function frames(page) {
  for (let frame = 0; frame < 4; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page);
  }
}

/** Waits until a text that is `wanted`, or matches it, is painted. Gives the topmost, with its place. */
export async function seen(page, wanted) {
  const matches = ({ text }) => (wanted instanceof RegExp ? wanted.test(text.replaceAll("\n", " ")) : text === wanted);
  let texts;
  for (let tries = 0; tries < 200; tries++) {
    texts = JSON.parse(await page.evaluate(() => document.querySelector("canvas").paintedText()));
    if (texts.some(matches)) return texts.findLast(matches);
    await page.waitForTimeout(100);
  }
  assert.fail(`no ${wanted} in: ${texts.map(({ text }) => text.slice(0, 200)).join(" | ")}`);
}

export async function click(page, ...labels) {
  for (const label of labels) {
    const { x, y } = await seen(page, label);
    await page.mouse.move(x, y);
    await frames(page);
    await page.mouse.click(x, y);
    await frames(page);
  }
}

export async function tap(page, label) {
  const { x, y } = await seen(page, label);
  await page.touchscreen.tap(x, y);
  await frames(page);
}

/** Keeps a finger on `label` until `wanted` appears. */
export async function hold(page, label, wanted) {
  const { x, y } = await seen(page, label);
  // egui shows no tooltip to a finger that has only just tapped.
  await page.waitForTimeout(300);
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await seen(page, wanted);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await frames(page);
}

export async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
  await frames(page);
}

export async function downloaded(page, ask) {
  const [download] = await Promise.all([page.waitForEvent("download"), ask()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const saved = async (page) => (await downloaded(page, () => press(page, "Control+s"))).bytes.toString();

/** What IndexedDB holds under the paths that match. */
const items = (page, pattern) =>
  page.evaluate(async (pattern) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("stone-game"));
    const all = await result(database.transaction("items").objectStore("items").getAll());
    database.close();
    return all.filter(({ path }) => pattern.test(path)).map(({ item }) => JSON.parse(item.text));
  }, pattern);

export const sessions = (page) => items(page, /^stone-game\/sessions\/.*json$/);

export const rowOf = (session) => session.puzzles[session.current].piles.join();

async function until(page, read, isSo) {
  for (let tries = 0; tries < 200; tries++) {
    if ((await read(page)).some(isSo)) return;
    await page.waitForTimeout(100);
  }
  assert.fail(`not stored: ${JSON.stringify(await read(page)).slice(0, 2000)}`);
}

/** Waits until some stored session is so. */
export const stored = (page, isSo) => until(page, sessions, isSo);

/** Waits until the stored settings are so. */
export const settled = (page, isSo) => until(page, (page) => items(page, /^stone-game\/settings.json$/), isSo);

export async function reload(page) {
  await page.reload();
  await started(page);
}

export async function write(page, text) {
  await press(page, "Control+a");
  await paste(page, text);
}

/** Multisampling in software would take most of the tests' time. */
function drawCheaply() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false });
  };
}

/** Each also fails on a crash, and on a request for anything but the file itself. */
export function inBrowser(name, work, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en-GB", ...options });
    await context.addInitScript(drawCheaply);
    const faults = [];
    const isOwn = (url) => /^(data|blob):|^http:\/\/127\.0\.0\.1:|^http:\/\/course\.test:/.test(url) || url.startsWith("file:");
    context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    context.on("weberror", (error) => faults.push(error.error()));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    try {
      await work(context);
      for (const page of context.pages()) faults.push(...(await page.locator("[role=alert]:visible").allTextContents()));
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

// The HTML file in real Chromium, from file://. These read what the app paints, stores and downloads.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { built, launch } from "./browser.js";

const PAGE = built("stone-game.html");
const browser = await launch();
after(() => browser.close());

async function visit(context, fields = "") {
  const page = await context.newPage();
  // Playwright catches file dialogs only some time after its first listener comes, and until then Chromium cancels them.
  page.on("filechooser", () => {});
  await page.goto(PAGE + fields);
  await started(page);
  return page;
}

async function started(page) {
  await page.locator("#page-loading").waitFor({ state: "detached" });
  await frames(page);
}

async function frames(page) {
  for (let frame = 0; frame < 4; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await frames(page);
  }
}

/** Waits until a text that is `wanted`, or matches it, is painted. Gives the topmost, with its place. */
async function seen(page, wanted) {
  const matches = ({ text }) => (wanted instanceof RegExp ? wanted.test(text.replaceAll("\n", " ")) : text === wanted);
  let texts;
  for (let tries = 0; tries < 200; tries++) {
    texts = JSON.parse(await page.evaluate(async () => (await import("host")).app.paintedText()));
    if (texts.some(matches)) return texts.findLast(matches);
    await page.waitForTimeout(100);
  }
  assert.fail(`no ${wanted} in: ${texts.map(({ text }) => text.slice(0, 200)).join(" | ")}`);
}

async function click(page, ...labels) {
  for (const label of labels) {
    const { x, y } = await seen(page, label);
    await page.mouse.move(x, y);
    await frames(page);
    await page.mouse.click(x, y);
    await frames(page);
  }
}

async function tap(page, label) {
  const { x, y } = await seen(page, label);
  await page.touchscreen.tap(x, y);
  await frames(page);
}

/** Keeps a finger on `label` until `wanted` appears. */
async function hold(page, label, wanted) {
  const { x, y } = await seen(page, label);
  // egui shows no tooltip to a finger that has only just tapped.
  await page.waitForTimeout(300);
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await seen(page, wanted);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await frames(page);
}

async function paste(page, text) {
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
  await frames(page);
}

async function downloaded(page, ask) {
  const [download] = await Promise.all([page.waitForEvent("download"), ask()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const saved = async (page) => (await downloaded(page, () => press(page, "Control+s"))).bytes.toString();

const sessions = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([path]) => /sessions\/.*json$/.test(path))
      .map(([, item]) => JSON.parse(item.slice(item.indexOf("\n")))),
  );

const rowOf = (session) => session.puzzles[session.current].piles.join();

/** Waits until some stored session is so. */
async function stored(page, isSo) {
  for (let tries = 0; tries < 200; tries++) {
    if ((await sessions(page)).some(isSo)) return;
    await page.waitForTimeout(100);
  }
  assert.fail(`not stored: ${JSON.stringify(await sessions(page)).slice(0, 2000)}`);
}

/** As another page of the same site might. It leaves room for `spare` characters. */
const fillStorage = (page, spare = 0) =>
  page.evaluate((spare) => {
    let length = 0;
    for (let more = 1 << 23; more >= 1; more >>= 1) {
      try {
        localStorage.setItem("filler", "x".repeat(length + more));
        length += more;
      } catch {
        // Too much.
      }
    }
    localStorage.setItem("filler", "x".repeat(length - spare));
  }, spare);

const emptyFiller = (page) => page.evaluate(() => localStorage.removeItem("filler"));

/** Multisampling in software would take most of the tests' time. */
function drawCheaply() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, antialias: false });
  };
}

/** Each also fails on a crash, and on a request for anything but the file itself. */
function inBrowser(name, work, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en-GB", ...options });
    await context.addInitScript(drawCheaply);
    const faults = [];
    context.on("request", (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(PAGE) || faults.push(request.url()));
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

test("it is at most 10 MB", () => assert.ok(statSync(new URL(PAGE)).size <= 10e6));

inBrowser("a pasted row and its step outlast a reload, and are downloaded", async (context) => {
  const page = await visit(context);
  await paste(page, "Input: piles = [5,3,4,5]");
  await press(page, "ArrowRight", "ArrowRight");
  await page.reload();
  await started(page);
  await press(page, "ArrowRight");
  await stored(page, (session) => rowOf(session) === "5,3,4,5" && session.step === 3);
  assert.match(await saved(page), /piles = \[5, 3, 4, 5\]/);
  await frames(page);
  assert.equal(await page.title(), "untitled.stones – Stone Game");
});

inBrowser("a file is opened or dropped, and saved twice", async (context) => {
  const page = await visit(context);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Control+o")]);
  const buffer = Buffer.from("format = 1\n# mine\n[[puzzle]]\npiles = [9, 8]\n");
  await chooser.setFiles({ name: "第 1 课.stones", mimeType: "text/plain", buffer });
  await stored(page, (session) => rowOf(session) === "9,8");
  for (const row of ["[7, 6]", "[5, 4]"]) {
    await paste(page, row);
    const text = await saved(page);
    assert.ok(text.includes("# mine") && text.includes(row), text);
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["4;1;2;10"], "row.csv"));
    document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await stored(page, (session) => rowOf(session) === "4,1,2,10");
});

inBrowser("a picture and homework are downloaded, and the page goes on drawing meanwhile", async (context) => {
  const page = await visit(context);
  await click(page, "File", /^Export/);
  const picture = await downloaded(page, () => press(page, "Enter"));
  assert.equal(picture.bytes.subarray(1, 4).toString(), "PNG");

  await click(page, "File", /^Homework/);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Enter")]);
  const names = Array.from({ length: 60 }, (_, index) => `Student ${(370 + index).toString(36).replace(/\d/g, (digit) => "ABCDEFGHIJ"[digit])}`);
  await chooser.setFiles({ name: "class.txt", mimeType: "text/plain", buffer: Buffer.from(names.join("\n")) });
  await seen(page, /^60 names/);
  await frames(page);
  await page.evaluate(() => {
    // The work pauses by waiting for a message.
    const { postMessage } = MessagePort.prototype;
    globalThis.pauses = 0;
    MessagePort.prototype.postMessage = function (message) {
      globalThis.pauses++;
      postMessage.call(this, message);
    };
  });
  const homework = await downloaded(page, () => press(page, "Enter"));
  assert.equal(homework.name, "homework-stones.zip");
  for (const text of ["sheets.pdf", "quiz.gift", names[59]]) assert.ok(homework.bytes.includes(text), text);
  assert.ok((await page.evaluate(() => globalThis.pauses)) > 0);
});

inBrowser("a recurrence is judged", async (context) => {
  const page = await visit(context, "#problem=merge&row=3,2,2,3");
  await click(page, "Write");
  await press(page, "Control+a");
  await paste(page, "f[i][i] = 0\nf[l][r] = min(f[l+1][r], f[l][r-1]) + sum(l, r)");
  await click(page, "Show it in the table");
  await stored(page, (session) => rowOf(session) === "1,1,1,1");
});

inBrowser("a link opens its row, replaces no work, and is left behind once the user goes on", async (context) => {
  const own = await visit(context);
  await paste(own, "21 22");
  await stored(own, (session) => rowOf(session) === "21,22");
  await Promise.all([own.waitForEvent("load"), own.goto(`${PAGE}#problem=merge&row=3,2,2,3&step=6`)]);
  await started(own);
  await press(own, "ArrowRight");
  await stored(own, (session) => rowOf(session) === "3,2,2,3" && session.step === 7);
  await stored(own, (session) => rowOf(session) === "21,22");
  assert.equal(own.url(), PAGE);
});

inBrowser("two tabs each keep their own work", async (context) => {
  const tabs = [];
  for (const row of ["11 12", "13 14"]) {
    const page = await visit(context);
    await paste(page, row);
    await stored(page, (session) => rowOf(session) === row.replace(" ", ","));
    tabs.push(page);
  }
  await tabs[1].close();
  await tabs[0].reload();
  await started(tabs[0]);
  const text = await saved(tabs[0]);
  assert.ok(text.includes("[11, 12]") && !text.includes("[13, 14]"), text);
  assert.match(await saved(await visit(context)), /\[13, 14\]/);
});

inBrowser("32 bits deal the same puzzles", async (context) => {
  const pinned = readFileSync(new URL("../../tests/data/riddles.txt", import.meta.url), "utf8");
  const page = await visit(context);
  for (const name of ["2026-12-28", "ring3-1", "stones5-2"]) {
    const row = JSON.parse(pinned.match(new RegExp(`^${name} \\w+ (\\[.*\\])`, "m"))[1]).join();
    await paste(page, `SG-${name}`);
    await stored(page, (session) => rowOf(session) === row);
  }
});

inBrowser("sums past 32 bits are right, in a table and in a row of 100,000", async (context) => {
  const page = await visit(context, `#problem=merge&row=${Array(64).fill(4e9)}`);
  await press(page, "End");
  // Each pile is in six joins.
  await seen(page, new RegExp(`The least cost is ${6 * 64 * 4e9}\\.`));

  // The first player can have every large pile, and no more than half of the piles.
  const stones = await visit(context);
  await paste(stones, `[${Array(50_000).fill("4000000000,7")}]`);
  await seen(stones, `The first player wins, ${50_000 * 4e9} to ${50_000 * 7}.`);
});

inBrowser("a bad link is explained, over the stored work", async (context) => {
  const page = await visit(context);
  await paste(page, "21 22");
  await Promise.all([page.waitForEvent("load"), page.goto(`${PAGE}#problem=nim`)]);
  await started(page);
  await seen(page, /cannot be “nim”\. It must be one of stones, merge, /);
  await seen(page, "[21, 22]");
});

inBrowser(
  "a finger reads a tooltip, plays, and finds its way in a lesson",
  async (context) => {
    const page = await visit(context);
    await tap(page, "Strategies");
    await hold(page, "Four ahead", /over the next four moves/);
    await tap(page, "Game");
    const key = await seen(page, "A");
    await page.touchscreen.tap(key.x, key.y - 40);
    await stored(page, (session) => session.puzzles[0].moves.startsWith("L"));
    for (const label of ["Lesson", "Next"]) await tap(page, label);
    await seen(page, "Take an end");
  },
  { hasTouch: true, viewport: { width: 1024, height: 768 } },
);

inBrowser("the work of a tab that was killed comes back", async (context) => {
  const page = await visit(context);
  await paste(page, "21 22");
  await stored(page, (session) => rowOf(session) === "21,22");
  await Promise.all([page.waitForEvent("crash"), page.goto("chrome://kill").catch(() => {})]);
  await page.close();
  await seen(await visit(context), "[21, 22]");
});

inBrowser("a full storage is reported, and work stored once there is room is still this tab's alone", async (context) => {
  const page = await visit(context);
  await fillStorage(page);
  await paste(page, "21 22");
  await seen(page, /The browser's storage is full, so your work will be lost when the tab closes/);
  await emptyFiller(page);
  await paste(page, "23 24");
  await stored(page, (session) => rowOf(session) === "23,24");
  await seen(await visit(context), "[2, 1, 5, 3]");
});

inBrowser("a reload needs no room for a second copy of the work", async (context) => {
  const page = await visit(context);
  await paste(page, `[${Array(100).fill(4e9)}]`);
  await stored(page, (session) => rowOf(session).length > 1000);
  await fillStorage(page, 600);
  await page.reload();
  await started(page);
  await press(page, "ArrowRight");
  await stored(page, (session) => rowOf(session).length > 1000 && session.step === 1);
  assert.equal((await sessions(page)).length, 1);
});

inBrowser("with no storage it says so, still works, and asks before work is lost", async (context) => {
  await context.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  );
  const page = await visit(context);
  await seen(page, /^The browser allows this page no storage, so your work will be lost when the tab closes/);
  // A browser lets a page ask only once it has been clicked.
  await click(page, "Explore");
  await paste(page, "21 22");
  const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await dialog.dismiss();
  assert.match(await saved(page), /\[21, 22\]/);
});

test("with no WebGL it says so", async () => {
  const without = await launch(["--disable-3d-apis"]);
  try {
    const page = await without.newPage();
    await page.goto(PAGE);
    await page.getByText("Stone Game needs WebGL").waitFor();
  } finally {
    await without.close();
  }
});

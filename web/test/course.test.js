// The HTML file on a course site: behind its security policy, in its frames, and on plain http.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";
import { click, frames, inBrowser, PAGE, paste, rowOf, seen, started, stored, visit } from "./user.js";

const POLICIES = {
  "/canvas": "default-src 'self' 'unsafe-eval' 'unsafe-inline' blob: data:; script-src 'self' 'unsafe-eval' 'unsafe-inline'",
  "/strict": "script-src 'self'",
};

const app = readFileSync(new URL(PAGE));
const server = createServer(({ url }, response) => {
  response.setHeader("Content-Type", "text/html");
  if (url in POLICIES) response.setHeader("Content-Security-Policy", POLICIES[url]);
  const frame = `<body style="margin: 0"><iframe src="${trusted}/app" style="border: 0; width: 100vw; height: 99vh"></iframe>`;
  response.end(url === "/framed" ? frame : url === "/field" ? "<textarea autofocus></textarea>" : app);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
after(() => server.close());
const trusted = `http://127.0.0.1:${server.address().port}`;
const plain = `http://course.test:${server.address().port}`;

/** What Ctrl+V gives on another page. */
async function clipboard(context) {
  const page = await context.newPage();
  await page.goto(`${trusted}/field`);
  await page.locator("textarea").press("Control+v");
  return page.locator("textarea").inputValue();
}

inBrowser("it starts under a policy like Canvas's", async (context) => {
  await seen(await visit(context, "", `${trusted}/canvas`), "[2, 1, 5, 3]");
});

inBrowser("where no script may run, it says so", async (context) => {
  context.removeAllListeners("console");
  const page = await context.newPage();
  await page.goto(`${trusted}/strict`);
  assert.match(await page.evaluate(() => document.elementFromPoint(640, 360).closest("section").textContent), /cannot start here/);
  await page.close();
});

inBrowser("on plain http text is copied, and a picture is said not to be", async (context) => {
  const page = await visit(context, "?token=secret", `${plain}/app`);
  await click(page, "Edit", "Copy the table as a picture");
  await seen(page, /^Nothing was copied/);
  await click(page, "Edit", "Copy a link to this");
  await seen(page, /^Copied\./);
  assert.equal(await clipboard(context), `${plain}/app#problem=stones&row=2,1,5,3`);
});

inBrowser("in a frame from another site, what is said to be copied is", async (context) => {
  context.removeAllListeners("console");
  const page = await context.newPage();
  await page.goto(`${plain}/framed`);
  const frame = Object.assign(page.frames()[1], { mouse: page.mouse });
  await started(frame);
  await click(frame, "Edit", "Copy the row");
  await seen(frame, "Copied.");
  assert.equal(await clipboard(context), "[2, 1, 5, 3]");
});

inBrowser("on plain http, where there are no locks, two tabs each keep their own work", async (context) => {
  const one = await visit(context, "", `${plain}/app`);
  await paste(one, "11 12");
  await stored(one, (session) => rowOf(session) === "11,12");
  const other = await visit(context, "", `${plain}/app`);
  await paste(other, "13 14");
  await stored(other, (session) => rowOf(session) === "13,14");
  await frames(one);
  await stored(one, (session) => rowOf(session) === "11,12");
});

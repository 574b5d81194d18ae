// Unpacks the app, starts it, and passes on what happens to the page.

import * as host from "host";
import init, { Page } from "wasm";

/** The module is gzipped, and then in base64. */
function unpack() {
  const element = document.getElementById("wasm");
  const base64 = element?.textContent ?? "";
  element?.remove();
  const packed = Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * Whether it is one of the app's keys that the browser would also act on. Remotes send F5, and Ctrl+R still reloads.
 * @param {KeyboardEvent} event
 */
function isClaimed({ key, ctrlKey, metaKey }) {
  const isFullScreenOnMac = ctrlKey && metaKey && key === "f";
  return isFullScreenOnMac || (ctrlKey || metaKey ? ["e", "y", "+", "=", "-", "0"] : ["F1", "F5", "F11"]).includes(key);
}

/** @param {Page} page */
function listen(page) {
  const first = { capture: true };
  addEventListener("keydown", (event) => isClaimed(event) && event.preventDefault(), first);
  // eframe would pass on a dropped file's name without its bytes.
  addEventListener(
    "drop",
    async (event) => {
      event.preventDefault();
      event.stopPropagation();
      const file = event.dataTransfer?.files[0];
      if (file) page.drop_file(file.name, await host.bytesOf(file, Page.most_bytes()));
    },
    first,
  );
  addEventListener("focus", () => host.freeLocksOfLostTabs().then(() => page.list_recoverable()));

  // A tablet may discard a hidden tab with no further word.
  document.addEventListener("visibilitychange", () => document.hidden && page.store());
  addEventListener("beforeunload", (event) => page.store() || event.preventDefault());
  addEventListener("pagehide", () => {
    page.store();
    host.freeOwnLocks();
  });
  // A page that comes back from the history has given up its locks, and a link is opened only at the start.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("hashchange", () => location.reload());
}

async function start() {
  const [wasm] = await Promise.all([
    init({ module_or_path: unpack() }),
    host.announceTab().then(host.freeLocksOfLostTabs),
  ]);
  host.app.runQueuedWork = wasm.run_queued_work;
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  try {
    const page = await Page.start(canvas, location.href);
    host.app.paste = (text) => page.paste(text);
    host.app.paintedText = () => page.painted_text();
    listen(page);
    // eframe takes typing through this field. A tablet's keyboard must not correct code as if it were prose.
    const field = document.querySelector("input");
    field?.setAttribute("autocorrect", "off");
    field?.setAttribute("spellcheck", "false");
    document.getElementById("page-loading")?.remove();
    canvas.focus();
  } catch (error) {
    host.showMessage("page-no-webgl", error);
  }
}

start().catch((error) => host.showMessage("page-cannot-start", error));

// Unpacks the app, starts it, and passes on what happens to the page.

import * as host from "host";
import * as locks from "locks";
import * as storage from "storage";
import * as bindings from "wasm";

const { default: init, Page } = bindings;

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

/** @param {bindings.Page} page */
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
  addEventListener("focus", storage.exchangeSoon);

  // A tablet may discard a hidden tab with no further word.
  document.addEventListener("visibilitychange", () => document.hidden && storage.storeAtOnce(() => page.leave()));
  addEventListener("beforeunload", (event) => {
    if (!storage.storeAtOnce(() => page.store()) && page.has_unsaved_work()) event.preventDefault();
  });
  addEventListener("pagehide", () => {
    storage.storeAtOnce(() => page.leave());
    locks.freeAll();
  });
  // A page that comes back from the history has given up its locks, and a link is opened only at the start.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("hashchange", () => location.reload());
}

async function start() {
  const [wasm] = await Promise.all([init({ module_or_path: unpack() }), storage.load()]);
  // At a reload, the page that went has freed its locks by now.
  await locks.refresh();
  host.app.runQueuedWork = wasm.run_queued_work;
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  try {
    const page = await Page.start(canvas, location.href);
    host.app.paste = (text) => page.paste(text);
    // A canvas has no text for the tests to read.
    Object.assign(canvas, { paintedText: () => page.painted_text() });
    storage.listeners.onTurn = () => page.take_turn();
    storage.listeners.onExchanged = () => page.follow_store();
    storage.exchangeSoon();
    listen(page);
    // eframe takes typing through this field. A tablet's keyboard must not correct code as if it were prose.
    const field = document.querySelector("input:not([type=file])");
    field?.setAttribute("autocorrect", "off");
    field?.setAttribute("spellcheck", "false");
    document.getElementById("page-loading")?.remove();
    canvas.focus();
  } catch (error) {
    host.showMessage("page-no-webgl", error);
  }
}

start().catch((error) => host.showMessage("page-cannot-start", error));

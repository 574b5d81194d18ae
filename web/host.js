// What the app needs of the browser, apart from storage. src/shell/browser/host.rs and src/task/turns.rs import it.

/** What the page gives the host once the app has started. */
export const app = {
  runQueuedWork: () => {},
  /** @type {(text: string | undefined) => void} */
  paste: () => {},
};

// Long work. Where the browser can set a WebAssembly call aside, the work takes turns with the page.

const canPause = "Suspending" in WebAssembly;
let work = Promise.resolve();

export const milliseconds = () => performance.now();

/** Unlike a timer, a message is neither delayed nor slowed in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

export const pause = canPause ? new WebAssembly.Suspending(nextTask) : () => {};

export function runWorkSoon() {
  // The wait lets a frame show the progress box first.
  const afterAFrame = () => new Promise((resolve) => setTimeout(resolve, canPause ? 0 : 50));
  const run = () => (canPause ? WebAssembly.promising(app.runQueuedWork) : app.runQueuedWork)();
  work = work.then(afterAFrame).then(run).catch(showCrash);
}

// Files.

/**
 * Gives `undefined` for what cannot be read, such as a folder.
 * @param {File} file
 * @param {number} mostBytes
 */
export function bytesOf(file, mostBytes) {
  const read = file.slice(0, mostBytes).arrayBuffer();
  return read.then((buffer) => new Uint8Array(buffer)).catch(() => undefined);
}

/**
 * @param {number} mostBytes
 * @param {(name?: string, bytes?: Uint8Array) => void} then is given no name if the user cancels
 */
export function chooseFile(mostBytes, then) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // An iPad may ignore one that is not in the document.
  document.body.append(input);
  input.oncancel = input.onchange = async () => {
    const file = input.files?.[0];
    input.remove();
    then(file?.name, file && (await bytesOf(file, mostBytes)));
  };
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  // With no type, some browsers add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The page.

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

export function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  // A page in a frame may not be allowed to.
  change?.catch(() => {});
}

export function requestPaste() {
  const read = async () => navigator.clipboard.readText();
  read().then(app.paste, () => app.paste(undefined));
}

/**
 * Plain http and a frame from another site have no clipboard to write to, but may still copy just after a click.
 * @param {string} text
 * @param {(succeeded: boolean) => void} then
 */
export function copyText(text, then) {
  const write = async () => navigator.clipboard.writeText(text).then(() => true);
  write().catch(() => copyAsSelection(text)).then(then);
}

/** @param {string} text */
function copyAsSelection(text) {
  let isCopied = false;
  const supply = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    isCopied = event.clipboardData !== null;
    event.preventDefault();
    // eframe would take it for Ctrl+C.
    event.stopPropagation();
  };
  addEventListener("copy", supply, { capture: true });
  const isAllowed = document.execCommand("copy");
  removeEventListener("copy", supply, { capture: true });
  return isAllowed && isCopied;
}

/**
 * @param {Uint8Array<ArrayBuffer> | undefined} png
 * @param {(succeeded: boolean) => void} then
 */
export function copyPicture(png, then) {
  if (!png) return then(false);
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([png], { type: "image/png" }) })]);
  write().then(() => then(true), () => then(false));
}

/** @param {string} address */
export function setAddress(address) {
  try {
    history.replaceState(null, "", address);
  } catch {
    // A sandboxed frame may refuse. A reload then opens the link again, and the work can be recovered.
  }
}

/**
 * Shows one of the page's messages in the app's place, unless another is there already.
 * @param {string} id
 * @param {unknown} detail
 */
export function showMessage(id, detail) {
  const message = document.getElementById(id);
  if (message && !document.querySelector("[role=alert]:not([hidden])")) {
    message.hidden = false;
    message.querySelector("pre")?.append(String(detail));
  }
}

/** @param {unknown} detail */
export function showCrash(detail) {
  showMessage("page-crashed", detail);
}

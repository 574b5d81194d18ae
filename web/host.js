// What the app needs of the browser. src/shell/browser/host.rs and src/task/turns.rs import it.

/** What the page gives the host once the app has started. */
export const app = {
  runQueuedWork: () => {},
  /** @type {(text: string | undefined) => void} */
  paste: () => {},
  /** @type {() => string | undefined} */
  paintedText: () => undefined,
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
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.oncancel = () => then();
  input.onchange = async () => {
    const file = input.files?.[0];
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

/** @param {string} address is the page's, with no link in it */
export function forgetLink(address) {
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

// Storage. Each of these throws where the page is allowed none.

/** @param {string} path */
export const readItem = (path) => localStorage.getItem(path) ?? undefined;

/** @param {string} path */
export const removeItem = (path) => localStorage.removeItem(path);

export const itemPaths = () => Object.keys(localStorage);

/**
 * Returns whether there was room.
 * @param {string} path
 * @param {string} text
 */
export const writeItem = (path, text) => writeOwedLocks() && (put(path, text) || putInPlaceOfClaimed(path, text));

/**
 * Sessions that a tab has taken in, as at a reload, go once its own is written. With no room for both, they go first.
 * @param {string} path
 * @param {string} text
 */
function putInPlaceOfClaimed(path, text) {
  const held = locksOf((holder) => holder === tab).map((lock) => lock.replace(/lock$/, "json"));
  if (!held.includes(path)) return false;
  const claimed = Object.entries(localStorage).filter(([other]) => other !== path && held.includes(other));
  claimed.forEach(([other]) => removeItem(other));
  if (put(path, text)) return true;
  claimed.forEach(([other, earlier]) => put(other, earlier));
  return false;
}

/**
 * @param {string} path
 * @param {string} text
 */
function put(path, text) {
  try {
    localStorage.setItem(path, text);
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") return false;
    throw error;
  }
}

// A lock is an item that names its tab. Each tab also holds a Web Lock of that name, which ends however the tab does.

const tab = `stone-game-tab-${Math.random()}`;
const EARLIER_NAME = "stone-game-tab";

/**
 * Those that a full storage had no room for. Nothing is written before they are, or another tab could take this one's work.
 * @type {Set<string>}
 */
const owedLocks = new Set();

function writeOwedLocks() {
  for (const path of owedLocks) {
    if (readItem(path) !== undefined || put(path, tab)) owedLocks.delete(path);
  }
  return owedLocks.size === 0;
}

/**
 * A full storage does not refuse it, since stored work must still open.
 * @param {string} path
 */
export function takeLock(path) {
  if (readItem(path) !== undefined) return false;
  if (!put(path, tab)) owedLocks.add(path);
  return true;
}

/** @param {string} path */
export function freeLock(path) {
  owedLocks.delete(path);
  if (readItem(path) === tab) removeItem(path);
}

/** @param {(holder: string) => boolean} isWanted */
function locksOf(isWanted) {
  const locks = itemPaths().filter((path) => path.startsWith("stone-game/") && path.endsWith(".lock"));
  return locks.filter((path) => isWanted(readItem(path) ?? ""));
}

/** @param {(holder: string) => boolean} isGone */
function freeLocks(isGone) {
  locksOf(isGone).forEach(removeItem);
}

export async function announceTab() {
  const hold = (/** @type {(value?: unknown) => void} */ held) =>
    navigator.locks.request(tab, () => new Promise(() => held())).catch(held);
  if (navigator.locks) await new Promise(hold);
}

export async function freeLocksOfLostTabs() {
  try {
    const { held = [] } = await navigator.locks.query();
    freeLocks((holder) => held.every((lock) => lock.name !== holder));
  } catch {
    // With no Web Locks, as on plain http, a tab that was discarded frees its own when it comes back.
    freeEarlierLocks();
  }
}

function freeEarlierLocks() {
  try {
    const earlier = sessionStorage.getItem(EARLIER_NAME);
    sessionStorage.setItem(EARLIER_NAME, tab);
    freeLocks((holder) => holder === earlier && holder !== tab);
  } catch {
    // With no storage there are none.
  }
}

export function freeOwnLocks() {
  try {
    freeLocks((holder) => holder === tab);
  } catch {
    // With no storage there are none.
  }
}

// Stored state: texts by their paths, in IndexedDB. Local storage will not do, since Moodle clears it at each login.
//
// The app cannot wait for IndexedDB, so it reads and writes this tab's copy. An exchange then brings the copy and the
// database together in one transaction, and lets the app add to the settings while no other tab can. A closing tab has no
// time for that, so it leaves its last changes in local storage, as a journal that the next exchange of any tab takes in.

import * as locks from "locks";

/**
 * @typedef {object} Item
 * @property {string} [text] is missing where the item is to be removed.
 * @property {number} changed is the time of the change.
 * @property {number[]} versions names this version of the item, and then those that it was made from.
 * @typedef {Map<string, Item>} Items
 */

const NAME = "stone-game";
const JOURNAL = "stone-game-journal-";
/** The first release kept each item in local storage, under its path. */
const EARLIER_PREFIX = "stone-game/";
const MOST_VERSIONS = 100;

export const listeners = {
  /** It is called while this tab alone can change the settings. */
  onTurn: () => {},
  /** It is called once an exchange is over, whether or not it worked. */
  onExchanged: () => {},
};

const ownJournal = JOURNAL + Math.random();
const otherTabs = new BroadcastChannel(NAME);
otherTabs.onmessage = exchangeSoon;

/**
 * This tab's copy: what the database held at the last exchange, with the unwritten changes.
 * @type {Items}
 */
let items = new Map();
/** @type {Items} */
let lastStored = new Map();
/** @type {Items} */
let unwritten = new Map();
/** @type {IDBDatabase | undefined} */
let database;
/** @type {unknown} */
let failure;
let hasTurn = false;
let exchanges = Promise.resolve();
let isExchangeDue = false;

// What the app calls.

/** @param {string} path */
export const readItem = (path) => items.get(path)?.text;

/** @param {string} path */
export const itemChanged = (path) => items.get(path)?.changed;

export const itemPaths = () => [...items.keys()];

/**
 * With no text, it removes the item.
 * @param {string} path
 * @param {string} [text]
 */
export function writeItem(path, text) {
  const earlier = items.get(path)?.versions ?? [];
  if (text === undefined && earlier.length === 0) return;
  apply(path, { text, changed: Date.now(), versions: [Math.random(), ...earlier].slice(0, MOST_VERSIONS) });
  if (!hasTurn) exchangeSoon();
}

/** If it is not this tab's turn at the settings, that soon comes. */
export function askForTurn() {
  if (!hasTurn) exchangeSoon();
  return hasTurn;
}

/** Whether storage is full, if storing has failed. Otherwise it gives `undefined`. */
export const failedForRoom = () =>
  failure === undefined ? undefined : failure instanceof DOMException && failure.name === "QuotaExceededError";

// What the page calls.

/** Reads what is stored, before the app starts. */
export async function load() {
  exchangeSoon();
  await exchanges;
}

export function exchangeSoon() {
  if (isExchangeDue) return;
  isExchangeDue = true;
  exchanges = exchanges.then(exchange).catch(reportError);
}

/**
 * For when the tab may be gone at any moment. Returns whether all that `store` wrote will outlast it.
 * @param {() => void} store
 */
export function storeAtOnce(store) {
  takeTurn(store);
  exchangeSoon();
  return unwritten.size === 0 || (writeJournal() && failure === undefined);
}

// Exchanges.

/**
 * @param {string} path
 * @param {Item} item
 */
function apply(path, item) {
  unwritten.set(path, item);
  setIn(items, path, item);
}

/**
 * @param {Items} all
 * @param {string} path
 * @param {Item} item
 */
function setIn(all, path, item) {
  if (item.text === undefined) all.delete(path);
  else all.set(path, item);
}

/**
 * Applies a change that was made with no sight of the database. It never replaces a version that it did not know: both
 * stay, and the app absorbs the second settings or offers the second session.
 * @param {string} path
 * @param {Item} item
 */
function admit(path, item) {
  const known = items.get(path);
  if (!known || item.versions.slice(1).includes(known.versions[0])) {
    apply(path, item);
  } else if (!known.versions.includes(item.versions[0]) && item.text !== undefined && item.text !== known.text) {
    apply(path.replace(/(\.json)?$/, `-other-${item.changed}$1`), item);
  }
}

/** @param {() => void} work */
function takeTurn(work) {
  hasTurn = true;
  try {
    work();
  } finally {
    hasTurn = false;
  }
}

/**
 * Makes this tab's copy anew, from what is stored and all that is waiting to be. Returns the journals that it took in.
 * @param {Items} stored
 */
function catchUp(stored) {
  const own = unwritten;
  const journals = localItems(JOURNAL).filter(([key]) => key !== ownJournal);
  lastStored = stored;
  items = new Map(stored);
  unwritten = new Map();
  for (const [path, item] of [...journals.flatMap(([, journal]) => entriesOf(journal)), ...own]) admit(path, item);
  takeOverEarlierItems();
  takeTurn(listeners.onTurn);
  return journals;
}

async function exchange() {
  await locks.refresh();
  isExchangeDue = false;
  /** @type {[string, string][] | undefined} */
  let journals;
  /** @type {Items} */
  let written = new Map();
  try {
    await transact((stored) => {
      journals = catchUp(stored);
      return (written = new Map(unwritten));
    });
    for (const [path, item] of written) {
      setIn(lastStored, path, item);
      if (unwritten.get(path) === item) unwritten.delete(path);
    }
    if (written.size > 0) otherTabs.postMessage(null);
    if (unwritten.size === 0) forgetJournals(localItems(ownJournal));
    failure = undefined;
  } catch (error) {
    // The journal keeps the work until the database can take it, or until a login clears it.
    journals ??= catchUp(lastStored);
    failure = error;
  }
  if (failure === undefined || writeJournal()) forgetJournals(journals ?? []);
  listeners.onExchanged();
}

/**
 * Gives `work` all the items and writes those that it returns, while no other tab can do either.
 * @param {(stored: Items) => Items} work
 */
async function transact(work) {
  database ??= await open();
  const transaction = database.transaction("items", "readwrite");
  const store = transaction.objectStore("items");
  const all = store.getAll();
  all.onsuccess = () => {
    for (const [path, item] of work(new Map(all.result.map(({ path, item }) => [path, item])))) {
      if (item.text === undefined) store.delete(path);
      else store.put({ path, item });
    }
  };
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("items", { keyPath: "path" });
  return new Promise((resolve, reject) => {
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const opened = request.result;
      opened.onclose = opened.onversionchange = () => {
        opened.close();
        database = undefined;
      };
      resolve(opened);
    };
  });
}

// Local storage, which throws where the page is allowed none.

/**
 * @param {string} prefix
 * @returns {[string, string][]}
 */
function localItems(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => [key, localStorage.getItem(key) ?? ""]);
  } catch {
    return [];
  }
}

/** Returns whether it could. */
function writeJournal() {
  try {
    localStorage.setItem(ownJournal, JSON.stringify([...unwritten]));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} journal
 * @returns {[string, Item][]}
 */
function entriesOf(journal) {
  try {
    return JSON.parse(journal);
  } catch {
    return [];
  }
}

/** @param {[string, string][]} journals are left if their tabs have added to them since. */
function forgetJournals(journals) {
  for (const [key, journal] of journals) if (localStorage.getItem(key) === journal) localStorage.removeItem(key);
}

/**
 * Each is the time of its change, a line break, and its text. They stay where they are, since a course may still have the
 * earlier release on another page, and each version of one is taken over once.
 */
function takeOverEarlierItems() {
  for (const [path, earlier] of localItems(EARLIER_PREFIX).filter(([path]) => path.endsWith(".json"))) {
    const time = earlier.slice(0, Math.max(earlier.indexOf("\n"), 0));
    if (readItem(`taken-over/${path}`) === time) continue;
    takeTurn(() => writeItem(`taken-over/${path}`, time));
    admit(path, { text: earlier.slice(time.length), changed: Number(time) || 0, versions: [Number(time) || 0] });
  }
}

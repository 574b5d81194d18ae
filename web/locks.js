// The locks on sessions. They are Web Locks, which end however a tab does.
//
// Plain http has none. There every lock is free, so a second tab goes on from a copy of the first one's work.

/** @type {Map<string, () => void>} */
const own = new Map();
/** @type {Set<string | undefined>} */
let others = new Set();

/** The app cannot wait for an answer, so it goes by what the other tabs held when this was last called. */
export async function refresh() {
  const ownBefore = [...own.keys()];
  const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
  const isOwn = (/** @type {string | undefined} */ name) => ownBefore.includes(name ?? "") || own.has(name ?? "");
  others = new Set(held.map(({ name }) => name).filter((name) => !isOwn(name)));
}

/**
 * Returns whether it was free.
 * @param {string} path
 */
export function takeLock(path) {
  if (others.has(path) || own.has(path)) return false;
  const freed = new Promise((resolve) => own.set(path, () => resolve(undefined)));
  // The app also takes a lock only to see whether it is free, and other tabs need not hear of that.
  queueMicrotask(() => own.has(path) && navigator.locks?.request(path, () => freed).catch(() => {}));
  return true;
}

/** @param {string} path */
export function freeLock(path) {
  own.get(path)?.();
  own.delete(path);
}

export function freeAll() {
  [...own.keys()].forEach(freeLock);
}

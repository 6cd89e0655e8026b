// Access to localStorage, which is shared with other sites on the origin and may be full or blocked.
// Python decides what is stored; this module applies its writes atomically.
const KEY_PREFIX = "euchre:";
const OWNER_KEY = "tab";
const LAST_SCREEN_KEY = "v2:screen";
const PROBE_KEY = "v2:probe";
const MAX_PROBE_SIZE = 1 << 24; // characters
const tabId = Math.random().toFixed(12);

/**
 * The owner's id read back by `claimOwnership`; another tab's if that write failed.
 * @type {string | null | undefined}
 */
let ownerAtClaim;

/**
 * Returns the result of `action`, or undefined if it throws.
 * @template T @param {() => T} action @returns {T | undefined} undefined if `action` throws
 */
function tryStorageAction(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * Returns the game's localStorage item `key`, or null if it is absent or storage is unavailable.
 * @param {string} key
 */
const readItem = (key) => tryStorageAction(() => localStorage.getItem(KEY_PREFIX + key)) ?? null;

/**
 * Sets the game's localStorage item `key`, or removes it if `text` is null. Returns success.
 * @param {string} key @param {string | null} text
 */
const writeItem = (key, text) =>
  tryStorageAction(() => {
    if (text === null) localStorage.removeItem(KEY_PREFIX + key);
    else localStorage.setItem(KEY_PREFIX + key, text);
    return true;
  }) ?? false;

/** Records this tab as the only one that may write. */
export function claimOwnership() {
  writeItem(OWNER_KEY, tabId);
  ownerAtClaim = readItem(OWNER_KEY);
}

/** Whether no other tab has claimed the storage since `claimOwnership`. */
export const hasOwnership = () => [null, ownerAtClaim, tabId].includes(readItem(OWNER_KEY));

/** Whether storage has a save of any format. "v3:active" exists whenever the active save is not "v3:save". */
export const hasSave = () => ["v3:active", "v3:save", "v2:save", "save"].some(readItem);

/** Returns every item under KEY_PREFIX, keyed without the prefix. */
export function readAllItems() {
  const keys = (tryStorageAction(() => Object.keys(localStorage)) ?? []).filter((key) =>
    key.startsWith(KEY_PREFIX),
  );
  return Object.fromEntries(
    keys.map((key) => [key.slice(KEY_PREFIX.length), localStorage.getItem(key) ?? ""]),
  );
}

/**
 * Applies all of `writes` or none; null deletes a key. On failure, evicts the cached screen and retries once.
 * @param {Record<string, string | null>} writes @returns {boolean} whether they were applied
 */
export function applyWrites(writes) {
  const entries = Object.entries({ ...writes, [OWNER_KEY]: tabId });
  if (writeAtomically(entries)) return true;
  return readItem(LAST_SCREEN_KEY) !== null && writeItem(LAST_SCREEN_KEY, null) && writeAtomically(entries);
}

/**
 * Applies all of `writes` to localStorage, rolling back if one fails.
 * @param {[string, string | null][]} writes
 */
function writeAtomically(writes) {
  const steps = writes.map(([key, text]) => ({ key, text, before: readItem(key) }));
  /** @param {(typeof steps)[number]} step */
  const getSizeChange = ({ text, before }) => (text?.length ?? 0) - (before?.length ?? 0);
  // Shrinking writes go first, so that every state during a rollback is one that has already fitted.
  steps.sort((a, b) => getSizeChange(a) - getSizeChange(b));
  const canRollBack = steps.every(({ key, text, before }) => text !== null || writeItem(key, before));
  const failedIndex = canRollBack ? steps.findIndex(({ key, text }) => !writeItem(key, text)) : 0;
  if (failedIndex < 0) return true;
  for (const { key, before } of steps.slice(0, failedIndex).reverse()) writeItem(key, before);
  return false;
}

/** Returns the number of characters that can still be stored, or null if storage is blocked. */
export function measureAvailableSize() {
  if (tryStorageAction(() => localStorage.length) === undefined) return null;
  let availableSize = 0;
  let step = 1;
  /** Returns whether a probe item of `availableSize + step` characters can be written. */
  const tryGrowProbe = () => writeItem(PROBE_KEY, "x".repeat(availableSize + step));
  for (; step < MAX_PROBE_SIZE && tryGrowProbe(); step *= 2) availableSize += step;
  for (; step >= 1; step /= 2) if (tryGrowProbe()) availableSize += step;
  writeItem(PROBE_KEY, null);
  return availableSize;
}

/**
 * Returns accessors for a JSON item that holds no game data. Storage and parse errors are ignored.
 * @template T @param {string} key @param {() => Storage} [getStorageArea]
 */
export const createJsonItem = (key, getStorageArea = () => localStorage) => ({
  /** @returns {T | null} */
  read: () =>
    tryStorageAction(() => JSON.parse(getStorageArea().getItem(KEY_PREFIX + key) ?? "null")) ?? null,
  /** @param {T | null} value */
  write: (value) =>
    tryStorageAction(() =>
      value === null
        ? getStorageArea().removeItem(KEY_PREFIX + key)
        : getStorageArea().setItem(KEY_PREFIX + key, JSON.stringify(value)),
    ),
});

/** @import {Home, Route, TableModel} from "../models.js" */

/**
 * The cached screen, which is rendered before Python is ready.
 * @type {ReturnType<typeof createJsonItem<{version: string, route: Route, home: Home, table: TableModel | null}>>}
 */
export const lastScreenItem = createJsonItem(LAST_SCREEN_KEY);

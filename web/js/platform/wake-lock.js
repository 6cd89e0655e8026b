// Keeps the screen on, since a phone that locks drops its connections.
let isRequired = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let pendingLock;

/** Releases any lock, and requests one if it is required. A refusal, as on low battery, is ignored. */
function renewLock() {
  pendingLock?.then((lock) => lock?.release());
  pendingLock =
    isRequired && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/**
 * Sets whether the screen is kept from sleeping.
 * @param {boolean} isEnabled
 */
export function setWakeLock(isEnabled) {
  if (isEnabled === isRequired) return;
  isRequired = isEnabled;
  renewLock();
}

document.addEventListener("visibilitychange", renewLock); // the browser releases a hidden page's lock

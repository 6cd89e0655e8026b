// Registers the service worker, and activates a new version when that interrupts nothing.
import { build } from "../runtime/build-info.js";
import { isPlayingWithDevices, ui, updateState } from "../state/store.js";

const UPDATE_INTERVAL_MS = 30 * 60_000;
const MIN_RETRY_DELAY_MS = 3000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let hasStarted = false;
let isSuperseded = false; // a newer service worker controls this page
let timer = 0;
let retryDelayMs = MIN_RETRY_DELAY_MS;

/** Starts offline support once Python is loaded. While idle, activates a waiting version and reloads. */
export function applyUpdateWhenIdle() {
  // Registration waits for the deferred archives, so that a first visit downloads nothing twice.
  // A guest runs no Python, so the service worker fetches it once pairing no longer needs the bandwidth.
  const hasGuestPaired = ["connected", "mismatched"].includes(ui.guest.status);
  if (!hasStarted && (ui.isReady ? ui.hasAllArchives : hasGuestPaired)) startOfflineSupport();
  if (!isIdle()) return;
  if (isSuperseded) {
    isSuperseded = false;
    location.reload();
  } else if (registration?.active) {
    registration.waiting?.postMessage("take over");
  }
}

/** Whether a reload would lose no state and interrupt no hand. */
function isIdle() {
  const { route, home, table } = ui;
  const isAtSafeScreen = route.screen === "menu" || (route.screen === "table" && table?.id === home.game?.id);
  return (
    ((isAtSafeScreen && home.idle) || ui.guest.status === "mismatched") &&
    !isPlayingWithDevices() &&
    !ui.unsavedWrites &&
    !ui.pendingCommandCount &&
    !ui.dialog &&
    !ui.notice &&
    !ui.isInactiveTab
  );
}

/** Sets `ui.offlineStatus` and, on a hosted site, starts the service worker's update checks. */
function startOfflineSupport() {
  hasStarted = true;
  if (!build.hosted) return updateState({ offlineStatus: "ready" });
  const { serviceWorker } = navigator;
  if (!serviceWorker) return updateState({ offlineStatus: "unavailable" });
  updateState({ offlineStatus: "saving" });
  serviceWorker.onmessage = ({ data }) => setOfflineReady(data.ready);
  addEventListener("online", checkForUpdate);
  document.addEventListener("visibilitychange", checkForUpdate);
  checkForUpdate();
}

/** Checks for a new version, and has the active service worker refetch any evicted file. */
async function checkForUpdate() {
  if (document.hidden && ui.offlineStatus !== "saving") return clearTimeout(timer);
  scheduleUpdateCheck(UPDATE_INTERVAL_MS);
  try {
    registration = await navigator.serviceWorker.register("sw.js");
    registration.onupdatefound = () => watchInstallation(registration?.installing);
  } catch {
    return setOfflineReady(false);
  }
  watchInstallation(registration.installing ?? registration.waiting);
  registration.active?.postMessage("fill");
  if (registration.active) registration.update().catch(() => {}); // rejects while offline
}

/**
 * Tracks the installation of `installingWorker`: applies the update when idle, or retries on failure.
 * @param {ServiceWorker | null | undefined} installingWorker
 */
function watchInstallation(installingWorker) {
  if (!installingWorker) return;
  const isUpdate = Boolean(registration?.active);
  installingWorker.onstatechange = () => {
    if (installingWorker.state === "activated") {
      isSuperseded ||= isUpdate;
      setOfflineReady(true);
    } else if (installingWorker.state === "redundant") {
      if (isUpdate) scheduleRetry();
      else setOfflineReady(false);
    }
    applyUpdateWhenIdle();
  };
  applyUpdateWhenIdle();
}

/**
 * Sets `ui.offlineStatus` to "ready" or "failed"; a failure also schedules a retry.
 * @param {boolean} isReady
 */
function setOfflineReady(isReady) {
  if (!isReady) scheduleRetry();
  updateState({ offlineStatus: isReady ? "ready" : "failed" });
}

/** Schedules an update check with exponential backoff, capped at `UPDATE_INTERVAL_MS`. */
function scheduleRetry() {
  scheduleUpdateCheck(retryDelayMs);
  retryDelayMs = Math.min(2 * retryDelayMs, UPDATE_INTERVAL_MS);
}

/** @param {number} delayMs */
function scheduleUpdateCheck(delayMs) {
  clearTimeout(timer);
  timer = window.setTimeout(checkForUpdate, delayMs);
}

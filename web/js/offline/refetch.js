// Recovery from a failed start.
import { build } from "../runtime/build-info.js";
import { fetchWithRetry } from "../runtime/fetch-with-retry.js";

/** Refetches the scripts and styles, in case the HTTP cache holds a bad response, and reloads. */
export async function refetchAndReload() {
  if (build.hosted) {
    const scripts = [...document.scripts].map((script) => script.src).filter(Boolean);
    const styles = [...document.querySelectorAll("link")].map((link) => link.href);
    /** Downloads `url` again, bypassing and refreshing the HTTP cache. */
    const refetchFile = (/** @type {string} */ url) =>
      fetchWithRetry(url, "reload", (response) => response.blob());
    await Promise.allSettled([
      activateWaitingVersion(),
      ...[...scripts, ...styles, build.worker].map(refetchFile),
    ]);
  }
  location.reload();
}

/** Tells a service worker that is installed and waiting to activate now. */
async function activateWaitingVersion() {
  const registration = await navigator.serviceWorker.getRegistration();
  registration?.waiting?.postMessage("take over");
}

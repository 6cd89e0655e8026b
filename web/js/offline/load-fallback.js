// Inlined in the page. Shows an error screen if the main script or style sheet fails to load or run.
import { build } from "../runtime/build-info.js";
import { recoverStalledScript } from "../runtime/fetch-with-retry.js";
import { refetchAndReload } from "./refetch.js";

const errorScreen = /** @type {HTMLElement} */ (document.getElementById("load-error"));
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const styles = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));

function showLoadError() {
  errorScreen.hidden = false;
  app.style.display = "none";
}

/** Returns whether the page's stylesheet has loaded. */
function hasStyles() {
  try {
    return Boolean(styles.sheet?.cssRules.length);
  } catch {
    return false; // Chromium keeps a failed sheet, and throws on access to its rules
  }
}

let hasFailed = false;
/** Sets `hasFailed`, so that the main script no longer counts as pending. */
function recordFailure() {
  hasFailed = true;
}

addEventListener("error", recordFailure, { capture: true });
addEventListener("load", () => {
  const isBlank = hasFailed && !app.querySelector(":not(noscript)");
  if (isBlank || (build.hosted && !hasStyles())) showLoadError();
});
errorScreen.querySelector("button")?.addEventListener("click", refetchAndReload);

const mainScript = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]"));
/** Returns whether the main script has neither failed nor rendered anything yet. */
const isMainScriptPending = () => !hasFailed && !app.querySelector(":not(noscript)");
if (build.hosted)
  recoverStalledScript(mainScript.src, isMainScriptPending, () => location.reload(), showLoadError);

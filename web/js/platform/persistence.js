// Requests persistent storage once, after a finished game, because Firefox shows a prompt for it.
import { createJsonItem } from "../state/browser-storage.js";
import { getVisibleTable, ui } from "../state/store.js";

/** @type {ReturnType<typeof createJsonItem<boolean>>} */
const requestedFlag = createJsonItem("v2:persistence-requested");
let hasRequested = false; // holds for this visit even if `requestedFlag` cannot be written

/** Asks the browser for persistent storage, the first time that a game is over. */
export function requestPersistenceOnce() {
  if (hasRequested || !ui.isReady || getVisibleTable()?.phase !== "game-over") return;
  hasRequested = true;
  if (requestedFlag.read()) return;
  requestedFlag.write(true);
  navigator.storage?.persist?.();
}

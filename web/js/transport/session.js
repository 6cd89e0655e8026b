// This tab's Python session: its start, its ownership of the storage, and the writes in its replies.
import {
  applyWrites,
  claimOwnership,
  hasOwnership,
  measureAvailableSize,
  readAllItems,
} from "../state/browser-storage.js";
import { ui, updateState } from "../state/store.js";
import { cacheScreen } from "../state/transitions.js";
import { closeGuestLinks, deliverOutbox } from "./host-links.js";
import { applyReply } from "./replies.js";
import { launchWorker, stopWorker } from "./worker-client.js";

/** @import {Command, Reply} from "../models.js" */

let hasStarted = false;

/** False while a guest has had no need of Python. */
export const hasSessionStarted = () => hasStarted;

/** Starts the session if it has never started. */
export function ensureSession() {
  if (!hasStarted) startSession();
}

/** Claims the storage for this tab, and launches the worker with the stored items. */
function startSession() {
  hasStarted = true;
  claimOwnership();
  launchWorker(() => ({ do: "start", stored: readAllItems(), unsaved: ui.unsavedWrites }), commitReply);
}

/** Deactivates this tab if another has claimed the storage. The worker survives only to hold unsaved play. */
export function deactivateIfOwnershipLost() {
  if (!hasStarted || ui.isInactiveTab || hasOwnership()) return;
  closeGuestLinks();
  if (!ui.unsavedWrites) stopWorker();
  updateState({ isInactiveTab: true, dialog: null });
}

/** Reclaims the storage by a reload, or by a worker restart if a reload would lose unsaved play. */
export function reactivateTab() {
  if (!ui.unsavedWrites) return location.reload();
  stopWorker();
  startSession();
  updateState({ isInactiveTab: false, isReady: false, fatalError: "" });
}

/**
 * Stores the reply's writes, then applies it. If they fail, applies nothing and returns `write_failed`.
 * @param {Reply} reply @param {Command} command @returns {Command | undefined} the replacement command
 */
function commitReply(reply, command) {
  deactivateIfOwnershipLost();
  if (ui.isInactiveTab && !ui.unsavedWrites) return;
  if (Object.keys(reply.writes).length) {
    if (ui.isInactiveTab) return { do: "write_failed", available_size: null };
    if (!applyWrites(reply.writes)) return { do: "write_failed", available_size: measureAvailableSize() };
  }
  if (command.do === "start") closeGuestLinks(); // a restarted Python knows none of them
  deliverOutbox(reply.outbox);
  applyReply(reply, command);
  cacheScreen();
}

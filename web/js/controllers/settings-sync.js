// Optimistic updates of settings: a change is rendered at once, and resent until Python acknowledges it.
import {
  addPendingChange,
  applyPendingChanges,
  getPendingChanges,
  loadPendingChanges,
} from "../state/pending-settings.js";
import { ui, updateState } from "../state/store.js";
import { sendUserCommand } from "../transport/commands.js";

/** @import {Command, ConfigureCommand} from "../models.js" */

/** @type {Set<Command>} */
const changesInFlight = new Set();

/**
 * Journals `change`, shows it immediately and sends it to the worker.
 * @param {Omit<ConfigureCommand, "do">} change
 */
export function changeSettings(change) {
  addPendingChange({ do: "configure", ...change });
  updateState({ home: applyPendingChanges(ui.home) });
  sendPendingChanges();
}

/** Applies and sends the changes that the previous page load left unacknowledged. */
export function resendSettings() {
  loadPendingChanges();
  updateState({ home: applyPendingChanges(ui.home) });
  sendPendingChanges();
}

/** Sends each journaled settings change that is not in flight; retries one that gets no reply. */
function sendPendingChanges() {
  for (const change of getPendingChanges().filter((pending) => !changesInFlight.has(pending))) {
    changesInFlight.add(change);
    sendUserCommand(change).then((reply) => {
      changesInFlight.delete(change);
      if (!reply && !ui.fatalError) sendPendingChanges();
    });
  }
}

// The journal of setting changes that Python has not acknowledged. It is stored, so a reload loses none.
import { createJsonItem } from "./browser-storage.js";

/** @import {Command, ConfigureCommand, Home} from "../models.js" */

/** @type {ReturnType<typeof createJsonItem<ConfigureCommand[]>>} */
const journalItem = createJsonItem("v2:changes");
/** @type {ConfigureCommand[]} */
let pendingChanges = [];

/** Returns the settings changes that the worker has not yet confirmed. */
export const getPendingChanges = () => pendingChanges;

/** Replaces the pending settings changes with those in the stored journal. */
export function loadPendingChanges() {
  pendingChanges = journalItem.read() ?? [];
}

/**
 * Appends the settings `change` to the pending ones, and stores the journal.
 * @param {ConfigureCommand} change
 */
export function addPendingChange(change) {
  pendingChanges.push(change);
  journalItem.write(pendingChanges);
}

/** Removes `command` from the journal, if it is there. @param {Command} command */
export function acknowledgeChange(command) {
  if (!pendingChanges.some((change) => change === command)) return;
  pendingChanges = pendingChanges.filter((change) => change !== command);
  journalItem.write(pendingChanges.length ? pendingChanges : null);
}

/** Returns a copy of `home` with the pending changes applied. @param {Home} home @returns {Home} */
export function applyPendingChanges(home) {
  const settings = Object.assign({}, home.settings, ...pendingChanges.map((change) => change.settings));
  const values = Object.assign({}, home.rules.values, ...pendingChanges.map((change) => change.rules));
  return { ...home, settings, rules: { ...home.rules, values } };
}

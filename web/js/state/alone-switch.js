// Stores the deal in which the table's Go alone switch is on, so that reopening the game restores it.
import { createJsonItem } from "./browser-storage.js";

/** @import {TableModel} from "../models.js" */

/** @type {ReturnType<typeof createJsonItem<string>>} */
const aloneDealItem = createJsonItem("v2:alone");

/**
 * Returns whether the "go alone" switch is stored as on for the deal of `table`.
 * @param {TableModel | null} table
 */
export const isAloneStored = (table) => table !== null && aloneDealItem.read() === table.deal;

/**
 * Stores whether the "go alone" switch is on for the deal of `table`.
 * @param {TableModel} table @param {boolean} isSelected
 */
export function storeAloneSwitch(table, isSelected) {
  if (isSelected !== isAloneStored(table)) aloneDealItem.write(isSelected ? table.deal : null);
}

/**
 * Whether the switch turns off: at a deal, which a replay repeats, or when the device passes to another person.
 * @param {TableModel} table
 */
export const resetsAloneSwitch = ({ pause, cover }) => pause === "deal" || cover !== null;

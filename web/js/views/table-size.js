// The choice of four, three or two players for the next game.
import catalog from "catalog";
import { html } from "lit-html";
import { changeSettings } from "../controllers/settings-sync.js";
import { ui } from "../state/store.js";
import { renderRadioGroup } from "./widgets.js";

/** Returns the table size that the settings select. */
export const getTableSize = () =>
  catalog.table_sizes.find(({ player_count }) => player_count === ui.home.rules.values.players) ??
  catalog.table_sizes[0];

/** Renders the selector of the table size, and a description of that game. @param {unknown} [tag] */
export function renderTableSizeSetting(tag) {
  const { player_count, name, text } = getTableSize();
  const choices = catalog.table_sizes.map((size) => [size.player_count, String(size.player_count)]);
  return html`${renderRadioGroup("Players", choices, player_count, (players) => changeSettings({ rules: { players } }), tag)}
    <p aria-live="polite"><b>${name}.</b> ${text}</p>`;
}

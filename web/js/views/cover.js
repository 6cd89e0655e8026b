// The cover, which replaces the player area between the turns of people who share the device.
import { html, nothing } from "lit-html";
import { undoMove } from "../controllers/table-actions.js";
import { sendTableCommand } from "../transport/commands.js";
import { renderPortrait } from "./portrait.js";
import { renderIcon } from "./widgets.js";

/** @import {Cover, TableModel} from "../models.js" */

/**
 * Renders the panel that hides the cards between turns on a shared device.
 * @param {Cover} cover @param {TableModel} table
 */
export function renderCover({ title, text, portrait, events }, { phase, prompt, allowed_actions }) {
  if (phase !== "handoff")
    return html`<section class="player-area cover is-waiting" aria-label=${title}><p>${prompt}</p></section>`;
  return html`<section class="player-area cover" aria-label=${title}>
    <header>${renderPortrait(portrait)}<div><h2>${title}</h2><p>${text}</p></div></header>
    <p class="cover-events" tabindex="0" role="group" aria-label="Since your last turn"><span>${events.join(" ")}</span></p>
    <div class="row">
      ${allowed_actions.undo ? html`<button @click=${undoMove}>${renderIcon("undo")}Undo</button>` : nothing}
      <button class="primary" data-next @click=${() => sendTableCommand({ do: "show_cards" })}>Show my cards</button>
    </div>
  </section>`;
}

// The review's section on one whole hand: its tricks, and the dialogs of its cards and the partner's reasons.
import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { shareLink } from "../platform/sharing.js";
import { ui, updateState } from "../state/store.js";
import { sendUserCommand } from "../transport/commands.js";
import { renderReason } from "./advice.js";
import { renderCard, renderCardRow } from "./card.js";

/** @import {Command, HandRecap, RecapPlay} from "../models.js" */

/** @param {Command} command */
function closeDialogAndSend(command) {
  updateState({ dialog: null });
  return sendUserCommand(command);
}

/**
 * Renders the table cell of one played card, marked if it was led or won the trick.
 * @param {RecapPlay | null} play null if the seat has no card in that trick
 */
function renderRecapCell(play) {
  if (!play) return html`<td></td>`;
  const name = `${play.name}${play.is_led ? ", led" : ""}${play.winning ? ", won" : ""}`;
  return html`<td class=${classMap({ "is-led": play.is_led, "took-trick": play.winning })}>${renderCard({ ...play, name })}</td>`;
}

/** Renders a row per seat and a column per trick. @param {HandRecap["rows"]} rows */
const renderTrickGrid = (rows) =>
  html`<table class="trick-recap" aria-label="The five tricks">
    <caption aria-hidden="true">An arrow marks the lead. Gold took the trick.</caption>
    ${rows.map(({ name, plays }) => html`<tr><th scope="row">${name}</th>${plays.map(renderRecapCell)}</tr>`)}
  </table>`;

/**
 * Renders a finished hand's tricks, with buttons to show all cards and to ask partner why.
 * @param {HandRecap} recap
 */
export const renderHandRecap = ({ title, rows, partner }) =>
  html`<section class="hand-recap">
    <h2>${title}</h2>
    ${rows.length ? renderTrickGrid(rows) : nothing}
    <div class="row">
      <button @click=${() => updateState({ dialog: "cards" })}>Show all cards</button>
      ${partner ? html`<button @click=${() => sendUserCommand({ do: "ask_partner" })}>Ask ${partner} why</button>` : nothing}
    </div>
  </section>`;

/** Renders the dialog body with all cards of the reviewed deal, and buttons to replay or share it. */
export function renderAllCards() {
  if (!ui.review) return nothing;
  const { piles, face_down, link } = ui.review.recap;
  return html`<div class="card-piles">
      ${piles.map(({ name, cards }) => html`<div><b>${name}</b>${renderCardRow(cards)}</div>`)}
    </div>
    ${face_down ? html`<small>${face_down}</small>` : nothing}
    <div class="row">
      <button @click=${() => closeDialogAndSend({ do: "replay_deal" })}>Replay this deal</button>
      <button @click=${() => shareLink(link)}>Copy a link</button>
    </div>`;
}

/** Renders partner's decisions with their reasons; each one opens the review at that move. */
export const renderPartnerMoves = () =>
  html`<div class="stack">
    ${ui.partnerMoves.map(
      ({ stage_label, text, reason, review_command }) =>
        html`<button class="list-button" @click=${() => closeDialogAndSend(review_command).then(() => scrollTo(0, 0))}>
          <small>${stage_label}</small>${text}<small>${renderReason(reason)}</small>
        </button>`,
    )}
    <small>${ui.partnerMoves.length ? "Tap one to see the table, and the coach's opinion." : `${ui.review?.recap.partner} had no choice to make.`}</small>
  </div>`;

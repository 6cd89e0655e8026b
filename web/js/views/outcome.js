// Renders a result: a hand's as a short card beside the last trick, and a game's or a round's on the felt.
import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { goBack } from "../controllers/navigation.js";
import { getAutoDealDelay } from "../controllers/pacing.js";
import { beginGame, dealNextHand } from "../controllers/table-actions.js";
import { shareLink } from "../platform/sharing.js";
import { isGuestDisconnected } from "../state/store.js";
import { getPreviousRoute } from "../state/transitions.js";
import { sendUserCommand } from "../transport/commands.js";
import { renderSuitIcon } from "./card.js";
import { renderPicture, renderPortrait } from "./portrait.js";
import { renderIcon } from "./widgets.js";

/** @import {Action, Reaction, Result, SeatModel, Standings, TableModel} from "../models.js" */

/**
 * Renders a computer player's portrait and remark on the result.
 * @param {Reaction} reaction
 */
const renderReaction = ({ name, portrait, text }) =>
  html`<p class="reaction">${renderPortrait(portrait)}<q><b>${name}</b> ${text}</q></p>`;

/**
 * Renders the first cell's content in a row of the standings.
 * With `action`, renders a button that covers its row. @param {string} text @param {Action | null} [action]
 */
const renderRowHeader = (text, action) =>
  action
    ? html`<button class="row-link" aria-label=${action.label} @click=${() => sendUserCommand(action.command)}>${text}${renderIcon("forward")}</button>`
    : text;

/** @param {Standings} standings */
export const renderStandings = ({ head, rows, viewer_row_index, row_actions }) =>
  html`<table class="standings">
    <thead><tr>${head.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(
        ([first, ...rest], index) =>
          html`<tr aria-current=${index === viewer_row_index}><th scope="row">${renderRowHeader(first, row_actions?.[index])}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`,
      )}
    </tbody>
  </table>`;

/**
 * Renders the portraits of the viewer's team around a trophy.
 * @param {SeatModel[]} seats
 */
function renderWinners(seats) {
  const [first, ...others] = seats
    .filter(({ role }) => role === "viewer" || role === "partner")
    .map(({ portrait, name }) => renderPortrait(portrait, name));
  return html`<div class="winners">${first}${renderPicture("trophy")}${others}</div>`;
}

/** Renders confetti on the felt, for any win above a single made hand. @param {Result} result */
export const renderConfetti = ({ is_viewer_win, outcome_type }) =>
  is_viewer_win && outcome_type !== "made"
    ? html`<div class="confetti">${[..."HSDCHSDCHSDC"].map(renderSuitIcon)}</div>`
    : nothing;

/**
 * Renders the panel with the `result` of a hand, round or game.
 * @param {Result} result @param {SeatModel[]} seats
 */
export function renderOutcome(result, seats) {
  const { title, text, outcome_type, is_viewer_win, is_brief, notes, standings, reactions, actions } = result;
  const isWin = is_viewer_win && outcome_type === "game";
  const classes = { outcome: true, "is-brief": is_brief, "is-viewer-win": is_viewer_win, "is-won": isWin };
  return html`<div class=${classMap(classes)} data-outcome=${outcome_type} tabindex="0" role="group" aria-label="The result">
    <div class="outcome-summary">
      ${isWin && !standings ? renderWinners(seats) : nothing}
      <h2>${title}</h2>
      <p>${text}</p>
      ${reactions.length ? html`<div class="reactions">${reactions.map(renderReaction)}</div>` : nothing}
      ${notes.length ? html`<div class="outcome-notes">${notes.map((note) => html`<p class="note">${note}</p>`)}</div>` : nothing}
      ${actions.map(({ label, command }) => html`<button class="outcome-action" @click=${() => sendUserCommand(command)}>${label}</button>`)}
    </div>
    <div class="outcome-details">${standings ? renderStandings(standings) : nothing}</div>
  </div>`;
}

/** Renders the buttons that continue, review and share. @param {Result} result @param {TableModel} table */
export function renderOutcomeButtons(result, { id, phase, allowed_actions }) {
  const { next, next_label, next_note, again, share, mistake_count_text } = result;
  /** @type {Record<Result["next"], [string, () => unknown]>} */
  const nextActions = {
    hand: [next_label, dealNextHand],
    again: [result.again_label, () => beginGame(again)],
    leave: [`Back to ${getPreviousRoute().name}`, goBack],
  };
  const [label, action] = nextActions[next];
  const isReviewDisabled = isGuestDisconnected() && phase !== "game-over"; // the host has the record until then
  const reviewButton = html`<button aria-disabled=${isReviewDisabled || nothing} aria-description=${mistake_count_text ?? nothing} @click=${() => sendUserCommand({ do: "review", source: id })}>
      Review${mistake_count_text ? html`<small aria-hidden="true">${mistake_count_text}</small>` : nothing}
    </button>`;
  const autoDealDelay = getAutoDealDelay();
  return html`<div class="outcome-buttons">
    <button class="primary" data-next aria-disabled=${(isGuestDisconnected() && next !== "leave") || nothing} aria-description=${next_note || nothing} @click=${action}>
      ${label}${next_note ? html`<small aria-hidden="true">${next_note}</small>` : nothing}
      ${autoDealDelay ? html`<i class="countdown" .style=${`animation-duration: ${autoDealDelay}ms`}></i>` : nothing}
    </button>
    ${allowed_actions.review ? reviewButton : nothing}
    ${share ? html`<button @click=${() => shareLink(share.link, share.text)}>${share.label}</button>` : nothing}
  </div>`;
}

// The viewer's area of the table: messages, bid buttons and hand, or a hand's result.
import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { advanceTable } from "../controllers/pacing.js";
import {
  getButtonMove,
  SECOND_TAP_PROMPT,
  tapButton,
  tapCard,
  toggleAlone,
} from "../controllers/table-actions.js";
import { getVisiblePlayerArea, isGuestDisconnected, ui } from "../state/store.js";
import { sendExclusiveCommand } from "../transport/commands.js";
import { renderAdvice, renderOptionsButton } from "./advice.js";
import { getAccessibleCardName, renderCard, renderCardFace, renderSuitIcon } from "./card.js";
import { renderCover } from "./cover.js";
import { renderOutcome, renderOutcomeButtons } from "./outcome.js";
import { renderIcon, renderSwitch } from "./widgets.js";

/** @import {Button, HeldCard, TableModel} from "../models.js" */

/** Returns the moves and card codes that the hint or quiz highlights. */
const getHighlightedTargets = () => (ui.route.screen === "quiz" ? ui.quiz : ui.hint)?.highlighted ?? [];

/** @param {string | null} move */
const isHighlighted = (move) => move !== null && getHighlightedTargets().includes(move);

/**
 * Renders the Go alone switch, highlighted while the advised move requires toggling it.
 * @param {Pick<TableModel, "alone_switch" | "buttons">} model
 */
function renderAloneSwitch({ alone_switch, buttons }) {
  const isForced = alone_switch === "forced";
  const contradictsAdvice = buttons.some(
    ({ move, alone }) => alone && isHighlighted(ui.isAloneSelected ? move : alone),
  );
  const needsToggle =
    contradictsAdvice && !isForced && !buttons.some((button) => isHighlighted(getButtonMove(button)));
  return renderSwitch("Go alone", ui.isAloneSelected || isForced, toggleAlone, isForced, needsToggle);
}

/** @param {Button} button */
function renderBidButton(button) {
  const { label, move, alone, suit, illegal_reason } = button;
  const hasHighlight = move ? isHighlighted(getButtonMove(button)) : getHighlightedTargets().length > 1;
  const isMuted = !hasHighlight && getHighlightedTargets().length > 0;
  const isAlone = alone !== null && getButtonMove(button) === alone;
  return html`<button class=${classMap({ "is-muted": isMuted, "is-highlighted": hasHighlight, "is-pressed": ui.pressedControl === label })}
    aria-description=${isAlone ? "alone" : nothing} aria-disabled=${!!illegal_reason || isGuestDisconnected()} @click=${() => tapButton(button)}>
    <span>${suit ? renderSuitIcon(suit) : nothing}${label}</span>${isAlone ? html`<small aria-hidden="true">alone</small>` : nothing}
  </button>`;
}

/**
 * Renders the bid buttons, followed by `otherButtons`, with the Go alone switch beside them.
 * @param {Pick<TableModel, "alone_switch" | "buttons">} model @param {unknown} [otherButtons]
 */
export const renderBidControls = (model, otherButtons) =>
  html`<div class="bid-controls">
    <div class="bid-buttons">${model.buttons.map(renderBidButton)}${otherButtons}</div>
    ${model.alone_switch ? renderAloneSwitch(model) : nothing}
  </div>`;

/** @param {Element} [element] */
const scrollToMessage = (element) => queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));

/**
 * Renders `content` as a message that scrolls into view whenever `key` changes.
 * @param {unknown} key @param {string} className @param {unknown} content
 */
export const renderNote = (key, className, content) =>
  keyed(key, html`<p class="prompt has-note ${className}" ${ref(scrollToMessage)}>${content}</p>`);

/** Renders the reason why the last tap was refused, if it was. */
export const renderRefusal = () =>
  ui.promptMessage ? renderNote(ui.promptMessage, "refusal", ui.promptMessage) : nothing;

/** Renders `content` in a region that scrolls if the screen is too short. @param {unknown} content */
export const renderMessages = (content) =>
  html`<div class="messages" tabindex="0" role="group" aria-label="Messages">${content}</div>`;

/**
 * Renders a card of the player's own hand as a button.
 * @param {HeldCard} card
 */
function renderHeldCard(card) {
  const { code, illegal_reason, is_new } = card;
  const isSelecting = Boolean(getVisiblePlayerArea()?.to_select);
  const isSelected = isSelecting ? ui.selectedCards.includes(code) : ui.raisedCard === code;
  const isToggle = isSelecting || ui.home.settings.tap_twice;
  const [hasHighlight, isSubmitted] = [isHighlighted(code), ui.pressedControl === code];
  const isRaised = isSelected || isSubmitted || (hasHighlight && !isToggle);
  return html`<button class=${classMap({ "is-raised": isRaised, "is-highlighted": hasHighlight, "is-submitted": isSubmitted })}
    data-motion-key=${code} aria-label="${getAccessibleCardName(card)}${is_new ? ", just received" : ""}" aria-disabled=${!!illegal_reason || isGuestDisconnected()}
    aria-pressed=${isToggle ? isSelected : nothing} @click=${() => tapCard(card)} @card-drop=${() => tapCard(card, true)}>
    ${renderCardFace(card)}${is_new ? html`<i class="new-card-mark"></i>` : nothing}${isSelected ? html`<i class="selected-mark">${renderIcon("tick")}</i>` : nothing}
  </button>`;
}

/** @param {Pick<TableModel, "seats" | "phase" | "hand" | "face_down_count" | "deal">} model */
export const renderHand = ({ seats, phase, hand, face_down_count, deal }) =>
  html`<div class="hand ${seats[0].out && phase === "waiting" ? "is-sitting-out" : ""}" role="group" aria-label="Your hand">
    ${repeat(hand, (card) => deal + card.code, renderHeldCard)}
    ${Array.from({ length: face_down_count }, () => html`<span class="face-down-card">${renderCard(null)}</span>`)}
  </div>`;

/** @param {TableModel} table */
function renderHint({ allowed_actions }) {
  if (!ui.hint || ui.isOptionsPanelOpen) return nothing;
  return html`<p class="prompt has-note hint">${allowed_actions.choose ? renderOptionsButton() : nothing}${renderAdvice(ui.hint)}</p>`;
}

/**
 * Renders the area below the table: the hand and its controls, the cover or the result's buttons.
 * @param {TableModel} table
 */
export function renderPlayerArea(table) {
  const { result, shortcut, prompt, pause } = table;
  if (result)
    return html`<div class="player-area is-hand-over">
      ${result.is_brief ? renderOutcome(result, table.seats) : nothing}${renderOutcomeButtons(result, table)}
    </div>`;
  if (table.cover) return renderCover(table.cover, table);
  const otherButtons = [
    shortcut
      ? html`<button @click=${() => sendExclusiveCommand({ do: "finish" })}>${shortcut}</button>`
      : nothing,
    pause === "held-trick" ? html`<button @click=${advanceTable}>Next trick</button>` : nothing,
  ];
  return html`<div class="player-area">
    <div class="prompt-area">
      ${renderMessages(html`<p class="prompt is-routine">${ui.raisedCard ? SECOND_TAP_PROMPT : prompt}</p>${renderHint(table)}${renderRefusal()}`)}
      ${renderBidControls(table, otherButtons)}
    </div>
    ${renderHand(table)}
  </div>`;
}

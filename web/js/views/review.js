// The review screen: its summary, or else the table at one move with its explanation.
import { html, nothing } from "lit-html";
import { goBack } from "../controllers/navigation.js";
import { jumpToStep, navigateReview } from "../controllers/review.js";
import { shareLink } from "../platform/sharing.js";
import { ui } from "../state/store.js";
import { sendUserCommand } from "../transport/commands.js";
import {
  LOADING_STATUS,
  renderExplanation,
  renderGrade,
  renderOptionsButton,
  renderReason,
} from "./advice.js";
import { renderBoard, renderScoreboard } from "./board.js";
import { renderHandRecap } from "./hand-recap.js";
import { renderChances, renderSummary } from "./review-summary.js";
import { renderAnswer, renderMistakeButtons, renderQuestion } from "./walkthrough.js";
import { renderIconButton, renderRadioGroup, renderSwitch } from "./widgets.js";

/** @import {ReviewModel, Step} from "../models.js" */

/** @param {ReviewModel} review */
const renderHeader = ({ headline, title, walkthrough }) =>
  html`<header>
    ${renderIconButton("back", "Back", goBack)}
    <h1 tabindex="-1">${walkthrough?.label || html`${headline} <small>${title}</small>`}</h1>
  </header>`;

/**
 * Renders the move at the review's cursor, between Previous and Next buttons.
 * Without `canStep`, renders only the move. @param {ReviewModel} review @param {boolean} canStep
 */
function renderStepper(review, canStep) {
  const { step, earlier, later, ending } = review;
  /**
   * Renders a button that moves the review's cursor to `at`, or a spacer if stepping is off.
   * @param {"back" | "forward"} icon @param {string} label @param {number[] | null} at
   */
  const renderArrow = (icon, label, at) =>
    canStep
      ? renderIconButton(icon, label, () => at && navigateReview(review, { at }), !at)
      : html`<span></span>`;
  return html`<div class="stepper">
    ${renderArrow("back", "Previous play", earlier)}
    <p role="status">
      <small>${step?.stage_label}</small>
      <b>${step?.text ?? ending ?? "The record stops here."}</b> ${renderGrade(step?.verdict ?? ui.explanation?.verdict)}
    </p>
    ${renderArrow("forward", "Next play", later)}
  </div>`;
}

/** @param {ReviewModel} review */
function renderStepExplanation({ walkthrough, step, choice }) {
  if (walkthrough) return renderAnswer(walkthrough);
  if (ui.explanation) return renderExplanation(ui.explanation);
  if (!choice) return nothing;
  return step?.is_mistake ? LOADING_STATUS : html`<p>${renderReason(choice)}</p>`;
}

/**
 * Renders the comments, explanation and buttons for the move at the review's cursor.
 * @param {ReviewModel} review
 */
const renderStepDetails = (review) =>
  html`<div class="review-comment" role="group" aria-label="Explanation" tabindex="-1">
      ${review.comments.map((comment) => html`<blockquote>${comment}</blockquote>`)}
      ${renderStepExplanation(review)}
    </div>
    <div class="row">
      ${review.choice ? renderOptionsButton(review.step?.is_mistake ? review.choice.move : null) : nothing}
      ${review.can_play_on ? html`<button @click=${() => sendUserCommand({ do: "play_on" })} aria-label="Play on from here">Play on</button>` : nothing}
    </div>`;

/**
 * Renders the score, the table and the stepping controls at the review's cursor.
 * @param {ReviewModel} review
 */
function renderReviewViewer(review) {
  const { board, score, played, better, walkthrough, score_note } = review;
  const question = walkthrough?.choices.length ? walkthrough : null;
  return html`<div class="review-viewer">
    ${renderHeader(review)}
    <div class="scoreboard">${renderScoreboard(board, score, `Hand ${review.hand_index + 1}`)}</div>
    <div class="felt has-open-hands" role="group" aria-label="The table">${renderBoard(board, { played, better })}</div>
    <section aria-label="This play">
      ${renderStepper(review, !question)}
      ${question ? renderQuestion(review, question) : renderStepDetails(review)}
      ${score_note && !question && review.step?.is_mistake ? html`<small>${score_note}</small>` : nothing}
    </section>
    ${renderMistakeButtons(review)}
  </div>`;
}

/**
 * Renders the moves in `steps`, with their grades, as buttons that jump to them.
 * @param {ReviewModel} review @param {Step[]} steps
 */
const renderStepList = (review, steps) =>
  html`<div class="stack">
    ${steps.map(
      (step) =>
        html`<button class="list-button" aria-current=${!review.is_summary && step.index === review.index}
          @click=${() => jumpToStep(review, step)}>
          <small>${step.stage_label}</small>${step.text} ${renderGrade(step.verdict)}
          ${step.has_comment ? html`<span class="grade comment">Comment</span>` : nothing}
        </button>`,
    )}
  </div>`;

/** @param {ReviewModel} review */
const renderNotes = ({ notes }) =>
  notes.length ? html`<section>${notes.map((note) => html`<small>${note}</small>`)}</section>` : nothing;

/**
 * Renders the review's "Hand by hand" section, with the selector of the hand.
 * @param {ReviewModel} review
 */
function renderHandSection(review) {
  const { share } = review;
  /** @param {Event} event */
  const selectHand = ({ target }) =>
    navigateReview(review, { at: [/** @type {HTMLSelectElement} */ (target).selectedIndex, 0] });
  return html`<section>
    <h2>Hand by hand</h2>
    <div class="button select-button">
      <span aria-hidden="true">${review.hands[review.hand_index]}</span>
      <select aria-label="Hand" @change=${selectHand}>
        ${review.hands.map((text, optionIndex) => html`<option .selected=${optionIndex === review.hand_index}>${text}</option>`)}
      </select>
    </div>
    ${share && !review.is_summary ? html`<button @click=${() => shareLink(share.link, share.text)}>Ask a friend about this play</button>` : nothing}
    ${review.can_compare ? html`<button @click=${() => sendUserCommand({ do: "compare", source: review.source, hand_index: review.hand_index })}>Watch Hard play this hand</button>` : nothing}
    ${renderStepList(review, review.choices)}
  </section>`;
}

/**
 * Renders the review's controls for the seat, open cards and export.
 * @param {ReviewModel} review
 */
function renderGameSection(review) {
  const { seats, seat, cards_open } = review;
  return html`<section>
    ${renderRadioGroup("Seat to review", seats, seat, (selectedSeat) => navigateReview(review, { seat: selectedSeat, outcomes: {} }))}
    <div class="row">
      ${renderSwitch("Cards open", cards_open, () => navigateReview(review, { cards_open: !cards_open }))}
      ${review.can_export ? html`<button @click=${() => sendUserCommand({ do: "export" })}>Export as EGN</button>` : nothing}
    </div>
  </section>`;
}

/** @param {ReviewModel} review */
export function renderReview(review) {
  if (review.walkthrough)
    return html`<main class="page review is-walking">${renderReviewViewer(review)}</main>`;
  const graph = review.summary?.graph;
  return html`<main class="page review ${review.is_summary ? "is-summary" : ""}">
    ${review.is_summary ? html`${renderHeader(review)}<div class="stack">${renderSummary(review)}</div>` : renderReviewViewer(review)}
    <div class="stack">${renderNotes(review)}${renderHandRecap(review.recap)}${graph ? renderChances(review, graph) : nothing}${renderHandSection(review)}${renderGameSection(review)}</div>
  </main>`;
}

// A mistake in a review: the question "Find a better play", its answer, and the buttons between mistakes.
import { html, nothing } from "lit-html";
import { jumpToCursor, navigateReview, submitAttempt } from "../controllers/review.js";
import { renderDiagnosis, renderGrade } from "./advice.js";
import { renderCardFace } from "./card.js";
import { renderPlayHistory } from "./quiz.js";

/** @import {MoveChoice, ReviewModel, Walkthrough} from "../models.js" */

/**
 * Renders a card or a bid as a button that submits it as the retry of a mistake.
 * @param {ReviewModel} review @param {MoveChoice} choice
 */
function renderChoice(review, { move, name, card, is_enabled }) {
  const submit = () => is_enabled && submitAttempt(review, move);
  return card
    ? html`<button aria-label=${name} aria-disabled=${!is_enabled} @click=${submit}>${renderCardFace(card)}</button>`
    : html`<button @click=${submit}>${name}</button>`;
}

/**
 * Renders the prompt to find a better play than the mistake, with the moves to choose from.
 * @param {ReviewModel} review @param {Walkthrough} walkthrough
 */
export const renderQuestion = (review, walkthrough) =>
  html`${renderPlayHistory(walkthrough)}
    <h2>Find a better play</h2>
    <div class=${walkthrough.choices[0].card ? "deck" : "row"} role="group" aria-label="Your choices">
      ${walkthrough.choices.map((choice) => renderChoice(review, choice))}
    </div>`;

/**
 * Renders the grade of the player's retry, if there was one, and the diagnosis of the mistake.
 * @param {Walkthrough} walkthrough
 */
export function renderAnswer({ attempt, diagnosis }) {
  const diagnosisView = diagnosis ? renderDiagnosis(diagnosis, { showsBetter: !attempt?.is_right }) : nothing;
  if (!attempt) return diagnosisView;
  return html`<div class="attempt ${attempt.is_right ? "is-correct" : ""}" role="group" aria-label="Your answer">
      <p><b>Your answer:</b> ${attempt.name} ${renderGrade(attempt.verdict)}</p>
      <p>${attempt.headline} ${attempt.note}</p>
    </div>
    <div class="game-move" role="group" aria-label="In the game">
      <p><b>In the game:</b> ${attempt.game_move_name}</p>
      ${diagnosisView}
    </div>`;
}

/** Renders Previous and Next mistake. After the last, the way on is the summary. @param {ReviewModel} review */
export function renderMistakeButtons(review) {
  const { previous_mistake, next_mistake, walkthrough } = review;
  if (!(previous_mistake || next_mistake || walkthrough)) return nothing;
  const isAsking = Boolean(walkthrough?.choices.length);
  /** Moves the review to the next mistake, or to the summary after the last one. */
  const goOn = () =>
    next_mistake ? jumpToCursor(review, next_mistake, true) : navigateReview(review, { at: null });
  return html`<div class="mistake-buttons ${isAsking ? "" : "is-sticky"}">
    <button aria-disabled=${!previous_mistake} @click=${() => previous_mistake && jumpToCursor(review, previous_mistake, true)}>Previous</button>
    ${isAsking ? html`<button @click=${() => submitAttempt(review, "")}>Tell me</button>` : nothing}
    <button class=${walkthrough && !isAsking ? "primary" : ""} data-identity=${String(next_mistake)} @click=${goOn}>${next_mistake ? "Next mistake" : "Summary"}</button>
  </div>`;
}

// The first page of a review: the counts by grade, the highlight, the rating and the chances of winning.
import { html, nothing } from "lit-html";
import { jumpToCursor, jumpToStep } from "../controllers/review.js";
import { renderLineChart } from "./charts.js";
import { renderRatingBadge } from "./rating.js";

/** @import {Graph, ReviewModel, Step} from "../models.js" */

const MAX_POINT_LABEL_COUNT = 10;

/**
 * Renders the review's highlighted good move as a button that jumps to it.
 * @param {ReviewModel} review @param {Step} step
 */
const renderHighlight = (review, step) =>
  html`<button class="list-button highlight" @click=${() => jumpToStep(review, step)}>
    <small>★ Highlight · ${step.stage_label}</small>${step.text}<small>${step.note}</small>
  </button>`;

/** @param {ReviewModel} review */
function renderGradeSummary(review) {
  const { summary, progress } = review;
  if (!summary)
    return html`<p>Grading every choice…</p><progress aria-label="Grading" max=${progress[1]} value=${progress[0]}></progress>`;
  const { counts, highlight, text, start, start_label, first_hand_index } = summary;
  return html`<dl class="grade-counts">
      ${counts.map(({ grade, word, count }) => html`<div><dt>${word}</dt><dd class="grade ${count ? grade : "is-zero"}">${count}</dd></div>`)}
    </dl>
    ${highlight ? renderHighlight(review, highlight) : nothing}
    ${text ? html`<p><b>${text}</b></p>` : nothing}
    <div class="row">
      ${start ? html`<button class="primary" @click=${() => jumpToCursor(review, start, true)}>${start_label}</button>` : nothing}
      <button @click=${() => jumpToCursor(review, [first_hand_index, 0])}>Step through from hand ${first_hand_index + 1}</button>
    </div>`;
}

/** Renders the chart, whose point `index` follows hand `index`. @param {ReviewModel} review @param {Graph} graph */
export function renderChances(review, { chances, text }) {
  const labelInterval = Math.ceil((chances.length - 1) / MAX_POINT_LABEL_COUNT);
  const percentages = chances.map((chance) => 100 * chance);
  return html`<section>
    <h2>Chance of winning</h2>
    ${renderLineChart(percentages, 0, 100, "Chance of winning, hand by hand", {
      markedIndex: review.is_summary ? -1 : review.hand_index + 1,
      pointLabels: chances.map((_, index) => (index && index % labelInterval === 0 ? String(index) : "")),
      onSelect: (index) => jumpToCursor(review, [Math.max(index - 1, 0), 0]),
    })}
    <p>${text} <small>Tap a hand to open it.</small></p>
  </section>`;
}

/**
 * Renders the review's overview: the game's details, the grade counts and the rating.
 * @param {ReviewModel} review
 */
export function renderSummary(review) {
  const { details, score_note, summary } = review;
  const rating = summary?.rating;
  return html`<section aria-label="Summary">
      <small>${details.join(" · ")}</small>
      ${renderGradeSummary(review)}
      ${score_note ? html`<small>${score_note}</small>` : nothing}
    </section>
    ${
      rating
        ? html`<section class="review-rating">
            <p>Rating for ${review.hands.length > 1 ? "these hands" : "this hand"}<br />${renderRatingBadge(rating.rating, rating.rank)}</p>
            <details>
              <summary>Points a hand</summary>
              <p>${rating.text} Only real choices are graded, on what the seat could know, never on how the cards lay.</p>
            </details>
          </section>`
        : nothing
    }`;
}

// The rating and the habits in Statistics.
import { html, nothing, svg } from "lit-html";
import { sendExclusiveCommand } from "../transport/commands.js";
import { formatPercent, renderBar, renderColumnChart, renderLineChart } from "./charts.js";
import { renderDataTable } from "./widgets.js";

/** @import {HabitModel, RatingModel} from "../models.js" */

const SCALE_STEP = 200; // the axes begin at a multiple of this

/** @param {number} rating @param {string} rank */
export const renderRatingBadge = (rating, rank) =>
  html`<span class="rating-badge"><b>${rating}</b> <span>${rank}</span></span>`;

/** Returns the ends of an axis that holds `ratings` and `marks`. @param {number[]} ratings @param {RatingModel["marks"]} marks */
function getAxisRange(ratings, marks) {
  const values = [...ratings, ...Object.values(marks)];
  return [Math.max(SCALE_STEP * (Math.ceil(Math.min(...values) / SCALE_STEP) - 1), 0), Math.max(...values)];
}

/** Renders the rating among the levels, with its confidence interval. @param {RatingModel} model */
function renderRatingScale({ rating, low, high, marks }) {
  const [minRating, maxRating] = getAxisRange([low], marks);
  /**
   * Returns a rating `difference` as a percentage of the scale's width.
   * @param {number} difference
   */
  const getWidth = (difference) => formatPercent(difference / (maxRating - minRating), 1);
  /**
   * Returns the position of the rating `value` on the scale, as a percentage.
   * @param {number} value
   */
  const getX = (value) => getWidth(value - minRating);
  const levels = Object.entries(marks);
  return html`<svg class="rating-scale" role="img"
    aria-label="You: between ${low} and ${high}. ${levels.map(([name, value]) => `${name}: ${value}`).join(". ")}.">
    <rect class="track" y="1.9em" width="100%" height="0.7em" rx="0.35em" />
    <rect class="confidence-band" x=${getX(low)} y="1.6em" width=${getWidth(high - low)} height="1.3em" rx="0.35em" />
    ${levels.map(
      ([name, value]) =>
        svg`<line x1=${getX(value)} x2=${getX(value)} y1="1.7em" y2="3.2em" /><text x=${getX(value)} y="4.3em">${name}</text><text x=${getX(value)} y="5.5em">${value}</text>`,
    )}
    <circle cx=${getX(rating)} cy="2.25em" r="0.55em" /><text class="viewer-label" x=${getX(rating)} y="1.1em">You</text>
  </svg>`;
}

/**
 * Renders the points lost per hand in each topic, with buttons to practice.
 * @param {RatingModel} model
 */
function renderTopicBreakdown({ topics, actions }) {
  if (!topics.length) return nothing;
  const rows = topics.map(({ name, points }) => [
    name,
    renderBar(points / topics[0].points, points.toFixed(3)),
  ]);
  return html`<h3>Where the points go</h3>
    ${renderDataTable(["Topic", "Points a hand"], rows)}
    <div class="row">
      ${actions.map(({ label, command }) => html`<button @click=${() => sendExclusiveCommand(command)}>${label}</button>`)}
    </div>`;
}

/**
 * @param {RatingModel | null} model @param {string} note the reason that the rating is missing or incomplete
 */
export function renderRating(model, note) {
  const status = note ? html`<p role="status">${note}</p>` : nothing;
  const method = html`<small>
    In whole games, each of your choices is compared with Hard's, on what you could know, so the cards cannot move this number.
    After a warning or an undo, the move you chose first counts. Choices after a hint, or at the beginner's table, do not.
  </small>`;
  if (!model) return html`<section><h2>Your rating</h2>${status}${method}</section>`;
  const { rating, rank, trend, marks } = model;
  const [minRating, maxRating] = getAxisRange(trend, marks);
  return html`<section>
    <h2>Your rating</h2>
    <p>${renderRatingBadge(rating, rank)}</p>
    <p>${model.text} ${model.trend_text}</p>
    ${status} ${renderRatingScale(model)}
    ${trend.length > 2 ? renderLineChart(trend, minRating, maxRating, "Rating, game by game", { formatValue: String }) : nothing}
    <small>${model.basis}</small>
    <details>
      <summary>Points a hand, and the ranks</summary>
      <div class="stack">
        <p>${model.points_text}</p>
        ${method} ${renderTopicBreakdown(model)}
        <h3>Ranks</h3>
        ${renderDataTable(["Rank", "From"], model.ranks)}
      </div>
    </details>
  </section>`;
}

/**
 * Renders a recurring mistake with its counts per game and a button to drill it.
 * @param {HabitModel} habit
 */
const renderHabit = ({ title, text, is_declining, counts, action }) =>
  html`<li class="habit ${is_declining ? "is-declining" : ""}">
    <p><b>${title}.</b> <span>${text}</span></p>
    ${counts.length > 1 ? renderColumnChart(counts, "Times in each game") : nothing}
    <button aria-description=${title} @click=${() => sendExclusiveCommand(action.command)}>${action.label}</button>
  </li>`;

/** @param {HabitModel[]} habits */
export const renderHabits = (habits) =>
  habits.length
    ? html`<section>
        <h2>Your habits</h2>
        <ul class="habits">${habits.map(renderHabit)}</ul>
        ${habits[0].counts.length > 1 ? html`<small>Each bar is a game, the latest on the right.</small>` : nothing}
      </section>`
    : nothing;

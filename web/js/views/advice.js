// Renders the coach's reasons, grades and ranked options.
import { html, nothing } from "lit-html";
import { explainMove, showExample, showOptions, showOptionsAndExplain } from "../controllers/coach.js";
import { ui } from "../state/store.js";
import { formatPercent, formatSigned } from "./charts.js";
import { renderIcon } from "./widgets.js";

/** @import {Advice, Diagnosis, Explanation, OptionRow, Verdict} from "../models.js" */

/**
 * Renders the explanation of a move, preceded by the name of its idea if it has one.
 * @param {Advice} advice
 */
export const renderReason = ({ idea, why }) => html`${idea ? html`<em>${idea}.</em> ` : nothing}${why}`;

/** Renders the move's name, followed by its reason. @param {Advice} advice */
export const renderAdvice = (advice) => html`<strong>${advice.name}.</strong> ${renderReason(advice)}`;

/** @param {Verdict | null | undefined} verdict */
export const renderGrade = (verdict) =>
  verdict ? html`<span class="grade ${verdict.grade}">${verdict.word}</span>` : nothing;

/** The one name of the control that opens the numbers and the sampled deals. */
export const OPTIONS_LABEL = "Every option";

/**
 * Renders what is wrong with a move. `isConditional` words it for a move that has not been made,
 * `showsBetter` names the better move, and `betterAdvice` adds the reason for it.
 * @param {Diagnosis} diagnosis
 * @param {{isConditional?: boolean, showsBetter?: boolean, betterAdvice?: Advice | null}} [options]
 */
export const renderDiagnosis = (
  { title, conditional_title, text, better },
  { isConditional = false, showsBetter = true, betterAdvice = null } = {},
) =>
  html`<div class="diagnosis">
    <p><b>${isConditional ? conditional_title : title}.</b> ${text}</p>
    ${showsBetter ? html`<p class="better-move">Better: <strong>${better}.</strong> ${betterAdvice ? renderReason(betterAdvice) : nothing}</p>` : nothing}
  </div>`;

/** Renders the diagnosis of a mistake, or else the reason for the move. @param {Explanation} explanation */
export const renderExplanation = ({ chosen, diagnosis, comparison }) =>
  diagnosis ? renderDiagnosis(diagnosis) : html`<p>${renderReason(chosen)} ${comparison}</p>`;

/**
 * Renders the button for the coach's ranking of the moves.
 * Opens the options with the row of `move` expanded, if it is given. @param {string | null} [move]
 */
export const renderOptionsButton = (move) =>
  html`<button @click=${() => (move ? showOptionsAndExplain(move) : showOptions())}>${OPTIONS_LABEL}</button>`;

/** Renders `explanation` with its cost, and the button for a sampled deal. @param {Explanation} explanation */
function renderOptionDetails(explanation) {
  const { chosen, verdict, better, diagnosis } = explanation;
  return html`${diagnosis ? renderDiagnosis(diagnosis, { isConditional: true, betterAdvice: better }) : renderExplanation(explanation)}
    ${verdict.cost ? html`<small>${verdict.cost}</small><button @click=${() => showExample(chosen.move)}>Show me</button>` : nothing}`;
}

export const LOADING_STATUS = html`<p class="loading-status" role="status">Thinking…</p>`;

/**
 * Renders one candidate move with its grade and statistics; a click toggles its explanation.
 * @param {OptionRow} row
 */
function renderOptionRow({ moves, name, verdict, points, win, chances }) {
  const isOpen = moves.includes(ui.moveToExplain ?? "");
  const statistics = [
    `${formatSigned(points)} points`,
    ...(win === null ? [] : [`Win the game ${formatPercent(win)}`]),
    // A diagnosis states its own estimates, from a different sample of deals.
    ...(isOpen && ui.explanation?.diagnosis ? [] : chances),
  ];
  return html`<div class="option-row">
    <button class="list-button" aria-expanded=${isOpen} @click=${() => explainMove(isOpen ? null : moves[0])}>
      <span>${name} ${renderGrade(verdict)}</span>${renderIcon("forward")}
      <small>${statistics.map((statistic) => html`<span>${statistic}</span> `)}</small>
    </button>
    ${isOpen ? html`<div class="explanation">${ui.explanation ? renderOptionDetails(ui.explanation) : LOADING_STATUS}</div>` : nothing}
  </div>`;
}

/** Renders the coach's ranked list of moves, with the far worse ones collapsed. */
export function renderOptions() {
  if (!ui.options) return LOADING_STATUS;
  const { rows, note } = ui.options;
  const isCollapsed = (/** @type {OptionRow} */ row) =>
    row.is_low_ranked && !row.moves.includes(ui.moveToExplain ?? "");
  const collapsedRows = rows.filter(isCollapsed);
  return html`<div class="options">
    ${rows.filter((row) => !isCollapsed(row)).map(renderOptionRow)}
    ${collapsedRows.length ? html`<details><summary>${collapsedRows.length} more, ${collapsedRows.length > 1 ? "all " : ""}far worse</summary>${collapsedRows.map(renderOptionRow)}</details>` : nothing}
    <small>${note}</small>
  </div>`;
}

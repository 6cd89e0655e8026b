// Lesson pages, and the buttons that lessons and drills share.
import { html, nothing } from "lit-html";
import { sendExclusiveCommand } from "../transport/commands.js";
import { renderCardRow } from "./card.js";
import { renderTextPage } from "./widgets.js";

/** @import {Action, Figure, LessonPage} from "../models.js" */

/**
 * Renders a button that sends the action's command.
 * `data-identity` distinguishes consecutive Next buttons, so that a double tap skips no page.
 * @param {Action} action
 */
export const renderActionButton = ({ label, command }, isNext = false) =>
  html`<button class=${isNext ? "primary" : ""} ?data-next=${isNext} data-identity=${JSON.stringify(command)}
    @click=${() => sendExclusiveCommand(command)}>${label}</button>`;

/** Renders the `**`-delimited parts of `text` in bold. @param {string} text */
export const renderBoldTerms = (text) =>
  text.split("**").map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));

/**
 * Renders a lesson's illustration: a row of cards with a caption.
 * @param {Figure} figure
 */
const renderFigure = ({ cards, caption }) =>
  html`<figure>${renderCardRow(cards)}<figcaption>${caption}</figcaption></figure>`;

/** @param {LessonPage} model */
export const renderLessonPage = ({
  title,
  progress,
  heading,
  text,
  figures,
  points,
  previous,
  next,
  others,
}) =>
  renderTextPage(
    title,
    html`<section class="lesson-page">
        <progress aria-label="Step ${progress[0]} of ${progress[1]}" max=${progress[1]} value=${progress[0]}></progress>
        <h2 tabindex="-1" data-step="${title} ${progress[0]}">${heading}</h2>
        ${points.length ? html`<ul>${points.map((point) => html`<li>${renderBoldTerms(point)}</li>`)}</ul>` : nothing}
        ${text.map((paragraph) => html`<p>${renderBoldTerms(paragraph)}</p>`)}
        ${figures.map(renderFigure)}
        ${others.map((action) => renderActionButton(action))}
      </section>
      <div class="step-buttons">
        ${previous ? renderActionButton({ label: "Previous", command: previous }) : nothing}${renderActionButton(next, true)}
      </div>`,
  );

// The quiz screen: a lesson's or a drill's question, on the table.
import { html, nothing } from "lit-html";
import { goBack } from "../controllers/navigation.js";
import { describeTable, SECOND_TAP_PROMPT } from "../controllers/table-actions.js";
import { ui } from "../state/store.js";
import { getPreviousRoute } from "../state/transitions.js";
import { renderAdvice, renderOptionsButton } from "./advice.js";
import { renderBoard, renderScoreboard } from "./board.js";
import { getAccessibleCardName, renderSuitIcon } from "./card.js";
import { renderActionButton } from "./learning.js";
import { renderBidControls, renderHand, renderMessages, renderNote, renderRefusal } from "./player-area.js";
import { renderIconButton } from "./widgets.js";

/** @import {Feedback, PastPlay, Quiz} from "../models.js" */

/**
 * Renders a card of an earlier trick as compact text, with the name of its player.
 * @param {PastPlay} play
 */
function renderPastPlay({ name, card, won }) {
  const [rank, suit] = card.code;
  const face = card.code === "JK" ? "Joker" : html`${rank === "T" ? "10" : rank}${renderSuitIcon(suit)}`;
  return html`<span class=${won ? "is-won" : ""} role="img" aria-label="${name}: ${getAccessibleCardName(card)}${won ? ", won" : ""}">
    ${name} <b>${face}</b>
  </span>`;
}

/** @param {Pick<Quiz, "discard" | "earlier">} model */
export const renderPlayHistory = ({ discard, earlier }) =>
  discard || earlier.length
    ? html`<div class="play-history">
        ${discard ? html`<p>You discarded the ${discard}.</p>` : nothing}
        ${earlier.map((trick, index) => html`<p class="trick"><span>Trick ${index + 1}</span>${trick.map(renderPastPlay)}</p>`)}
      </div>`
    : nothing;

/** @param {Feedback} feedback */
const renderFeedback = ({ is_right, headline, text, advice, footnote }) =>
  renderNote(
    `${headline} ${text}`,
    `feedback ${is_right ? "is-correct" : "is-incorrect"}`,
    html`<b>${headline}</b> ${text} ${advice ? renderAdvice(advice) : nothing} ${footnote}`,
  );

/** @param {Quiz} quiz */
function renderQuizMessages(quiz) {
  const { prompt, feedback } = quiz;
  return renderMessages(html`${renderPlayHistory(quiz)}
    <p class="prompt question">${prompt}</p>
    ${feedback && !ui.promptMessage ? renderFeedback(feedback) : renderRefusal()}
    ${ui.raisedCard ? renderNote(ui.raisedCard, "", SECOND_TAP_PROMPT) : nothing}`);
}

/** @param {Quiz} quiz */
function renderQuizButtons(quiz) {
  const { previous, next, feedback } = quiz;
  return html`<div class="step-buttons">
    ${previous ? renderActionButton({ label: "Previous", command: previous }) : nothing}
    ${feedback?.advice ? renderOptionsButton(feedback.explainable_move) : nothing}
    ${next ? renderActionButton({ label: "Next", command: next }, true) : nothing}
  </div>`;
}

/**
 * Renders the table screen of a drill question or a lesson exercise.
 * @param {Quiz} quiz
 */
export function renderQuiz(quiz) {
  const { title, note, score } = quiz;
  const heading = html`<h1>${title} <small>${note}</small></h1>`;
  return html`<main class="table quiz">
    <header>
      <div class="scoreboard">
        ${renderIconButton("back", `Back to ${getPreviousRoute().name}`, goBack)}
        ${score ? renderScoreboard(quiz, score, "", null) : heading}<span class="spacer"></span>
      </div>
      ${score ? heading : nothing}
    </header>
    <section class="felt ${quiz.hides_upcard ? "hides-upcard" : ""}" aria-label="The table">${renderBoard(quiz, { deal: quiz.deal })}</section>
    <div class="player-area">
      <div class="prompt-area">${renderQuizMessages(quiz)}${renderBidControls(quiz)}</div>
      ${renderHand(quiz)} ${renderQuizButtons(quiz)}
    </div>
    <button class="visually-hidden" @click=${describeTable}>Describe the table</button>
  </main>`;
}

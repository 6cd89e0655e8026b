// The position editor ("Should I have ordered it?").
import catalog from "catalog";
import { html, nothing } from "lit-html";
import { shareLink } from "../platform/sharing.js";
import { ui } from "../state/store.js";
import { sendExclusiveCommand, sendUserCommand } from "../transport/commands.js";
import {
  LOADING_STATUS,
  renderAdvice,
  renderExplanation,
  renderGrade,
  renderOptionsButton,
} from "./advice.js";
import { renderBoard, renderScoreboard } from "./board.js";
import { renderCardFace } from "./card.js";
import { renderOptionControl } from "./settings.js";
import { renderRadioGroup, renderTextPage } from "./widgets.js";

/** @import {CardModel, PositionModel} from "../models.js" */

/** @param {PositionModel} position @param {string} label @param {number} scorerIndex */
function renderScoreSelect({ score, rules }, label, scorerIndex) {
  /** @param {Event} event */
  function handleChange({ target }) {
    sendUserCommand({
      do: "set_table",
      score: score.with(scorerIndex, /** @type {HTMLSelectElement} */ (target).selectedIndex),
    });
  }
  return html`<label class="score-select">${label}<select @change=${handleChange}>
    ${Array.from({ length: Number(rules.target) }, (_, points) => html`<option .selected=${points === score[scorerIndex]}>${points}</option>`)}
  </select></label>`;
}

/**
 * Renders the controls for the dealer, score, seat and rules of the position being entered.
 * @param {PositionModel} position
 */
function renderTableSetup(position) {
  const { seat, dealer, seats, rules, rules_label, rules_note } = position;
  const editableRules = catalog.rules.filter(({ key }) => key in rules);
  return html`<section>
    ${renderRadioGroup("Who dealt?", seats, dealer, (dealer) => sendUserCommand({ do: "set_table", dealer }))}
    <div class="row">${position.score_labels.map((label, index) => renderScoreSelect(position, label, index))}</div>
    <details>
      <summary>Another seat, or other rules (${rules_label})</summary>
      <div class="stack">
        ${renderRadioGroup("Whose cards?", seats, seat, (seat) => sendUserCommand({ do: "set_table", seat }))}
        ${editableRules.map((rule) =>
          renderOptionControl(rule, rules[rule.key], (value) =>
            sendUserCommand({
              do: "set_table",
              rules: { [rule.key]: /** @type {number | boolean} */ (value) },
            }),
          ),
        )}
        <small>After any exchange of cards, such as going under, enter the cards that the hand was played with. Blind Benny is not listed, because the cards are entered before the call.</small>
      </div>
    </details>
    ${rules_note ? html`<small>${rules_note}</small>` : nothing}
  </section>`;
}

/** @param {PositionModel} position */
function renderDealtCards({ cards, changing_card }) {
  /** @param {CardModel | null} model @param {number} card */
  const renderCardSlot = (model, card) =>
    model
      ? html`<button aria-label="Change the ${model.name.toLowerCase()}" aria-pressed=${card === changing_card}
          @click=${() => sendUserCommand({ do: "correct", card })}>${renderCardFace(model)}</button>`
      : html`<span class="empty-slot"></span>`;
  return html`<div class="deck dealt-cards"><small>Dealt</small><small>Upcard</small>${cards.map(renderCardSlot)}</div>`;
}

/** Renders the prompt, and the bids or cards that can be entered next. @param {PositionModel} position */
function renderNextInput({ prompt, bids, deck, shortcuts, cards, is_quiz, board }) {
  /**
   * Sends the tapped card or bid as the position's next entry.
   * Cards may be tapped in quick succession, but a repeated bid would be entered for the next seat.
   * @param {string} pick
   */
  const enterPick = (pick) => (board ? sendExclusiveCommand : sendUserCommand)({ do: "enter", pick });
  return html`<h2 aria-live="polite">${prompt}</h2>
    <div class="row">
      ${bids.map(({ move, name }) => html`<button @click=${() => enterPick(move)}>${name}</button>`)}
      ${shortcuts.map(({ label, command }) => html`<button @click=${() => sendExclusiveCommand(command)}>${label}</button>`)}
    </div>
    <div class="deck card-choices">
      ${deck.map((card) =>
        card
          ? html`<button aria-label=${card.name} @click=${() => enterPick(card.code)}>${renderCardFace(card)}</button>`
          : html`<span class="empty-slot"></span>`,
      )}
    </div>
    ${
      is_quiz
        ? html`<small>Choose, and you will see the best play.</small>`
        : html`<div class="row">
            <button aria-disabled=${!cards[0]} @click=${() => sendUserCommand({ do: "take_back" })}>Take back</button>
            <button @click=${() => sendUserCommand({ do: "position" })}>Start again</button>
          </div>`
    }`;
}

/** @param {PositionModel} position */
function renderPositionAdvice({ advice, graded_move, heading, shares }) {
  if (!advice) return nothing;
  const { explanation } = ui;
  const body = graded_move
    ? explanation
      ? renderExplanation(explanation)
      : LOADING_STATUS
    : html`<p>${renderAdvice(advice)}</p>`;
  return html`<section class="position-advice">
    <h2>${heading} ${graded_move ? renderGrade(explanation?.verdict) : nothing}</h2>
    ${body}
    <div class="row">
      ${renderOptionsButton(graded_move)}
      <button @click=${() => sendExclusiveCommand({ do: "play_out" })}>Play it out</button>
      ${shares.map(({ label, link, text }) => html`<button @click=${() => shareLink(link, text)}>${label}</button>`)}
    </div>
  </section>`;
}

/** @param {PositionModel} position */
function renderEnteredMoves(position) {
  /**
   * Starts correcting the entered move at index `move`, and scrolls to the top.
   * @param {number} move
   */
  async function editMove(move) {
    await sendUserCommand({ do: "correct", move });
    scrollTo(0, 0);
  }
  return html`<section>
    <h2>So far</h2>
    ${position.is_quiz ? nothing : html`<small>Tap a card or a play to correct it. The rest is kept.</small>${renderDealtCards(position)}`}
    <div class="stack">
      ${position.entered_moves.map(({ slot, text, verdict, note }) =>
        position.is_quiz
          ? html`<p>${text}</p>`
          : html`<button class="list-button" @click=${() => editMove(slot)}>${text} ${renderGrade(verdict)}<small>${note}</small></button>`,
      )}
    </div>
  </section>`;
}

/**
 * Renders the screen on which a position is entered and the coach advises on it.
 * @param {PositionModel} position
 */
export function renderPosition(position) {
  const boardModel = position.board;
  const title = position.is_quiz ? "A friend asks" : "Should I have ordered it?";
  if (!boardModel)
    return renderTextPage(
      title,
      html`${renderTableSetup(position)}<section>${renderDealtCards(position)}${renderNextInput(position)}</section>
        <p class="footnote">Ask about any bid, discard or card, from any hand that you have played.</p>`,
    );
  return renderTextPage(
    title,
    html`<div class="position-preview">
        <div class="scoreboard">${renderScoreboard(boardModel, position.score, position.rules_label)}</div>
        <div class="felt has-open-hands" role="group" aria-label="The table">${renderBoard(boardModel)}</div>
      </div>
      ${renderPositionAdvice(position)}
      <section>${renderNextInput(position)}</section>
      ${position.is_quiz ? nothing : renderTableSetup(position)} ${renderEnteredMoves(position)}`,
  );
}

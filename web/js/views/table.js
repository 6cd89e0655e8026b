// The table screen: scoreboard, felt and player area.
import { html, nothing } from "lit-html";
import { goBack, showScreen } from "../controllers/navigation.js";
import { advanceTable } from "../controllers/pacing.js";
import { describeTable, requestHint, undoMove } from "../controllers/table-actions.js";
import { isGuestDisconnected, isWarningOpen, ui, updateState } from "../state/store.js";
import { getPreviousRoute } from "../state/transitions.js";
import { renderOptions } from "./advice.js";
import { hasOpenHands, renderBoard, renderScoreboard } from "./board.js";
import { closeDialog, renderQuestion } from "./dialogs.js";
import { renderConfetti, renderOutcome } from "./outcome.js";
import { renderPlayerArea } from "./player-area.js";
import { renderScoreMarkers } from "./score-markers.js";
import { renderIcon, renderIconButton } from "./widgets.js";

/** @import {TableModel} from "../models.js" */

const renderExitButton = () =>
  getPreviousRoute().screen === "menu"
    ? renderIconButton("home", "Menu", () => showScreen("menu"))
    : renderIconButton("back", `Back to ${getPreviousRoute().name}`, goBack);

/** Renders the options beside or below the felt, so that the trick and the hand stay visible. */
const renderOptionsPanel = () =>
  html`<section class="options-panel panel" aria-label="Every option">
    <div class="panel-header"><h2>Every option</h2>${renderIconButton("close", "Close the options", goBack)}</div>
    ${renderOptions()}
  </section>`;

/** Renders the warning against a move as a modal dialog in the grid area of the options. */
const renderWarningPanel = () =>
  html`<section class="options-panel panel warning-panel" role="dialog" aria-modal="true" aria-label=${ui.question?.title ?? ""}
    tabindex="-1" @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && closeDialog()}>
    <h2>${ui.question?.title}</h2>
    ${renderQuestion()}
  </section>`;

const isPanelOpen = () => ui.isOptionsPanelOpen || isWarningOpen();

/**
 * Returns `table` without open hands, which need the full felt and which the options do not use.
 * @param {TableModel} table
 */
const hideOpenHands = (table) => ({ ...table, seats: table.seats.map((seat) => ({ ...seat, open: null })) });

/** Renders Undo and Hint in the felt's corners, away from the cards. @param {TableModel} table */
function renderToolbar({ allowed_actions, offers_hints, offers_undo, result, cover }) {
  const [showsUndo, showsHint] = result ? [allowed_actions.undo, false] : [offers_undo, offers_hints];
  if (cover || isGuestDisconnected() || !(showsUndo || showsHint)) return nothing;
  return html`<div class="toolbar" @click=${(/** @type {Event} */ event) => event.stopPropagation()}>
    ${showsUndo ? html`<button aria-disabled=${!allowed_actions.undo} @click=${undoMove}>${renderIcon("undo")}Undo</button>` : html`<span></span>`}
    ${showsHint ? html`<button aria-disabled=${!allowed_actions.hint} @click=${requestHint}>${renderIcon("hint")}Hint</button>` : nothing}
  </div>`;
}

/**
 * Renders the table's surface with the board or the result; a click on it advances the game.
 * @param {TableModel} table
 */
function renderFelt(table) {
  const { result, seats, score, deal } = table;
  const showsBoard = !result || result.is_brief;
  const showsOpenHands = showsBoard && hasOpenHands(table);
  const hasMarkers = table.keeps_markers && showsBoard && !showsOpenHands;
  return html`<section class="felt ${showsOpenHands ? "has-open-hands" : ""}" aria-label="The table" @click=${advanceTable}>
    ${result ? renderConfetti(result) : nothing} ${hasMarkers ? renderScoreMarkers(table.scorers, score) : nothing}
    ${showsBoard ? renderBoard(table, { deal }) : renderOutcome(result, seats)} ${renderToolbar(table)}
  </section>`;
}

/**
 * Renders the game screen: the scoreboard, the table's surface and the player's area.
 * @param {TableModel} table
 */
export const renderTable = (table) =>
  html`<main class="table ${isPanelOpen() ? "has-options-panel" : ""}">
    <h1 class="visually-hidden">Euchre: ${table.title}</h1>
    <header class="scoreboard">
      ${renderExitButton()} ${renderScoreboard(table, table.score, table.title, table.tally)}
      <button class="visually-hidden" @click=${describeTable}>Describe the table</button>
      ${renderIconButton("more", "More", () => updateState({ dialog: "more" }))}
    </header>
    ${renderFelt(isPanelOpen() ? hideOpenHands(table) : table)}
    ${isWarningOpen() ? renderWarningPanel() : ui.isOptionsPanelOpen ? renderOptionsPanel() : nothing}
    ${renderPlayerArea(table)}
  </main>`;

// The statistics screen.
import { html, nothing } from "lit-html";
import { sendUserCommand } from "../transport/commands.js";
import { renderLineChart } from "./charts.js";
import { renderHabits, renderRating } from "./rating.js";
import { renderRecordPicker } from "./record-picker.js";
import { capitalize, renderDataTable, renderRadioGroup, renderTextPage } from "./widgets.js";

/** @import {StatisticsModel} from "../models.js" */

const VISIBLE_ROW_COUNT = 10;

/**
 * A table of results, newest first, with the rows after `VISIBLE_ROW_COUNT` collapsed.
 * @param {string} heading @param {string[]} columns @param {string[][]} rows
 */
function renderResults(heading, columns, rows) {
  if (!rows.length) return nothing;
  const olderRows = rows.slice(VISIBLE_ROW_COUNT);
  return html`<section>
    <h2>${heading}</h2>
    ${renderDataTable(columns, rows.slice(0, VISIBLE_ROW_COUNT))}
    ${olderRows.length ? html`<details><summary>${olderRows.length} older</summary>${renderDataTable(columns, olderRows)}</details>` : nothing}
  </section>`;
}

/** Renders the accuracy figures that release 1.0 recorded. @param {StatisticsModel} model */
const renderLegacyAccuracy = ({ accuracy, mistakes }) =>
  html`<section>
    <h2>Before the rating</h2>
    ${renderLineChart(accuracy, Math.min(50, ...accuracy), 100, "Accuracy, game by game")}
    <small>Accuracy in your earlier games, oldest first. 100 means that no choice clearly cost anything.</small>
    ${mistakes.length ? renderDataTable(["Mistake", "Times", "Points lost"], mistakes) : nothing}
  </section>`;

/**
 * Renders the tables of the player's calls by seat, and of the trumps dealt to each seat.
 * @param {StatisticsModel} model
 */
const renderCallAndDealTables = ({ calls, dealt }) =>
  html`    <section>
      <h2>Your calls</h2>
      ${renderDataTable(["Seat", "Calls", "Of hands", "Euchred"], calls)}
      <h2>Is the deal fair?</h2>
      ${renderDataTable(["Dealt to", "Trumps", "Bowers"], dealt)}
      <small>Counted in the upcard's suit. Each seat drifts around the expected figure.</small>
    </section>`;

/** Renders the selector of the table size whose statistics are shown. @param {StatisticsModel} model */
const renderTableSizes = ({ player_count, table_sizes, level }) =>
  html`<section>
    ${renderRadioGroup(
      "Games of",
      table_sizes.map((count) => [count, `${count} players`]),
      player_count,
      (count) => sendUserCommand({ do: "statistics", level, player_count: count }),
      "Each has its own rating, habits and results.",
    )}
  </section>`;

/** @param {StatisticsModel} model */
export function renderStatistics(model) {
  const { player_count, table_sizes, level, levels, games, tiles, practice, past, page, older } = model;
  /** @param {number} page */
  const goToPage = (page) => sendUserCommand({ do: "statistics", level, page, player_count });
  return renderTextPage(
    "Statistics",
    html`<section>${renderRecordPicker()}</section>
      ${table_sizes.length > 1 ? renderTableSizes(model) : nothing}
      ${renderRating(model.rating, model.rating_note)}
      ${renderHabits(model.habits)}
      <section>
        <h2>Results</h2>
        ${renderRadioGroup(
          "Against",
          levels.map((levelKey) => [levelKey, capitalize(levelKey)]),
          level,
          (level) => sendUserCommand({ do: "statistics", level, player_count }),
        )}
        <dl class="stat-tiles">${tiles.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
        <small>A game is assisted if you took a hint, an undo or a warning, or sat at the beginner's table.</small>
        ${practice ? html`<button class="primary" @click=${() => sendUserCommand({ do: "drill" })}>Drill your mistakes (${practice})</button>` : nothing}
      </section>
      ${games ? renderCallAndDealTables(model) : nothing} ${model.accuracy.length ? renderLegacyAccuracy(model) : nothing}
      ${renderResults("Euchre nights", ["Date", "Place", "Points", "Loners"], model.nights)}
      ${renderResults("Friends' deals", ["Date", "You", "Friend"], model.challenges)}
      <section>
        <h2>Past games</h2>
        <small>The last 1,000 are kept.</small>
        <div class="stack">
          ${past.map(({ id, text, details }) => html`<button class="list-button" @click=${() => sendUserCommand({ do: "review", source: id })}>${text}<small>${details}</small></button>`)}
        </div>
        ${past.length ? nothing : html`<p>Finish a game, and it will be here to review.</p>`}
        <div class="row">
          ${page ? html`<button @click=${() => goToPage(page - 1)}>Newer</button>` : nothing}
          ${older ? html`<button @click=${() => goToPage(page + 1)}>Older</button>` : nothing}
        </div>
      </section>`,
  );
}

// The menu screen.
import catalog from "catalog";
import { html, nothing } from "lit-html";
import { showScreen } from "../controllers/navigation.js";
import { beginGame } from "../controllers/table-actions.js";
import { getLocalDate, ui, updateState } from "../state/store.js";
import { sendExclusiveCommand, sendUserCommand } from "../transport/commands.js";
import { renderCardFace } from "./card.js";
import { formatPercent } from "./charts.js";
import { renderPicture, renderPortrait } from "./portrait.js";
import { renderProfileSwitch } from "./profiles.js";
import { renderSetting } from "./settings.js";
import { getTableSize } from "./table-size.js";
import { renderIconButton, renderProgressBar } from "./widgets.js";

/** @import {Tile, UnfinishedGame} from "../models.js" */

const standaloneQuery = matchMedia("(display-mode: standalone)");

/** @param {string} icon @param {string} title @param {string} note @param {() => unknown} action */
const renderTile = (icon, title, note, action) =>
  html`<button class="menu-tile" @click=${action}>${renderPicture(icon)}<span>${title}${note ? html`<small>${note}</small>` : nothing}</span></button>`;

/**
 * Renders the menu tile of a game mode; a dated note is replaced once its date has passed.
 * @param {Tile} tile
 */
const renderModeTile = ({ command, picture: icon, title, note, dated }) =>
  renderTile(icon, title, dated && ui.home.today !== getLocalDate() ? "Today's hands" : note, () =>
    sendExclusiveCommand(command),
  );

/**
 * Renders a secondary menu button whose accessible name is `title` and whose description is `note`.
 * @param {string} icon @param {string} title @param {() => unknown} action
 */
const renderUtilityButton = (icon, title, action, note = "") =>
  html`<div>
    <button aria-description=${note || nothing} @click=${action}>${renderPicture(icon)}${title}</button>
    ${note ? html`<small>${note}</small>` : nothing}
  </div>`;

function renderLearningTiles() {
  const { is_new, lessons_done } = ui.home;
  const progressNote = `${lessons_done} of ${catalog.lesson_count} lessons`;
  const introNote = is_new ? "Take the course" : "Lessons and tips";
  const note = `${lessons_done ? progressNote : introNote}, or ask about a hand`;
  return html`<div class="menu-tiles learning-tiles">
    ${renderTile("books", "Learn", note, () => sendExclusiveCommand({ do: "course" }))}
    ${renderTile("bullseye", "Drills", "Quick questions", () => sendExclusiveCommand({ do: "drills" }))}
    ${lessons_done ? renderProgressBar(lessons_done / catalog.lesson_count) : nothing}
  </div>`;
}

/** Renders the tile that names the next game's table size and the alternatives, and opens their dialog. */
function renderTableSizeTile() {
  const tableSize = getTableSize();
  const otherCounts = catalog.table_sizes
    .filter((size) => size !== tableSize)
    .map((size) => size.player_count);
  const note = `Or ${otherCounts.join(" or ")} players`;
  return renderTile("chair", tableSize.name, note, () => updateState({ dialog: "tableSize" }));
}

/** @param {UnfinishedGame} game */
const renderUnfinishedGame = ({ id, title, note }) =>
  html`<div class="unfinished-game">
    <button @click=${() => sendUserCommand({ do: "resume", id })}>Resume: ${title}<small>${note}</small></button>
    ${renderIconButton("close", `Abandon: ${title}, ${note}`, () => sendUserCommand({ do: "abandon", id }))}
  </div>`;

export function renderMenu() {
  const { game, next_game, others, tiles, settings, is_new } = ui.home;
  const fanCards = catalog.home.rules.trumps.slice(0, 4).reverse();
  return html`<main class="menu">
    <header>
      <div class="card-fan">${fanCards.map((model) => renderCardFace({ ...model, badge: null, trump: false }))}</div>
      ${settings.company ? html`<div class="menu-portraits">${["bear", "fox", "owl", "frog"].map((name) => renderPortrait(name))}</div>` : nothing}
      <h1 tabindex="-1">Euchre</h1>
      <p role="status">
        ${!ui.isReady && ui.pendingCommandCount ? `Getting the table ready… ${formatPercent(ui.downloadProgress)}` : "Pull up a chair."}
      </p>
    </header>
    ${renderProfileSwitch()}
    <div class="start-controls">
      ${game ? html`<button class="primary" @click=${() => sendUserCommand({ do: "resume", id: game.id })}>Continue, ${game.note}</button>` : nothing}
      <button class=${game ? "" : "primary"} @click=${() => beginGame("game")}>${game ? "New game" : "Play"}</button>
      ${renderSetting({ ...catalog.level, meaning: "" })}
      ${next_game ? html`<small role="status">${next_game}</small>` : nothing}
      ${others.map(renderUnfinishedGame)}
      ${ui.isReady && is_new && standaloneQuery.matches ? html`<button @click=${() => updateState({ dialog: "paste" })}>Bring your games from the browser</button>` : nothing}
    </div>
    <nav aria-label="More">
      <div class="menu-tiles">${renderTile("handshake", "Play together…", "", () => showScreen("together"))}${renderTableSizeTile()}</div>
      <div class="menu-tiles">${tiles.map(renderModeTile)}</div>
      ${renderLearningTiles()}
      <div class="menu-utilities">
        ${renderUtilityButton("bar-chart", "Statistics", () => sendUserCommand({ do: "statistics", level: String(settings.level), player_count: getTableSize().player_count }), "Game records")}
        ${renderUtilityButton("gear", "Settings", () => showScreen("settings"))}
        ${renderUtilityButton("light-bulb", "Help", () => showScreen("help"))}
      </div>
    </nav>
    <footer>
      <button class="link-button" @click=${() => updateState({ dialog: "pasteLink" })}>Paste a link</button>
      <small role="status">${ui.offlineStatus === "ready" ? "Ready to play offline" : ""}</small>
    </footer>
  </main>`;
}

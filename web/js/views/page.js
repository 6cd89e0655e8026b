// The root view: notices, the current screen and the dialog.
import { html, nothing } from "lit-html";
import { getVisiblePlayerArea, getVisibleTable, isAtGuestTable, ui, updateState } from "../state/store.js";
import { sendUserCommand } from "../transport/commands.js";
import { hasSessionStarted, reactivateTab } from "../transport/session.js";
import { retryStartup } from "../transport/worker-client.js";
import { renderCalendar } from "./calendar.js";
import { renderConnectionNotices } from "./connection-notices.js";
import { renderDialog } from "./dialogs.js";
import { renderHelp } from "./help.js";
import { renderLessonPage } from "./learning.js";
import { renderLobby } from "./lobby.js";
import { renderMenu } from "./menu.js";
import { renderJoinScreen } from "./pairing.js";
import { renderPosition } from "./position.js";
import { renderProfileForm, renderProfileList } from "./profiles.js";
import { renderQuiz } from "./quiz.js";
import { renderRecap } from "./recap.js";
import { renderReview } from "./review.js";
import { renderSettings } from "./settings.js";
import { renderStatistics } from "./statistics.js";
import { renderSyllabus, renderTopicPage } from "./syllabus.js";
import { renderTable } from "./table.js";
import { renderSeating, renderTogether } from "./together.js";
import { renderIconButton } from "./widgets.js";

/** @import {Route} from "../models.js" */

/** Returns the value of `<body data-phase>`, which docs/api.md documents. */
export function getPagePhase() {
  if (isAtGuestTable() && !ui.isInactiveTab)
    return ui.pressedControl ? "waiting" : (ui.table?.phase ?? "menu");
  if (ui.fatalError || ui.isInactiveTab) return "loading";
  if (!["table", "quiz"].includes(ui.route.screen))
    return ui.isReady || !ui.pendingCommandCount ? "menu" : "loading";
  const playerArea = getVisiblePlayerArea();
  if (!ui.isReady || !playerArea) return "loading";
  return ui.pressedControl ? "waiting" : playerArea.phase;
}

const renderBackupButton = () =>
  html`<button @click=${() => sendUserCommand({ do: "back_up" })}>Back up to a file</button>`;

/** @param {string} title @param {string} text @param {unknown} buttons */
const renderStatusScreen = (title, text, buttons) =>
  html`<main class="status-screen"><h1 tabindex="-1">${title}</h1><p role="alert">${text}</p>${buttons}</main>`;

/** Renders the screen shown while another tab owns the game, with a button to take it back. */
const renderInactiveTab = () =>
  renderStatusScreen(
    "Open in another tab",
    ui.unsavedWrites
      ? "What you played here could not be saved, so the other tab does not have it. Play here to go on with it, or keep it in a file."
      : "Your game is saved, and goes on there.",
    html`<button class="primary" @click=${reactivateTab}>Play here</button>${ui.unsavedWrites ? renderBackupButton() : nothing}`,
  );

const renderFatalError = () =>
  renderStatusScreen(
    "The game could not start",
    `${ui.fatalError} ${ui.unsavedWrites ? "Some of your play is not saved, so keep this tab open and retry." : "Nothing that was saved has been touched."}`,
    html`<button class="primary" @click=${ui.unsavedWrites ? reactivateTab : retryStartup}>Retry</button>
      <details><summary>Details</summary><pre>${ui.traceback}</pre></details>`,
  );

/** @type {Record<Route["screen"], () => unknown>} */
const SCREENS = {
  menu: renderMenu,
  help: renderHelp,
  settings: renderSettings,
  profiles: () => ui.profiles && renderProfileList(ui.profiles),
  profile_form: () => ui.profile_form && renderProfileForm(ui.profile_form),
  together: renderTogether,
  seating: () => ui.seating && renderSeating(ui.seating),
  table: () => (ui.table && getVisibleTable() ? renderTable(ui.table) : null),
  review: () => ui.review && renderReview(ui.review),
  statistics: () => ui.statistics && renderStatistics(ui.statistics),
  calendar: () => ui.calendar && renderCalendar(ui.calendar),
  syllabus: () => ui.syllabus && renderSyllabus(ui.syllabus),
  topic: () => ui.topic && renderTopicPage(ui.topic),
  reading: () => ui.reading && renderLessonPage(ui.reading),
  quiz: () => ui.quiz && renderQuiz(ui.quiz),
  recap: () => ui.recap && renderRecap(ui.recap),
  lobby: () => ui.lobby && renderLobby(ui.lobby),
  position: () => ui.position && renderPosition(ui.position),
};

/** Renders the current route's screen, or the inactive-tab, guest or error screen that overrides it. */
function renderScreen() {
  if (ui.isInactiveTab) return renderInactiveTab();
  if (isAtGuestTable()) return ui.table ? renderTable(ui.table) : renderJoinScreen();
  if (ui.fatalError) return renderFatalError();
  return (
    SCREENS[ui.route.screen]?.() ??
    html`<main class="status-screen"><h1 tabindex="-1">One moment…</h1></main>`
  );
}

/** @param {string} text @param {() => unknown} dismiss */
const renderNotice = (text, dismiss) =>
  text ? html`<p><span>${text}</span>${renderIconButton("close", "Dismiss", dismiss)}</p>` : nothing;

const ARCHIVE_STATUS_MESSAGES = {
  downloading: "One moment: the coach and the Hard player are still downloading.",
  offline: "Waiting for a connection: the coach and the Hard player have not downloaded yet.",
  missing: "The coach and the Hard player could not be downloaded. Reloading the page should fetch them.",
  ready: "",
};

/** Renders the whole page: the notices, the current screen and any dialog. */
export function renderPage() {
  const isHalted = ui.fatalError || ui.isInactiveTab;
  return html`<aside class="notices" aria-label="Notices" aria-live="polite">
      ${!ui.isReady && !isHalted && hasSessionStarted() ? html`<progress aria-label="Loading the game" .value=${ui.downloadProgress}></progress>` : nothing}
      ${ui.isReady && ui.pendingCommandCount ? html`<progress class="is-delayed" aria-hidden="true"></progress>` : nothing}
      ${ui.isAwaitingArchives && !isHalted ? html`<p><span>${ARCHIVE_STATUS_MESSAGES[ui.archiveStatus]}</span></p>` : nothing}
      ${ui.unsavedWrites && !isHalted ? html`<p><span>Not saving: storage is full or blocked.</span>${renderBackupButton()}</p>` : nothing}
      ${isHalted ? nothing : renderNotice(ui.home.notices.join(" "), () => sendUserCommand({ do: "dismiss", shown: ui.home.notices }))}
      ${renderNotice(ui.notice, () => updateState({ notice: "" }))}
      ${isHalted && !isAtGuestTable() ? nothing : renderConnectionNotices()}
    </aside>
    ${renderScreen()} ${renderDialog()}`;
}

// Entry point: starts the worker, subscribes rendering and the controllers to the state, and adds listeners.
import { render } from "lit-html";
import { scheduleAutomaticExplanation } from "./controllers/coach.js";
import { hideOffscreenHand } from "./controllers/cover.js";
import { filterTap, trackTapPosition } from "./controllers/double-tap.js";
import { scheduleExampleFrame } from "./controllers/example-playback.js";
import { recordScrollOffset, updateFocus } from "./controllers/focus.js";
import { startBackgroundGrading } from "./controllers/grading.js";
import { syncInvitation } from "./controllers/inviting.js";
import { syncGuest } from "./controllers/joining.js";
import { handleKeyDown } from "./controllers/keyboard.js";
import { reopenScreen, restoreInitialRoute, syncBrowserHistory } from "./controllers/navigation.js";
import { scheduleTableAdvance } from "./controllers/pacing.js";
import { addGestureListeners } from "./controllers/press-gesture.js";
import { resendSettings } from "./controllers/settings-sync.js";
import { applyUpdateWhenIdle } from "./offline/updates.js";
import { requestPersistenceOnce } from "./platform/persistence.js";
import { setWakeLock } from "./platform/wake-lock.js";
import { build } from "./runtime/build-info.js";
import {
  getDisplaySettings,
  getLocalDate,
  isInstantSpeed,
  isPlayingWithDevices,
  isWarningOpen,
  subscribe,
  ui,
  updateState,
} from "./state/store.js";
import { sendUserCommand } from "./transport/commands.js";
import { deactivateIfOwnershipLost } from "./transport/session.js";
import { enqueueCommand, forwardOnlineEvent } from "./transport/worker-client.js";
import { renderWithAnimation } from "./views/card-animation.js";
import { getPagePhase, renderPage } from "./views/page.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
let midnightTimer = 0;
let hasCourtArt = false;

const addStyleSheet = (/** @type {string} */ href) =>
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

/** Loads the court art once a card needs it, or else after the runtime, whose download it would delay. */
function loadCourtArt() {
  if (hasCourtArt || !(ui.isReady || ui.downloadProgress === 1 || root.querySelector("[data-court-art]")))
    return;
  hasCourtArt = true;
  addStyleSheet(build.courts);
}

/** Applies the display settings to the document and renders the page from `ui`. */
function renderApp() {
  const { theme, text_size, large_cards, four_colors, left_handed } = getDisplaySettings();
  const { dataset } = document.body;
  const isNewTheme = dataset.theme !== theme;
  Object.assign(dataset, {
    theme,
    largeCards: large_cards,
    fourColors: four_colors,
    leftHanded: left_handed,
    instant: isInstantSpeed,
  });
  document.documentElement.dataset.textSize = String(text_size);
  dataset.phase = getPagePhase();
  if (isNewTheme) {
    const color = getComputedStyle(document.body).getPropertyValue("--page-background");
    document.querySelector('[name="theme-color"]')?.setAttribute("content", color);
  }
  renderWithAnimation(() => render(renderPage(), root));
  const dialog = root.querySelector("dialog");
  const isModalOpen = ui.dialog && !isWarningOpen();
  if (isModalOpen && !dialog?.open) dialog?.showModal();
  if (!isModalOpen && dialog?.open) dialog.close();
  updateFocus();
  trackTapPosition();
}

/** Requests the calendar or the menu again if the local date has changed, now and at each midnight. */
function refreshIfDateChanged() {
  clearTimeout(midnightTimer);
  if (document.hidden) return;
  midnightTimer = window.setTimeout(refreshIfDateChanged, new Date().setHours(24, 0, 1) - Date.now());
  if (!ui.isReady || ui.isInactiveTab || ui.home.today === getLocalDate()) return;
  if (ui.route.screen === "calendar" && ui.route.reopen) sendUserCommand(ui.route.reopen);
  else enqueueCommand({ do: "refresh" });
}

restoreInitialRoute();
syncGuest(); // starts Python, unless this is a guest
for (const subscriber of [
  recordScrollOffset,
  syncGuest,
  syncInvitation,
  renderApp,
  loadCourtArt,
  hideOffscreenHand,
  startBackgroundGrading,
  scheduleTableAdvance,
  scheduleAutomaticExplanation,
  scheduleExampleFrame,
  applyUpdateWhenIdle,
  syncBrowserHistory,
  requestPersistenceOnce,
  () => setWakeLock(isPlayingWithDevices()),
])
  subscribe(subscriber);
resendSettings();
subscribe(reopenScreen);
reopenScreen();

addGestureListeners();
addEventListener("mousedown", filterTap, { capture: true });
addEventListener("click", filterTap, { capture: true });
addEventListener("keydown", handleKeyDown);
addEventListener("online", forwardOnlineEvent);
addEventListener("storage", deactivateIfOwnershipLost);
addEventListener("beforeunload", (event) => ui.unsavedWrites && !ui.home.is_new && event.preventDefault());
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  updateState({ installPrompt: /** @type {Event & {prompt: () => void}} */ (event) });
});
document.addEventListener("visibilitychange", () => updateState({})); // subscribers read `document.hidden`
document.addEventListener("visibilitychange", refreshIfDateChanged);
addEventListener("focus", refreshIfDateChanged); // a timer does not run while the system sleeps
refreshIfDateChanged();
addStyleSheet(build.art);

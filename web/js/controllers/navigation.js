// Navigation: Back, link fragments, browser history, and restoring the route after a reload.
import { loadRecord, storeRecord } from "../platform/record-storage.js";
import { build } from "../runtime/build-info.js";
import { createJsonItem, hasSave, lastScreenItem } from "../state/browser-storage.js";
import { createStaticRoute, getVisibleTable, ui, updateState } from "../state/store.js";
import {
  COACH_RESET,
  cacheScreen,
  getPreviousRoute,
  getRouteChanges,
  SCREEN_MODELS_RESET,
} from "../state/transitions.js";
import { sendUserCommand } from "../transport/commands.js";
import { findInvitationRoute } from "./joining.js";

/**
 * @import {Command, OpenRecordCommand, Question, Route} from "../models.js"
 * @typedef {{route: Route, trail: Route[], question: Question | null}} StoredNavigation `trail` is `historyStack`
 */

/** @type {ReturnType<typeof createJsonItem<StoredNavigation>>} */
const navigationItem = createJsonItem("v2:place", () => sessionStorage);
/** @type {StoredNavigation} */
let lastStored = { route: ui.route, trail: ui.historyStack, question: ui.question };
let isReopening = false;

/**
 * Converts a route stored by release 2.0, which names `key` as `place`.
 * @param {Route & {place?: string}} route
 */
const migrateRoute = ({ place, ...route }) => ({ ...route, key: place ?? route.key });

/**
 * Returns the state changes that restore `stored`, which may have the keys of release 2.0.
 * @param {StoredNavigation} stored @returns {Partial<typeof ui>}
 */
const parseStoredNavigation = ({ route, trail, question }) => ({
  route: migrateRoute(route),
  historyStack: trail.map(migrateRoute),
  ...(question && {
    dialog: "question",
    question: { is_safe: Reflect.get(question, "loses_nothing"), ...question },
  }),
});

/**
 * Returns a placeholder that the route in the reply to `reopen` replaces.
 * @param {Command} reopen @returns {Route}
 */
const createPlaceholderRoute = (reopen) => ({ screen: "table", key: "unknown", name: "the table", reopen });

/**
 * Switches to `route`, closing any dialog and resetting the coach and the screen models.
 * @param {Route} route
 */
function navigateTo(route) {
  updateState({ ...getRouteChanges(route), ...COACH_RESET, dialog: null, ...SCREEN_MODELS_RESET });
  cacheScreen();
}

/**
 * Navigates to a `screen` that needs no model from Python.
 * @param {"menu" | "help" | "settings" | "together"} screen
 */
export const showScreen = (screen) => navigateTo(createStaticRoute(screen));

/** Closes the dialog or the options panel if one is open, or else returns to the previous route. */
export function goBack() {
  if (ui.dialog) updateState({ dialog: null });
  else if (ui.isOptionsPanelOpen) updateState({ isOptionsPanelOpen: false });
  else navigateTo(getPreviousRoute());
}

/** Loads a game record, stores it for a reload, and opens its review. @param {OpenRecordCommand} command */
export async function openRecord(command) {
  const reply = await sendUserCommand(command);
  if (!reply || reply.error) return;
  await storeRecord(command);
  sendUserCommand({ do: "review", source: "file" });
}

/** Returns a truthy value if the current screen's model is loaded, or if it needs none. */
function hasScreenModel() {
  const { screen } = ui.route;
  return screen === "table" ? getVisibleTable() : !ui.route.reopen || Reflect.get(ui, screen);
}

/** Requests the current route's model if it is missing. If the reply has no route, goes back one step. */
export async function reopenScreen() {
  const { route } = ui;
  const isBlocked = isReopening || ui.isInactiveTab || ui.fatalError || ui.pendingCommandCount;
  if (isBlocked || !route.reopen || hasScreenModel()) return;
  isReopening = true;
  const record = route.reopen.do === "review" && route.reopen.source === "file" && (await loadRecord());
  if (record) sendUserCommand(record);
  const reply = ui.route === route && (await sendUserCommand(route.reopen));
  isReopening = false;
  if (reply && ui.route === route)
    updateState({ route: getPreviousRoute(), historyStack: ui.historyStack.slice(0, -1) });
  else reopenScreen();
}

/** Writes the current route to sessionStorage, the browser's history and the URL fragment. */
export function syncBrowserHistory() {
  const { route, historyStack, dialog } = ui;
  const question = dialog === "question" && ui.question?.from_link ? ui.question : null;
  if (route !== lastStored.route || historyStack !== lastStored.trail || question !== lastStored.question) {
    lastStored = { route, trail: historyStack, question };
    navigationItem.write(lastStored);
  }
  // One history entry represents every screen but the menu, so that a phone's Back button stays in the game.
  if ((route.screen !== "menu" || dialog) && !history.state) history.pushState({}, "");
  if (location.hash.slice(1) !== (route.link ?? "")) setFragment(route.link);
}

/**
 * Replaces the URL's fragment with `link`, or removes it, without adding a history entry.
 * @param {string} [link]
 */
const setFragment = (link) =>
  history.replaceState(history.state, "", location.href.split("#")[0] + (link ? `#${link}` : ""));

/** Removes the fragment from the URL and navigates to the invitation or link that it holds. */
function openFragmentLink() {
  const fragment = location.hash;
  setFragment();
  navigateTo(findInvitationRoute(fragment) ?? createPlaceholderRoute({ do: "open_link", fragment }));
}

/**
 * Restores this tab's route, or else the last tab's if that was a table. A new link in the URL takes priority.
 */
export function restoreInitialRoute() {
  const lastScreen = lastScreenItem.read();
  if (lastScreen?.version === build.version && hasSave())
    Object.assign(ui, { home: lastScreen.home, table: lastScreen.table });
  const stored = navigationItem.read();
  /** @type {{onTable: boolean} | null} */
  const release1Screen = createJsonItem("picture").read();
  const wasAtTable = lastScreen ? lastScreen.route.screen === "table" : (release1Screen?.onTable ?? true);
  if (stored) {
    Object.assign(ui, parseStoredNavigation(stored));
  } else if (wasAtTable && hasSave()) {
    const route = lastScreen ? migrateRoute(lastScreen.route) : createPlaceholderRoute({ do: "resume" });
    Object.assign(ui, getRouteChanges(route));
  }
  if (location.hash && location.hash.slice(1) !== ui.route.link) openFragmentLink();
  else setFragment();
  addEventListener("popstate", () => (location.hash ? openFragmentLink() : goBack()));
}

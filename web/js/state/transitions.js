// The state changes that accompany a change of route, turn or decision.
import { build } from "../runtime/build-info.js";
import { isAloneStored } from "./alone-switch.js";
import { lastScreenItem } from "./browser-storage.js";
import { createStaticRoute, isAtGuestTable, ui } from "./store.js";

/** @import {Command, Route} from "../models.js" */

export const TURN_RESET = { pressedControl: null, raisedCard: null, promptMessage: "", hint: null };
export const COACH_RESET = {
  options: null,
  moveToExplain: null,
  explanation: null,
  isOptionsPanelOpen: false,
};
/** The models of all screens but the table. Each is requested again when its route is reopened. */
export const SCREEN_MODELS_RESET = {
  review: null,
  statistics: null,
  position: null,
  calendar: null,
  profiles: null,
  profile_form: null,
  seating: null,
  syllabus: null,
  topic: null,
  reading: null,
  quiz: null,
  recap: null,
};

/**
 * Returns the state changes that make `route` current. A route already in the history truncates it there.
 * @param {Route} route @param {Command} [command] the command whose reply holds `route`
 * @returns {Partial<typeof ui>}
 */
export function getRouteChanges(route, command) {
  const isReopened = command !== undefined && command === ui.route.reopen;
  const routes = isReopened ? ui.historyStack : [...ui.historyStack, ui.route];
  const existingIndex = routes.findIndex(({ key }) => key === route.key);
  const historyStack =
    route.screen === "menu" ? [] : existingIndex < 0 ? routes : routes.slice(0, existingIndex);
  const isLeavingQuiz = ui.route.screen === "quiz" && route.screen !== "quiz";
  return {
    route,
    historyStack,
    ...(isLeavingQuiz
      ? { isAloneSelected: isAloneStored(ui.table), raisedCard: null, promptMessage: "" }
      : {}),
    ...(isReopened || route.key === ui.route.key ? {} : { dialog: null, notice: "" }),
  };
}

/** Returns the route that Back leads to: the top of the history stack, or else the menu. */
export const getPreviousRoute = () => ui.historyStack.at(-1) ?? createStaticRoute("menu");

/** Caches the current screen for the next page load, if it matches the stored save. Omits a private hand. */
export function cacheScreen() {
  const { isReady, isInactiveTab, unsavedWrites, route, home, table } = ui;
  if (isReady && !isInactiveTab && !unsavedWrites && !isAtGuestTable())
    lastScreenItem.write({ version: build.version, route, home, table: table?.is_private ? null : table });
}

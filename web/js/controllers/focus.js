// Moves the keyboard focus after a render.
import { getVisiblePlayerArea, ui } from "../state/store.js";
import { queryAll } from "./keyboard.js";

let lastFocusKey = "";
let lastRouteKey = "";
/** The scroll offset at which each route in the history was left, by route key. @type {Map<string, number>} */
const scrollOffsets = new Map();

/** Records the scroll offset of the route being left, so that Back restores it. Must run before each render. */
export function recordScrollOffset() {
  const { route, historyStack } = ui;
  if (route.key === lastRouteKey) return;
  scrollOffsets.set(lastRouteKey, scrollY);
  for (const savedKey of scrollOffsets.keys())
    if (![route, ...historyStack].some(({ key }) => key === savedKey)) scrollOffsets.delete(savedKey);
  lastRouteKey = route.key;
}

/** Makes the rest of the table inert while the warning panel is open, and moves the focus into the panel. */
function confineFocusToWarning() {
  const [warning] = queryAll(".warning-panel");
  for (const element of queryAll("main.table > *")) element.inert = Boolean(warning) && element !== warning;
  if (warning && !warning.contains(document.activeElement)) warning.focus();
}

/**
 * Focuses the first control when a turn starts, or the heading when the screen changes. Runs after each render.
 */
export function updateFocus() {
  confineFocusToWarning();
  const { route, dialog } = ui;
  const table = getVisiblePlayerArea();
  const [step] = queryAll("[data-step]"); // the heading of a lesson's page
  const isAwaitingInput = table && (!table.pause || table.pause === "held-trick");
  const focusKey = isAwaitingInput
    ? table.state_token
    : `${route.key} ${queryAll("main")[0]?.className} ${step?.dataset.step}`;
  const isFocusLost = document.activeElement === document.body;
  if (dialog || (focusKey === lastFocusKey && !(isAwaitingInput && isFocusLost))) return;
  const isFirstRender = !lastFocusKey;
  lastFocusKey = focusKey;
  if (isAwaitingInput)
    [
      ...queryAll("[data-next]"),
      ...queryAll('.bid-buttons button, .hand button:not([aria-disabled="true"])'),
    ][0]?.focus();
  else if (route.screen !== "table" && !isFirstRender) {
    (step ?? queryAll("h1")[0])?.focus();
    scrollTo(0, step ? 0 : (scrollOffsets.get(route.key) ?? 0));
  }
}

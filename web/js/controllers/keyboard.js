// Keyboard shortcuts and arrow-key navigation at the table.
import { getVisiblePlayerArea, ui, updateState } from "../state/store.js";
import { advanceTable } from "./pacing.js";
import {
  describeTable,
  requestHint,
  showLastTrick,
  tapButton,
  tapCard,
  toggleAlone,
  undoMove,
} from "./table-actions.js";

/** @type {[key: string, meaning: string, action?: () => void][]} */
export const SHORTCUTS = [
  ["← →", "Move between cards or buttons; Enter chooses"],
  ["1 to 6", "Play or discard that card"],
  ["P", "Pass"],
  ["O", "Order it up, or call no trump"],
  ["C S D H", "Call clubs, spades, diamonds or hearts"],
  ["A", "Go alone, on or off", toggleAlone],
  ["I", "Hint", requestHint],
  ["U", "Undo", undoMove],
  ["L", "Last trick", showLastTrick],
  ["T", "Tell a screen reader the state of the table", describeTable],
  [
    "N",
    "Move on, or deal the next hand",
    () => (queryAll("[data-next]").length ? clickFirst("[data-next]") : advanceTable()),
  ],
  ["?", "This list", () => updateState({ dialog: "keys" })],
];

/**
 * Returns the document's elements that match `selector`, as an array.
 * @param {string} selector
 */
export const queryAll = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {string} selector */
const clickFirst = (selector) => queryAll(selector)[0]?.click();

/** Orders controls as laid out: by row, then from left to right. @param {HTMLElement} a @param {HTMLElement} b */
const compareReadingOrder = (a, b) => a.offsetTop - b.offsetTop || a.offsetLeft - b.offsetLeft;

/**
 * Runs the keyboard shortcut for `event`, unless a dialog is open or a modifier key is held.
 * @param {KeyboardEvent} event
 */
export function handleKeyDown(event) {
  const table = getVisiblePlayerArea();
  document.body.classList.add("uses-keyboard");
  if (ui.dialog || event.ctrlKey || event.metaKey || event.altKey) return;
  const isNextKey = event.key.toUpperCase() === "N" && !event.repeat;
  if (ui.route.screen === "reading" && isNextKey) return clickFirst("[data-next]");
  if (!table) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step) {
    const controls = [
      ".bid-buttons button",
      ".hand button",
      ".outcome-buttons button",
      ".step-buttons button",
    ].flatMap((selector) => queryAll(selector).sort(compareReadingOrder));
    const focusedIndex = controls.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    return controls.at((focusedIndex + step) % controls.length)?.focus();
  }
  if (event.repeat) return event.key === "Tab" || event.preventDefault();
  const card = table.hand[Number(event.key) - 1];
  const button = table.buttons.find(({ key }) => key === event.key.toLowerCase());
  if (card) tapCard(card, true);
  else if (button) tapButton(button);
  else SHORTCUTS.find(([key]) => key === event.key.toUpperCase())?.[2]?.();
}

// Requests to the coach about the visible decision: at the table, in a quiz, a review or an entered position.
import { ui, updateState } from "../state/store.js";
import { sendExclusiveCommand, sendUserCommand } from "../transport/commands.js";
import { enqueueCommand } from "../transport/worker-client.js";
import { waitUntilIdle } from "./idle-gate.js";

const EXPLAIN_DELAY_MS = 100; // debounce, so that stepping through a review stays responsive

/** Returns the command fields that identify the visible decision. */
function getCoachContext() {
  const { screen } = ui.route;
  if (screen === "review" || screen === "position") return { about: screen };
  if (screen === "quiz") return { about: /** @type {const} */ ("drill") };
  return { about: /** @type {const} */ ("table"), state_token: ui.table?.state_token };
}

/** Opens the ranking of every legal move, and requests it if it is not loaded. */
export function showOptions() {
  updateState(
    ui.route.screen === "table" ? { isOptionsPanelOpen: true, dialog: null } : { dialog: "options" },
  );
  if (!ui.options) sendUserCommand({ do: "options", ...getCoachContext() });
}

/** Requests and expands the explanation of `move`. Null collapses it. @param {string | null} move */
async function loadExplanation(move) {
  updateState({ moveToExplain: move, explanation: null });
  if (move) await sendUserCommand({ do: "explain", move, ...getCoachContext() });
}

/** Calls `loadExplanation`, then scrolls the expanded row into view. @param {string | null} move */
export async function explainMove(move) {
  await loadExplanation(move);
  document.querySelector(".option-row:has(.explanation)")?.scrollIntoView({ block: "nearest" });
}

/**
 * Opens the panel that ranks the options, with the explanation of `move` expanded.
 * It does not scroll, so the best option stays in view.
 * @param {string} move
 */
export function showOptionsAndExplain(move) {
  showOptions();
  loadExplanation(move);
}

/** Requests a sample deal that compares `move` with the best move. @param {string} move */
export const showExample = (move) => sendExclusiveCommand({ do: "show_me", move, ...getCoachContext() });

let timer = 0;

/** Requests an explanation of the move visible in a review or an entered position, after EXPLAIN_DELAY_MS. */
export function scheduleAutomaticExplanation() {
  clearTimeout(timer);
  const { route, review, position, dialog, pendingCommandCount } = ui;
  const visibleMove =
    route.screen === "review"
      ? !review?.is_summary && !review?.walkthrough && review?.choice?.move
      : route.screen === "position" && position?.graded_move;
  const move = !dialog && !pendingCommandCount && visibleMove;
  if (!move || ui.moveToExplain === move || isStepAwaitingGrade()) return;
  timer = window.setTimeout(() => explainInBackground(move), EXPLAIN_DELAY_MS);
}

/** Requests the explanation of `move` in short steps, while it is the move to explain. @param {string} move */
async function explainInBackground(move) {
  updateState({ moveToExplain: move, explanation: null });
  do await waitUntilIdle();
  while (
    ui.moveToExplain === move &&
    (await enqueueCommand({ do: "explain", move, is_background: true, ...getCoachContext() }))?.has_more_work
  );
}

/** Whether the visible review step has no verdict while grading is in progress. */
const isStepAwaitingGrade = () =>
  ui.review && !ui.review.step?.verdict && ui.review.progress[0] < ui.review.progress[1];

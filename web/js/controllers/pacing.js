// Times the pauses at the table, and runs Python's background computation during them.
import { getDurationScale, getVisibleTable, isAtGuestTable, ui } from "../state/store.js";
import { enqueueCommand } from "../transport/worker-client.js";
import { waitUntilIdle } from "./idle-gate.js";
import { dealNextHand, requestHint } from "./table-actions.js";

/** At normal speed. The pause "held-trick" has no duration: a tap ends it. */
const PAUSE_DURATIONS_MS = { deal: 450, bid: 480, card: 300, "last-card": 150, trick: 780, result: 12_000 };
const AUTO_DEAL_DELAY_MS = 4000; // time to read a hand's result
const IDLE_WORK_DELAY_MS = 150; // on the user's turn, so that the last card's animation starts first
const MAX_SAMPLE_COUNT = 30;

let scheduledToken = "";
let scheduledPause = ui.table?.pause;
let timer = 0;
let autoDealTimer = 0;
let earliestAdvanceTime = 0; // lower bound on the end of this pause, even after a tap
/** Durations of the last MAX_SAMPLE_COUNT bot decisions. @type {number[]} */
const decisionTimesMs = [];

/** Returns the state token of the table that this page paces, or "" while play is suspended. */
export function getActiveStateToken() {
  if (!ui.isReady || ui.isInactiveTab || isAtGuestTable()) return "";
  const hasWaitingGuests = ui.hosting?.has_guests && ui.hosting.is_playing;
  if (hasWaitingGuests) return ui.table?.state_token ?? "";
  return ui.dialog || document.hidden ? "" : (getVisibleTable()?.state_token ?? "");
}

/**
 * Returns the 90th percentile of `decisionTimesMs`. As a minimum delay, it hides which decisions
 * were easy, which would leak information about a bot's cards.
 */
const getMinDecisionDelay = () =>
  decisionTimesMs.toSorted((a, b) => a - b)[Math.floor(0.9 * (decisionTimesMs.length - 1))] ?? 0;

/** Returns the delay before the "auto_deal" setting ends the visible result, or null if it does not. */
export function getAutoDealDelay() {
  const result = getActiveStateToken() ? ui.table?.result : null;
  const isDue = ui.home.settings.auto_deal && result?.is_brief && result.next === "hand";
  return isDue ? AUTO_DEAL_DELAY_MS * getDurationScale() : null;
}

/** When the table's state or pause changes, schedules the next `advance` or the idle work. */
export function scheduleTableAdvance() {
  // The pause can change under the same token, when a setting turns on automatic play.
  if (getActiveStateToken() === scheduledToken && ui.table?.pause === scheduledPause) return;
  [scheduledToken, scheduledPause] = [getActiveStateToken(), ui.table?.pause];
  clearTimeout(timer);
  clearTimeout(autoDealTimer);
  if (!scheduledToken || !ui.table) return;
  const { pause, result, always_hints } = ui.table;
  const mayInvolveDecision = pause === "bid" || pause === "card";
  earliestAdvanceTime =
    mayInvolveDecision && getDurationScale() ? performance.now() + getMinDecisionDelay() : 0;
  if (!pause) {
    timer = window.setTimeout(runIdleWork, result ? 0 : IDLE_WORK_DELAY_MS);
    const autoDealDelay = getAutoDealDelay();
    if (autoDealDelay !== null) autoDealTimer = window.setTimeout(dealNextHand, autoDealDelay);
    if (always_hints && !ui.hint) queueMicrotask(requestHint);
    return;
  }
  if (pause !== "held-trick")
    timer = window.setTimeout(advanceTable, PAUSE_DURATIONS_MS[pause] * getDurationScale());
  if (getDurationScale() && mayInvolveDecision) prepareBotMove();
  else if (getDurationScale() && pause !== "last-card")
    enqueueCommand({ do: "think", state_token: scheduledToken });
}

/** Has Python compute the next bot move, and records the duration unless it may include a download. */
async function prepareBotMove() {
  const start = performance.now();
  const mayWaitForDownload = ui.archiveStatus !== "ready";
  await enqueueCommand({ do: "prepare", state_token: scheduledToken });
  if (mayWaitForDownload) return;
  decisionTimesMs.push(performance.now() - start);
  decisionTimesMs.splice(0, decisionTimesMs.length - MAX_SAMPLE_COUNT);
}

/** Sends `think` until Python has no more work or the table's state changes. */
async function runIdleWork() {
  const stateToken = scheduledToken;
  do await waitUntilIdle();
  while (
    scheduledToken === stateToken &&
    (await enqueueCommand({ do: "think", state_token: stateToken }))?.has_more_work
  );
}

/** Ends the current pause, but not before `earliestAdvanceTime`. */
export function advanceTable() {
  if (!getActiveStateToken() || !ui.table?.pause) return;
  clearTimeout(timer);
  const remainingMs = earliestAdvanceTime - performance.now();
  if (remainingMs > 1) timer = window.setTimeout(advanceTable, remainingMs);
  else enqueueCommand({ do: "advance", state_token: getActiveStateToken() });
}

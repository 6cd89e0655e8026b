// Holds background commands back while the page is hidden, and while the user may be about to send one.
import { subscribe, ui } from "../state/store.js";

const MAX_PRESS_DURATION_MS = 400; // a scroll or a long press ends without a click

/** @type {(() => void)[]} */
const waiters = [];
let pressTimer = 0;

const isIdle = () => !document.hidden && !pressTimer && !ui.pendingCommandCount;

function releaseWaiters() {
  if (isIdle()) for (const resolve of waiters.splice(0)) resolve();
}

/** Resolves when the page is visible, no user command is pending and no press has just begun. */
export async function waitUntilIdle() {
  while (!isIdle()) await new Promise((resolve) => waiters.push(() => resolve(null)));
}

function endPress() {
  clearTimeout(pressTimer);
  pressTimer = 0;
  releaseWaiters();
}

/** A press precedes its click by about 100 ms, in which the worker finishes its current step. */
function beginPress() {
  clearTimeout(pressTimer);
  pressTimer = window.setTimeout(endPress, MAX_PRESS_DURATION_MS);
}

addEventListener("pointerdown", beginPress, { capture: true });
addEventListener("click", endPress); // in the bubbling phase, after the target has sent its command
subscribe(releaseWaiters);

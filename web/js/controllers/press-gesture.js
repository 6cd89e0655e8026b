// The state machine for taps and drags on the table's buttons: idle, "pressed", and for a card "dragging".
// It replaces the browser's tap recognition, which drops a touch that slides or is held.
import { isInstantSpeed } from "../state/store.js";
import { acceptRelease, getIdentity, isUnintendedTap } from "./double-tap.js";

/** A release this close to the press is a tap, even outside the button. */
const TAP_RADIUS_PX = 48;
/** A second activation of a REPEAT_GUARD_SELECTOR button within this interval is ignored. */
const REPEAT_INTERVAL_MS = 400;
/** The browser's own click has the timestamp of its release, give or take this. */
const NATIVE_CLICK_WINDOW_MS = 100;
// The style sheets give the same buttons a `touch-action` that prevents panning.
const BUTTON_SELECTOR = ":is(.table button, .step-buttons button):not(.options-panel *)";
const REPEAT_GUARD_SELECTOR = '[role="switch"], .toolbar button';

/**
 * @typedef {object} Gesture
 * @property {"pressed" | "dragging"} state
 * @property {PointerEvent} press
 * @property {HTMLElement} button
 * @property {string} identity the button's at the press, since lit-html reuses elements
 * @property {DOMRect} bounds the button's at the press
 */

/** @type {Gesture | null} */
let gesture = null;
let lastActivation = { button: /** @type {Element | null} */ (null), time: -Infinity };
/** The pointer whose press began on a button, even if that press was discarded. @type {number | null} */
let ownedPointerId = null;
let releaseTime = -Infinity;

/** @param {Event} event */
const preventDefault = (event) => event.cancelable && event.preventDefault();

/** @param {DOMRect | undefined} bounds @param {PointerEvent} event */
const containsPointer = (bounds, { clientX: x, clientY: y }) =>
  !!bounds && bounds.left <= x && x <= bounds.right && bounds.top <= y && y <= bounds.bottom;

/**
 * Returns whether the pointer is inside the pressed button or within `TAP_RADIUS_PX` of the press.
 * @param {Gesture} gesture @param {PointerEvent} event
 */
const isWithinTapRange = ({ press, bounds }, event) =>
  containsPointer(bounds, event) ||
  Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) <= TAP_RADIUS_PX;

/** Whether the pointer is above the hand or on the felt. @param {Gesture} gesture @param {PointerEvent} event */
const isOverDropZone = (gesture, event) =>
  !isWithinTapRange(gesture, event) &&
  (event.clientY < gesture.bounds.top ||
    containsPointer(document.querySelector(".felt")?.getBoundingClientRect(), event));

/** Returns to the idle state. */
function endGesture() {
  gesture?.button.removeAttribute("data-gesture");
  gesture = null;
}

/**
 * Ends any gesture, and starts a new one if `event` is an intended primary press on a button.
 * @param {PointerEvent} event
 */
function handlePress(event) {
  endGesture();
  releaseTime = -Infinity;
  const button = event.target instanceof Element && event.target.closest(BUTTON_SELECTOR);
  ownedPointerId = button && event.button === 0 ? event.pointerId : null;
  if (!(button instanceof HTMLElement) || ownedPointerId === null) return;
  // On the target, since the `touchend` of a removed element does not reach the window.
  event.target?.addEventListener("touchend", preventDefault, { once: true });
  if (isUnintendedTap(event)) return;
  button.style.removeProperty("--drag-offset");
  const bounds = button.getBoundingClientRect();
  gesture = { state: "pressed", press: event, button, identity: getIdentity(button), bounds };
  button.dataset.gesture = gesture.state;
}

/**
 * Drags the pressed card with the pointer, once the pointer has left the tap range.
 * @param {PointerEvent} event
 */
function handleMove(event) {
  if (event.pointerId !== gesture?.press.pointerId || !gesture.button.matches(".hand *")) return;
  if (gesture.state === "pressed" && isWithinTapRange(gesture, event)) return;
  const { button, press } = gesture;
  button.dataset.gesture = gesture.state = "dragging";
  const offset = `${event.clientX - press.clientX}px ${event.clientY - press.clientY}px`;
  button.style.setProperty("--drag-offset", offset);
}

/** Sends `click` to the button after a tap, or `card-drop` after a drag. @param {PointerEvent} event */
function handleRelease(event) {
  if (event.pointerId !== ownedPointerId) return;
  releaseTime = event.timeStamp;
  const released = gesture;
  endGesture();
  if (!released?.button.isConnected || getIdentity(released.button) !== released.identity) return;
  const { state, button, press } = released;
  const isCompleted = (state === "dragging" ? isOverDropZone : isWithinTapRange)(released, event);
  const isRepeat =
    !isInstantSpeed &&
    button === lastActivation.button &&
    button.matches(REPEAT_GUARD_SELECTOR) &&
    press.timeStamp - lastActivation.time < REPEAT_INTERVAL_MS;
  if (!isCompleted || isRepeat || !acceptRelease(press, event.timeStamp)) return;
  lastActivation = { button, time: event.timeStamp };
  if (state === "dragging") button.dispatchEvent(new Event("card-drop"));
  else button.click();
}

/** Discards the browser's click for a release that `handleRelease` has handled. @param {MouseEvent} event */
function discardNativeClick(event) {
  if (!event.detail || Math.abs(event.timeStamp - releaseTime) > NATIVE_CLICK_WINDOW_MS) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Adds the listeners. Must run before `filterTap` is added, which would record a discarded click. */
export function addGestureListeners() {
  addEventListener("pointerdown", handlePress);
  addEventListener("pointermove", handleMove);
  addEventListener("pointerup", handleRelease);
  window.addEventListener("pointercancel", ({ pointerId }) => pointerId === ownedPointerId && endGesture());
  addEventListener("contextmenu", (event) => gesture && preventDefault(event)); // a long press
  addEventListener("click", discardNativeClick, { capture: true });
}

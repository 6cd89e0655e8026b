// Discards the second tap of a double tap if its target was not at that position at the first tap.
import { isInstantSpeed, ui } from "../state/store.js";

const DOUBLE_TAP_INTERVAL_MS = 500;
const DOUBLE_TAP_RADIUS_PX = 48;
// After a slow reply, a repeated tap can also hit a control that is too new for the user to have seen.
const REACTION_TIME_MS = 300;
const MAX_REPLY_DELAY_MS = 3000;
const CONTROL_SELECTOR = "button, a, label, summary, select, textarea, input:not(label input)";
// A container stands for its own click handlers, such as the felt's or a dialog backdrop's.
const TARGET_SELECTOR = `${CONTROL_SELECTOR}, dialog, section, main`;

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} time
 * @property {Element | null} target
 * @property {Map<Element, {identity: string, bounds: DOMRect}>} snapshot every target that was reachable
 */

/** @type {Tap | undefined} the last tap that was not discarded */
let lastTap;
/** The target now at the position of `lastTap`, and the time at which it appeared there. */
let occupant = { target: /** @type {Element | null} */ (null), identity: "", appearanceTime: -Infinity };
let isPressDiscarded = false;

/**
 * Returns the nearest tappable element that contains `node`, or null.
 * @param {EventTarget | null} node
 */
const findTarget = (node) => (node instanceof Element ? node.closest(TARGET_SELECTOR) : null);

/**
 * Returns a text that identifies a control across renders.
 * lit-html reuses elements, so a control is also identified by its screen, its label and its `data-identity`.
 * @param {Element | null} target
 */
export function getIdentity(target) {
  const label =
    target?.matches(CONTROL_SELECTOR) && (target.getAttribute("aria-label") ?? target.textContent);
  return JSON.stringify([ui.route.key, label, target?.getAttribute("data-identity")]);
}

/** @param {DOMRect} bounds @param {MouseEvent} event whose coordinates may be truncated to whole pixels */
const containsPoint = ({ left, right, top, bottom }, { clientX, clientY }) =>
  left - 1 <= clientX && clientX <= right + 1 && top - 1 <= clientY && clientY <= bottom + 1;

/**
 * Stores the tap in `lastTap`, with the identity and bounds of each tappable element at that time.
 * @param {MouseEvent} event @param {number} time when the tap ended
 */
function recordTap(event, time) {
  const dialog = document.querySelector("dialog[open]");
  const targets = [...(dialog ?? document).querySelectorAll(TARGET_SELECTOR), ...(dialog ? [dialog] : [])];
  const snapshot = new Map(
    targets.map((element) => [
      element,
      { identity: getIdentity(element), bounds: element.getBoundingClientRect() },
    ]),
  );
  const target = findTarget(event.target);
  lastTap = { x: event.clientX, y: event.clientY, time, target, snapshot };
  occupant = { target, identity: getIdentity(target), appearanceTime: -Infinity };
}

/**
 * Returns whether `event` comes from a mouse.
 * A `mousedown` has no pointer type, but on the table only a mouse fires one. @param {MouseEvent} event
 */
const isMouseEvent = (event) =>
  event instanceof PointerEvent
    ? event.pointerType === "mouse"
    : findTarget(event.target)?.hasAttribute("data-gesture");

/**
 * Returns whether `event` is close enough to the previous tap, in time and space, to be a double tap.
 * @param {MouseEvent} event @param {Tap} firstTap
 */
function isSecondTap(event, { x, y, time }) {
  // Scripts tap faster than users do, so at instant speed only an explicit double click is a second tap.
  if (isInstantSpeed) return event.detail > 1 && isMouseEvent(event);
  const isQuick =
    event.detail === 2 ||
    event.timeStamp - time < DOUBLE_TAP_INTERVAL_MS ||
    event.timeStamp - occupant.appearanceTime < REACTION_TIME_MS;
  return isQuick && Math.hypot(event.clientX - x, event.clientY - y) <= DOUBLE_TAP_RADIUS_PX;
}

/**
 * Returns whether the target of `event` appeared, moved there or was uncovered after the first tap.
 * @param {MouseEvent} event @param {Tap} firstTap
 */
function hasTargetAppeared(event, { target: firstTarget, snapshot }) {
  const target = findTarget(event.target);
  if (!target) return false;
  const previous = snapshot.get(target);
  if (previous?.identity !== getIdentity(target) || !containsPoint(previous.bounds, event)) return true;
  // The removal of the first target can uncover another, such as an overlapped card.
  const removed = firstTarget && !firstTarget.isConnected && snapshot.get(firstTarget);
  return Boolean(removed && containsPoint(removed.bounds, event));
}

/** Whether `event` repeats the last tap on a target that has appeared since. @param {MouseEvent} event */
export const isUnintendedTap = (event) =>
  Boolean(lastTap && isSecondTap(event, lastTap) && hasTargetAppeared(event, lastTap));

/**
 * Records a tap or drag that has no native click. Returns false instead if its `mousedown` was discarded.
 * @param {PointerEvent} press @param {number} releaseTime
 */
export function acceptRelease(press, releaseTime) {
  const isAccepted = !(isPressDiscarded && press.pointerType === "mouse");
  isPressDiscarded = false;
  if (isAccepted) recordTap(press, releaseTime);
  return isAccepted;
}

/**
 * The capturing listener for `mousedown` and `click`, both of which a touch also fires.
 * @param {MouseEvent} event
 */
export function filterTap(event) {
  if (!event.detail) return; // activated by a key or a script
  const isClick = event.type === "click";
  const isDiscarded = (isClick && isPressDiscarded) || isUnintendedTap(event);
  isPressDiscarded = isDiscarded && !isClick;
  if (isDiscarded) {
    event.preventDefault();
    event.stopPropagation();
  } else if (isClick) {
    recordTap(event, event.timeStamp);
  }
}

/** Updates `occupant`. Must run after each render. */
export function trackTapPosition() {
  if (isInstantSpeed || !lastTap || performance.now() - lastTap.time > MAX_REPLY_DELAY_MS) return;
  const target = findTarget(document.elementFromPoint(lastTap.x, lastTap.y));
  const identity = getIdentity(target);
  if (target !== occupant.target || identity !== occupant.identity)
    occupant = { target, identity, appearanceTime: performance.now() };
}

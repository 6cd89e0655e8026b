// Animates cards between two renders of the table (FLIP), matching them by `data-motion-key`.
import { getDurationScale } from "../state/store.js";

const EASING = "cubic-bezier(.2,.8,.25,1)";
const COLLECT_EASING = "cubic-bezier(.5,0,.3,1)"; // eases in, so that a trick can be followed to its winner
const DEAL_INTERVAL_MS = 45;
const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");

const findAnimatedCards = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".table [data-motion-key]")]);

/**
 * Returns the bounds of `seat`, or of the table's center if it is undefined.
 * @param {string | undefined} seat
 */
const getSeatBounds = (seat) =>
  document
    .querySelector(seat ? `.seat[data-seat="${seat}"] .seat-player` : ".table-center")
    ?.getBoundingClientRect();

/**
 * Returns the keyframe that moves the center of `to` onto the center of `from`.
 * @param {DOMRect} from @param {DOMRect} to @param {number} scale
 */
const computeTransform = (from, to, scale) => ({
  translate: `${from.x + from.width / 2 - to.x - to.width / 2}px ${from.y + from.height / 2 - to.y - to.height / 2}px`,
  scale,
});

/** Calls `render`, then animates the cards that it added, moved or removed. @param {() => void} render */
export function renderWithAnimation(render) {
  if (reducedMotionQuery.matches || !getDurationScale()) return render();
  const timing = { duration: 280 * Math.min(getDurationScale(), 1.3), easing: EASING };
  const previousCards = new Map(
    findAnimatedCards().map((node) => [node.dataset.motionKey, { node, box: node.getBoundingClientRect() }]),
  );
  const previousOffsets = new Map(
    findAnimatedCards().map((node) => [node, `${node.offsetLeft} ${node.offsetTop}`]),
  );
  render();

  // In a new deal, cards start at the dealer's seat and the upcard moves last.
  const upcard = previousCards.size ? undefined : findAnimatedCards().find((node) => node.matches(".upcard"));
  let dealtCount = 0;
  for (const node of upcard
    ? [...findAnimatedCards().filter((card) => card !== upcard), upcard]
    : findAnimatedCards()) {
    const previous = previousCards.get(node.dataset.motionKey);
    previousCards.delete(node.dataset.motionKey);
    if (previousOffsets.get(node) === `${node.offsetLeft} ${node.offsetTop}` && previous?.node === node)
      continue;
    for (const animation of node.getAnimations()) animation.cancel();
    const box = node.getBoundingClientRect();
    const origin = previous?.box ?? getSeatBounds(node.dataset.fromSeat ?? upcard?.dataset.fromSeat);
    if (!origin) continue;
    const frames = previous
      ? [{ ...computeTransform(origin, box, origin.width / box.width), offset: 0 }]
      : [
          { ...computeTransform(origin, box, 0.4), opacity: 0, offset: 0 },
          { opacity: 1, offset: 0.3 },
        ];
    const isDealt = node === upcard || !(previous || node.dataset.fromSeat);
    node.animate(frames, {
      ...timing,
      delay: isDealt ? dealtCount++ * DEAL_INTERVAL_MS * getDurationScale() : 0,
      fill: "backwards",
    });
  }

  for (const { node, box } of previousCards.values()) {
    const { toSeat } = node.dataset;
    const pile = document.querySelector(`.seat[data-seat="${toSeat}"] .trick-pile`)?.getBoundingClientRect();
    const target = toSeat && (pile?.width ? pile : getSeatBounds(toSeat));
    if (!target) continue;
    const clone = /** @type {HTMLElement} */ (node.cloneNode(true));
    clone.className = "card-clone";
    clone.inert = true;
    clone.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px`;
    document.body.append(clone);
    const frames = [
      { opacity: 1, offset: 0.9 },
      { ...computeTransform(target, box, 0.3), opacity: 0 },
    ];
    clone.animate(frames, { duration: 1.3 * timing.duration, easing: COLLECT_EASING }).onfinish = () =>
      clone.remove();
  }
}

// Navigation within a review.
import { sendUserCommand } from "../transport/commands.js";

/** @import {ReviewCommand, ReviewModel, Step} from "../models.js" */

/**
 * Requests the current page of `review` with `changes` applied to its command fields.
 * @param {ReviewModel} review @param {Partial<ReviewCommand>} changes
 */
export function navigateReview(
  { source, seat, hand_index, index, cards_open, is_summary, outcomes },
  changes,
) {
  const at = is_summary ? null : [hand_index, index];
  return sendUserCommand({ do: "review", source, seat, at, cards_open, outcomes, ...changes });
}

/**
 * Shows the move at the cursor `at`, at the top of the page. `isWalking` poses a mistake as a question.
 * @param {ReviewModel} review @param {number[]} at
 */
export async function jumpToCursor(review, at, isWalking = false) {
  await navigateReview(review, { at, is_walking: isWalking });
  document.querySelector("h1")?.focus();
  scrollTo(0, 0);
}

/**
 * Answers "Find a better play", and brings the diagnosis into view.
 * @param {ReviewModel} review @param {string} attempt a move, or "" to give up
 */
export async function submitAttempt(review, attempt) {
  await navigateReview(review, { is_walking: true, attempt });
  const explanation = /** @type {HTMLElement | null} */ (document.querySelector(".review-comment"));
  explanation?.focus({ preventScroll: true });
  explanation?.scrollIntoView({ block: "nearest" });
}

/**
 * Moves the review's cursor to the step's move; a mistake opens as a walkthrough.
 * @param {ReviewModel} review @param {Step} step
 */
export const jumpToStep = (review, { hand_index, index, is_mistake }) =>
  jumpToCursor(review, [hand_index, index], is_mistake);

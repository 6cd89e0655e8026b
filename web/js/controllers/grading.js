// Grades decisions in the background, one short step per command, so that other commands can interleave.
import { ui } from "../state/store.js";
import { sendUserCommand } from "../transport/commands.js";
import { enqueueCommand } from "../transport/worker-client.js";
import { waitUntilIdle } from "./idle-gate.js";
import { getActiveStateToken } from "./pacing.js";

let isGradingReview = false;
let isGradingGames = false;
let precomputedReviewKey = "";
let precomputedQuiz = ui.quiz;

/** Has the worker grade the open question's answers or the open review, and then the finished games. */
export function startBackgroundGrading() {
  gradeQuizAnswers();
  gradeOpenReview().then(gradeFinishedGames);
}

/** Precomputes the diagnosis of every answer to a new question, for as long as it is on the screen. */
async function gradeQuizAnswers() {
  const { quiz } = ui;
  if (quiz === precomputedQuiz) return;
  precomputedQuiz = quiz;
  if (!quiz?.answer || quiz.answer.do === "answer_lesson") return;
  do await waitUntilIdle();
  while (
    ui.quiz === quiz &&
    !ui.isInactiveTab &&
    (await enqueueCommand({ do: "think", about: "drill" }))?.has_more_work
  );
}

/** Returns a key of the open review's page, or "" if no review may be worked on now. */
function getReviewKey() {
  const { route, review, isInactiveTab, hosting } = ui;
  if (route.screen !== "review" || !review || isInactiveTab || hosting?.is_awaiting_guest) return "";
  return JSON.stringify([review.source, review.seat, review.is_summary, review.hand_index, review.index]);
}

const hasUngradedDecisions = () => Boolean(ui.review && ui.review.progress[0] < ui.review.progress[1]);

/** Whether the review has work left. The visible move's explanation precedes the next mistakes' diagnoses. */
function hasReviewWork() {
  const key = getReviewKey();
  const isExplaining = ui.moveToExplain && !ui.explanation;
  return key && (hasUngradedDecisions() || (key !== precomputedReviewKey && !isExplaining));
}

/** Grades the open review's remaining decisions, and then precomputes its next mistakes' diagnoses. */
async function gradeOpenReview() {
  if (isGradingReview) return;
  isGradingReview = true;
  while (hasReviewWork()) {
    await waitUntilIdle();
    if (!hasReviewWork()) break;
    const key = getReviewKey();
    if (hasUngradedDecisions()) {
      if (!(await enqueueCommand({ do: "grade_review" }))?.review) break;
    } else if (!(await enqueueCommand({ do: "think", about: "review" }))?.has_more_work) {
      precomputedReviewKey = key;
    }
  }
  if (!getReviewKey()) precomputedReviewKey = "";
  isGradingReview = false;
}

/**
 * Returns whether finished games may be graded now.
 * The table, which grades through `think`, and a review have priority. The evaluator is a deferred module.
 */
const canGradeInBackground = () =>
  ui.isReady &&
  !ui.isInactiveTab &&
  !document.hidden &&
  ui.archiveStatus === "ready" &&
  !isGradingReview &&
  !getActiveStateToken();

/** Grades finished games one step at a time, then refreshes Statistics if it was waiting for them. */
async function gradeFinishedGames() {
  if (isGradingGames) return;
  isGradingGames = true;
  while (canGradeInBackground()) {
    const { screen, reopen } = ui.route;
    const isStale = screen === "statistics" && ui.statistics?.grading && !ui.pendingCommandCount;
    const request = ui.home.grading
      ? enqueueCommand({ do: "grade_finished" })
      : isStale && reopen && sendUserCommand(reopen);
    if (!request) break;
    const reply = await request;
    if (reply?.error) return; // `isGradingGames` stays set: a retry would repeat the error on every update
    if (!reply) break;
    await waitUntilIdle();
  }
  isGradingGames = false;
}

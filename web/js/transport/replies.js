// Converts a reply from Python into state changes and side effects.
import { announce, clearAnnouncements } from "../platform/announcements.js";
import { saveFile } from "../platform/files.js";
import { copyAndShowText } from "../platform/sharing.js";
import { playTableSound } from "../platform/sound.js";
import { isAloneStored, resetsAloneSwitch, storeAloneSwitch } from "../state/alone-switch.js";
import { acknowledgeChange, applyPendingChanges } from "../state/pending-settings.js";
import { getVisibleTable, isAtGuestTable, ui, updateState } from "../state/store.js";
import { COACH_RESET, getRouteChanges, SCREEN_MODELS_RESET, TURN_RESET } from "../state/transitions.js";
import { isFromCurrentRoute } from "./commands.js";

/** @import {Command, Feedback, GuestAnswer, Reply, Route} from "../models.js" */
/** @typedef {Partial<Reply> & Pick<Reply, "table">} TableReply */

/** @param {Feedback} feedback */
const listFeedbackSentences = ({ headline, text, advice, footnote }) => [
  headline,
  text,
  advice && `${advice.name}. ${advice.why}`,
  footnote,
];

/**
 * Updates the state from `reply`, then performs its download, copy, sound and announcements.
 * The reply's route is ignored if the user has navigated since sending `command`.
 * @param {Reply} reply @param {Command} command
 */
export function applyReply(reply, command) {
  const staysAtGuestTable = isAtGuestTable() && !(reply.route && isFromCurrentRoute(command));
  acknowledgeChange(command);
  showReply(staysAtGuestTable ? { ...reply, table: ui.table } : reply, command, {
    isReady: true,
    home: applyPendingChanges(reply.home),
    unsavedWrites: reply.unsaved,
    hosting: reply.hosting ?? null,
    lobby: reply.lobby ?? null,
  });
}

/**
 * Shows the table and the answer that a host sent. Any other field that it sent is ignored.
 * @param {GuestAnswer & Pick<Reply, "table">} answer @param {Command} command
 * @param {Partial<typeof ui>} changes applied in the same update
 */
export const applyHostAnswer = ({ table, error, hint, options, explanation, example }, command, changes) =>
  showReply({ table, error, hint, options, explanation, example }, command, changes);

/**
 * Applies Python's `reply` to `command`: merges it and `changes` into `ui`, and runs its side effects.
 * @param {TableReply} reply @param {Command} command @param {Partial<typeof ui>} changes
 */
function showReply(reply, command, changes) {
  const { table, error, file, copy, hint } = reply;
  const hasTableChanged = table?.state_token !== ui.table?.state_token;
  const route = isFromCurrentRoute(command) ? reply.route : undefined;
  const quiz = route && reply.quiz;
  if (table?.cover && !ui.table?.cover) clearAnnouncements();
  if (table && resetsAloneSwitch(table)) storeAloneSwitch(table, false);
  updateState({
    ...changes,
    table,
    ...getTurnChanges(reply, command),
    ...getScreenChanges(reply, command, route),
    ...(quiz ? { ...TURN_RESET, isAloneSelected: ui.isAloneSelected && quiz.deal === ui.quiz?.deal } : {}),
    ...getMessageChanges(reply, command),
  });
  if (file) saveFile(file.name, file.text);
  if (copy) copyAndShowText(copy);
  if (hasTableChanged && table && getVisibleTable()) {
    const { announcement, result, pause, prompt } = table;
    playTableSound(table);
    announce([
      announcement,
      result && `${result.title} ${result.text} ${table.score_text}`,
      !pause && (table.cover ? `${table.cover.title}. ${table.cover.events.join(" ")}` : prompt),
    ]);
  }
  if (quiz) announce(quiz.feedback ? listFeedbackSentences(quiz.feedback) : [quiz.prompt]);
  if (command.state_token) announce([error, hint && `${hint.name}. ${hint.why}`]);
}

/**
 * Returns the changes that reset per-turn state, if the table's state token changed or Python restarted.
 * @param {TableReply} reply @param {Command} command @returns {Partial<typeof ui>}
 */
function getTurnChanges({ table }, command) {
  if (table?.state_token === ui.table?.state_token && command.do !== "start") return {};
  const selectedCards = table?.hand.filter((card) => card.selected).map((card) => card.code) ?? [];
  const isNewDeal = table?.deal !== ui.table?.deal || table?.pause === "deal";
  const keepsAloneSwitch = table && !isNewDeal && !resetsAloneSwitch(table);
  return {
    ...TURN_RESET,
    ...COACH_RESET,
    ...(isNewDeal && ui.dialog === "example" && { dialog: null }), // opened between Next hand and its reply
    selectedCards,
    isAloneSelected: Boolean(ui.isAloneSelected && keepsAloneSwitch) || isAloneStored(table),
  };
}

/**
 * Returns the changes to the route and screen models. Without `route`, only the open review is updated.
 * @param {TableReply} reply @param {Command} command @param {Route} [route] @returns {Partial<typeof ui>}
 */
function getScreenChanges(reply, command, route) {
  if (command.do === "start") return SCREEN_MODELS_RESET;
  const historyChanges = reply.clears_history ? { historyStack: [] } : {};
  if (route) {
    const models = Object.entries(reply).filter(([name]) => name in SCREEN_MODELS_RESET);
    return {
      ...getRouteChanges(route, command),
      ...COACH_RESET,
      ...Object.fromEntries(models),
      ...historyChanges,
    };
  }
  const { review } = reply;
  if (!review || review.source !== ui.review?.source) return historyChanges;
  const hasStepChanged = review.hand_index !== ui.review.hand_index || review.index !== ui.review.index;
  return { review, ...(hasStepChanged ? COACH_RESET : {}) };
}

/**
 * Returns the changes that show the reply's advice, question, notice or error.
 * @param {TableReply} reply @param {Command} command @returns {Partial<typeof ui>}
 */
function getMessageChanges(reply, command) {
  const { hint, options, explanation, example, partner_moves, question, notice, error } = reply;
  const isSameRoute = isFromCurrentRoute(command);
  const examplePlayback = { lineIndex: 0, frameIndex: 0, isPlaying: true };
  return {
    ...(hint && { hint }),
    ...(options && { options }),
    ...(explanation?.chosen.move === ui.moveToExplain && { explanation }),
    ...(example && isSameRoute && { example, dialog: "example", examplePlayback }),
    ...(partner_moves && isSameRoute && { partnerMoves: partner_moves, dialog: "partner" }),
    ...(question && { question, dialog: "question" }),
    ...(notice && { notice }),
    ...(error && (command.state_token ? { promptMessage: error } : { notice: error })),
  };
}

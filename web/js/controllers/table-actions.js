// Handlers for taps and key presses at the table and in a quiz.
import { announce } from "../platform/announcements.js";
import { storeAloneSwitch } from "../state/alone-switch.js";
import { getVisiblePlayerArea, getVisibleTable, ui, updateState } from "../state/store.js";
import { sendExclusiveCommand, sendTableCommand, sendUserCommand } from "../transport/commands.js";

/** @import {Button, Command, HeldCard} from "../models.js" */

export const SECOND_TAP_PROMPT = "Tap it again to confirm.";

/** Shows `message` with the prompt until the next valid tap, and announces it. @param {string} message */
function showPromptMessage(message) {
  updateState({ promptMessage: message, raisedCard: null });
  announce([message]);
}

/**
 * Returns whether a move may be sent now.
 * False while a move is pending, the table is paused or the quiz is answered.
 */
const canSubmitMove = () =>
  !ui.pressedControl && (ui.route.screen === "quiz" ? !!ui.quiz?.answer : !getVisibleTable()?.pause);

/**
 * Sends `command` as a table move or a quiz answer, if `canSubmitMove`.
 * @param {string} controlId the card code or button label to render as pressed until the reply
 * @param {Command} command
 */
async function submitMove(controlId, command) {
  if (!canSubmitMove()) return;
  const quiz = ui.route.screen === "quiz" ? ui.quiz : null;
  updateState({ pressedControl: controlId, raisedCard: null, promptMessage: "" });
  await (quiz
    ? sendUserCommand(/** @type {Command} */ ({ ...command, ...quiz.answer }))
    : sendTableCommand(command));
  updateState({ pressedControl: null });
}

/**
 * Plays the card, toggles its selection, or explains why it cannot be played.
 * @param {HeldCard} card
 * @param {boolean} [isConfirmed] whether to play at once even with the "tap_twice" setting, as after a drag
 */
export function tapCard({ code, illegal_reason }, isConfirmed = false) {
  const needsSecondTap = ui.home.settings.tap_twice && !isConfirmed && ui.raisedCard !== code;
  const [table, selected] = [getVisiblePlayerArea(), ui.selectedCards];
  if (illegal_reason) showPromptMessage(illegal_reason);
  else if (table?.to_select) {
    const otherCodes = selected.filter((selectedCode) => selectedCode !== code);
    updateState({
      selectedCards: selected.includes(code) ? otherCodes : [...otherCodes, code].slice(-table.to_select),
      promptMessage: "",
    });
  } else if (table?.buttons.length) showPromptMessage("Answer with a button first.");
  else if (!needsSecondTap) submitMove(code, { do: "move", move: code });
  else if (canSubmitMove()) {
    updateState({ raisedCard: code, promptMessage: "" });
    announce([SECOND_TAP_PROMPT]);
  }
}

/** Returns the button's move, given the state of the Go alone switch. @param {Button} button */
export const getButtonMove = ({ move, alone }) => (ui.isAloneSelected && alone) || move;

/** Submits the button's move or the selected cards, or explains why it cannot. @param {Button} button */
export function tapButton(button) {
  const [{ label, illegal_reason }, move] = [button, getButtonMove(button)];
  if (illegal_reason) showPromptMessage(illegal_reason);
  else if (move) submitMove(label, { do: "move", move });
  else if (ui.selectedCards.length === ui.table?.to_select)
    submitMove(label, { do: "go_under", cards: ui.selectedCards });
  else showPromptMessage(`Raise ${ui.table?.to_select} cards first.`);
}

/** Toggles and stores the "go alone" switch, if the player is free to choose. */
export function toggleAlone() {
  if (getVisiblePlayerArea()?.alone_switch !== "free") return;
  const table = getVisibleTable();
  if (table) storeAloneSwitch(table, !ui.isAloneSelected);
  updateState({ isAloneSelected: !ui.isAloneSelected, promptMessage: "" });
}

export function requestHint() {
  if (!getVisibleTable()?.allowed_actions.hint) return;
  sendTableCommand({ do: "hint" });
  updateState({ promptMessage: "" });
}

export const dealNextHand = () => sendTableCommand({ do: "next_hand" });

export function undoMove() {
  if (getVisibleTable()?.allowed_actions.undo) sendTableCommand({ do: "undo" });
}

/** Opens the dialog with the last completed trick, if there is one. */
export function showLastTrick() {
  if (getVisibleTable()?.last_trick.length) updateState({ dialog: "lastTrick" });
}

/**
 * Starts a game of `mode`. Python asks for confirmation if that would abandon a game.
 * @param {string} mode
 */
export function beginGame(mode, choice = "") {
  sendExclusiveCommand({ do: "begin", mode, choice });
}

/** Announces the state of the table to a screen reader. */
export const describeTable = () => announce([getVisiblePlayerArea()?.situation]);

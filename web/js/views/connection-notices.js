// The notices of a table with guests: who is missing, and what can be done about it.
import { html, nothing } from "lit-html";
import { isLinkedToHost, leaveTable, scanInvitation, showJoinScreen } from "../controllers/joining.js";
import { getVisibleTable, isAtGuestTable, ui, updateState } from "../state/store.js";
import { sendUserCommand } from "../transport/commands.js";

/** @import {Absence, HostingModel} from "../models.js" */

/** @param {string} text @param {[label: string, action: () => unknown][]} buttons */
const renderConnectionNotice = (text, buttons = []) =>
  text
    ? html`<p class="connection-notice">
        <span>${text}</span>${buttons.map(([label, action]) => html`<button @click=${action}>${label}</button>`)}
      </p>`
    : nothing;

/**
 * Renders the notice about a disconnected guest, with buttons to pair again or fill the seat.
 * @param {Absence} absence
 */
const renderAbsence = ({ seat, text, actions }) =>
  renderConnectionNotice(text, [
    ["Pair again", () => updateState({ seatToPair: seat, dialog: "pairAgain" })],
    ...actions.map(
      ({ label, command }) =>
        /** @type {[string, () => unknown]} */ ([label, () => sendUserCommand(command)]),
    ),
  ]);

/** @param {HostingModel} hosting */
function renderHostNotices({ has_guests, is_playing, absences, notice, away_text, return_command }) {
  if (is_playing && getVisibleTable()) return [renderConnectionNotice(notice), absences.map(renderAbsence)];
  if (!has_guests || ui.route.screen === "lobby") return nothing;
  return renderConnectionNotice(away_text, [
    ["Back to the table", () => sendUserCommand(return_command)],
    ["Disconnect", () => sendUserCommand({ do: "close_table" })],
  ]);
}

function renderGuestNotices() {
  const { status, snapshot, message } = ui.guest;
  const isOnTurn = ["bid", "discard", "play"].includes(snapshot?.table?.phase ?? "");
  if (!isAtGuestTable())
    return isLinkedToHost()
      ? renderConnectionNotice(isOnTurn ? "It is your turn." : "You still have your seat.", [
          ["Back to the table", showJoinScreen],
          ["Leave", leaveTable],
        ])
      : nothing;
  if (status === "interrupted") return renderConnectionNotice("The host is out of reach. Trying again…");
  if (status === "connected") return renderConnectionNotice(snapshot?.notice ?? "");
  if (!snapshot?.table) return nothing;
  return snapshot.table.phase === "game-over"
    ? renderConnectionNotice("The host has closed the table.")
    : renderConnectionNotice(message, [["Scan the host's code", scanInvitation]]);
}

export const renderConnectionNotices = () =>
  html`${ui.hosting ? renderHostNotices(ui.hosting) : nothing}${renderGuestNotices()}`;

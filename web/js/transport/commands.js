// Sends the user's commands to Python.
import { isAtGuestTable, ui, updateState } from "../state/store.js";
import { sendToHost } from "./guest-link.js";
import { enqueueCommand } from "./worker-client.js";

/** @import {Command} from "../models.js" */

/** The key of the route from which each user command was sent. @type {WeakMap<Command, string>} */
const originRouteKeys = new WeakMap();
/** @type {Set<Command["do"]>} */
const exclusiveCommandNames = new Set();
/** At a guest's table these go to this device's Python. All others, which a host may supply, go to the host. */
const GUEST_LOCAL_COMMAND_NAMES = new Set(["review", "dismiss", "back_up"]);

/**
 * Sends `command` and shows progress meanwhile. Resolves with the reply, or null if it was dropped.
 * @param {Command} command
 */
export async function sendUserCommand(command) {
  const replyPromise = isAtGuestTable() ? sendGuestCommand(command) : enqueueCommand(command, true);
  originRouteKeys.set(command, ui.route.key);
  updateState({ pendingCommandCount: ui.pendingCommandCount + 1 });
  const reply = await replyPromise;
  updateState({ pendingCommandCount: ui.pendingCommandCount - 1 });
  return reply;
}

/**
 * Routes a guest's `command` to the host or to the local worker, fetching the record for a review.
 * @param {Command} command
 */
async function sendGuestCommand(command) {
  if (!GUEST_LOCAL_COMMAND_NAMES.has(command.do)) {
    command.state_token ??= ui.table?.state_token; // the host requires one
    return sendToHost(command);
  }
  if (command.do === "review" && ui.table?.phase !== "game-over") {
    await sendToHost({ do: "request_record" }); // the record is queued for Python before this resolves
    if (ui.guest.status === "closed") return null;
  }
  return enqueueCommand(command, true);
}

/**
 * Sends `command` with the table's state token, so Python ignores it if the state has changed.
 * @param {Command} command
 */
export const sendTableCommand = (command) =>
  sendUserCommand({ ...command, state_token: ui.table?.state_token });

/**
 * Sends `command` unless this function has one of the same name in flight, as after a double tap.
 * @param {Command} command
 */
export async function sendExclusiveCommand(command) {
  if (exclusiveCommandNames.has(command.do)) return;
  exclusiveCommandNames.add(command.do);
  await sendUserCommand(command);
  exclusiveCommandNames.delete(command.do);
}

/** Whether the user sent `command` from the route that is still current. @param {Command} command */
export const isFromCurrentRoute = (command) => originRouteKeys.get(command) === ui.route.key;

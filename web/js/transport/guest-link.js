// A guest's link to the host: requests that repeat until acknowledged, and snapshots of the guest's view.
// tests/support/fake_guest.py implements the same protocol.

/**
 * @import {Command, GuestSnapshot} from "../models.js"
 * @import {PeerLink} from "./pairing/peer-link.js"
 * @typedef {Command | {do: "hello", name: string, portrait: string | null, key: string}
 *   | {do: "request_record"} | {do: "acknowledge_record", id: string}} GuestCommand
 * @typedef {{id: number, command: GuestCommand, resolve: (result: null) => void}} GuestRequest
 */

const RETRY_INTERVAL_MS = 1500;
const POLL_INTERVAL_MS = 10_000;

/** @type {PeerLink | undefined} */
let link;
/** Oldest first. Only the first has been sent. @type {GuestRequest[]} */
const requests = [];
let lastRequestId = 0;
let lastSentText = "";
let retryTimer = 0;

/**
 * Closes the current link, drops its requests, and continues on `newLink` if there is one.
 * @param {PeerLink} [newLink]
 * @param {(snapshot: GuestSnapshot, command?: GuestCommand) => void} [onSnapshot]
 *   `command` is the one that the snapshot answers
 */
export function replaceHostLink(newLink, onSnapshot) {
  if (link) link.onStatusChange = link.onMessage = () => {};
  link?.close();
  link = newLink;
  for (const { resolve } of requests.splice(0)) resolve(null);
  clearTimeout(retryTimer);
  if (!link) return;
  let revision = 0;
  link.onMessage = (text) => {
    /** @type {GuestSnapshot} */
    const snapshot = JSON.parse(text);
    if (snapshot.revision <= revision) return;
    revision = snapshot.revision;
    const request = snapshot.request_id === requests[0]?.id ? requests.shift() : undefined;
    onSnapshot?.(snapshot, request?.command);
    request?.resolve(null);
    if (request && requests.length) sendFirstRequest();
    else if (!requests.length) scheduleRepeat(POLL_INTERVAL_MS);
  };
}

/**
 * Queues `command` for the host.
 * Resolves once the host's answer has been applied, or the link has closed.
 * @param {GuestCommand} command @returns {Promise<null>}
 */
export const sendToHost = (command) =>
  new Promise((resolve) => {
    if (!link) return resolve(null);
    lastRequestId += 1;
    requests.push({ id: lastRequestId, command, resolve });
    if (requests.length === 1) sendFirstRequest();
  });

/** Serializes the oldest queued request and starts sending it to the host. */
function sendFirstRequest() {
  const [{ id, command }] = requests;
  lastSentText = JSON.stringify({ id, command });
  repeatLastRequest();
}

/**
 * Sends the last request to the host again, and schedules the next repeat.
 * The host runs a request once, and answers each repeat with its current snapshot.
 */
function repeatLastRequest() {
  link?.send(lastSentText);
  scheduleRepeat(RETRY_INTERVAL_MS);
}

/**
 * Restarts the timer that sends the last request to the host again after `delayMs`.
 * @param {number} delayMs
 */
function scheduleRepeat(delayMs) {
  clearTimeout(retryTimer);
  retryTimer = window.setTimeout(repeatLastRequest, delayMs);
}

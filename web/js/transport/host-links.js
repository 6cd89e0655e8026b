// The host's links to its guests. Messages pass between them and Python unread.
import { enqueueCommand } from "./worker-client.js";

/**
 * @import {PeerConnectedCommand, Reply} from "../models.js"
 * @import {PeerLink} from "./pairing/peer-link.js"
 */

const REPLY_TIMEOUT_MS = 2000; // a command that awaits the deferred archives does not block its sender

/** By peer id. @type {Map<string, PeerLink>} */
const links = new Map();

/**
 * Reports the newly connected `link` to Python, and from then on its messages and changes of status.
 * @param {string} peerId @param {PeerLink} link
 * @param {PeerConnectedCommand["seat"]} seat the seat that the invitation was for, if the game has begun
 */
export function addGuestLink(peerId, link, seat) {
  links.set(peerId, link);
  enqueueCommand({ do: "peer_connected", peer_id: peerId, seat });
  link.onStatusChange = (status) => {
    if (status === "closed") links.delete(peerId);
    if (status !== "pairing") enqueueCommand({ do: "peer_status", peer_id: peerId, status });
  };
  link.onMessage = createMessageForwarder(peerId);
}

/**
 * Returns a listener that keeps at most one of the peer's messages in the worker's queue, so that a flood
 * cannot delay other seats. Of those that arrive meanwhile it keeps the last; a guest repeats a lost request.
 * @param {string} peerId
 */
function createMessageForwarder(peerId) {
  /** @type {string | null} */
  let waitingText = null;
  let isForwarding = false;
  return async (/** @type {string} */ receivedText) => {
    waitingText = receivedText;
    if (isForwarding) return;
    isForwarding = true;
    while (waitingText !== null) {
      const text = waitingText;
      waitingText = null;
      await Promise.race([
        enqueueCommand({ do: "peer_message", peer_id: peerId, text, time_ms: performance.now() }),
        new Promise((resolve) => setTimeout(resolve, REPLY_TIMEOUT_MS)),
      ]);
    }
    isForwarding = false;
  };
}

/** Sends each message of `outbox` to its peer. Null closes the link. @param {Reply["outbox"]} outbox */
export function deliverOutbox(outbox = {}) {
  for (const [peerId, text] of Object.entries(outbox)) {
    if (text === null) links.get(peerId)?.close();
    else links.get(peerId)?.send(text);
  }
}

export function closeGuestLinks() {
  for (const link of links.values()) link.close();
}

// One WebRTC data channel to another device on the same network. No STUN server or relay is configured.
import { encodeCode, listCandidates } from "./codes.js";

/**
 * @import {PairingCode} from "./codes.js"
 * @typedef {"pairing" | "connected" | "interrupted" | "closed"} LinkStatus
 *   "interrupted" may return to "connected"; "closed" is final.
 */

const GATHERING_TIMEOUT_MS = 3000;

export class PeerLink {
  #connection = new RTCPeerConnection({ iceServers: [] });
  #channel = this.#connection.createDataChannel("game", { negotiated: true, id: 0 });
  /** @type {LinkStatus} */
  status = "pairing";
  /** @type {(text: string) => void} */
  onMessage = () => {};
  /** @type {(status: LinkStatus) => void} */
  onStatusChange = () => {};

  constructor() {
    this.#channel.onmessage = ({ data }) => this.onMessage(String(data));
    this.#channel.onopen = this.#connection.onconnectionstatechange = () => this.#updateStatus();
    this.#channel.onclose = () => this.close();
  }

  /** Whether this device has a network address to offer. Valid once its code is created. */
  get hasAddress() {
    return listCandidates(this.#connection.localDescription?.sdp ?? "").length > 0;
  }

  /** Returns the host's code. @param {string} version @param {string} invitationId */
  createOffer(version, invitationId) {
    return this.#createCode({ type: "offer", version, invitationId });
  }

  /** Returns the guest's code. @param {string} version @param {PairingCode} offer */
  async createAnswer(version, offer) {
    await this.applyCode(offer);
    return this.#createCode({ type: "answer", version, invitationId: offer.invitationId });
  }

  /** Starts connecting to the device that created the code. @param {PairingCode} code */
  applyCode({ type, sdp }) {
    return this.#connection.setRemoteDescription({ type, sdp });
  }

  /** Sends `text` reliably and in order, or discards it if the channel is not open. @param {string} text */
  send(text) {
    if (this.#channel.readyState === "open") this.#channel.send(text);
  }

  close() {
    this.#connection.close();
    this.#setStatus("closed");
  }

  /**
   * Sets the local description, waits for ICE gathering or its timeout, and returns the pairing code.
   * @param {Omit<PairingCode, "sdp">} fields
   */
  async #createCode(fields) {
    const gathering = new Promise((resolve) => {
      this.#connection.onicecandidate = ({ candidate }) => candidate || resolve(null);
      setTimeout(resolve, GATHERING_TIMEOUT_MS);
    });
    await this.#connection.setLocalDescription();
    await gathering;
    return encodeCode({ ...fields, sdp: this.#connection.localDescription?.sdp ?? "" });
  }

  /** Derives `status` from the connection's state, and closes a connection that has failed. */
  #updateStatus() {
    // Before the channel opens, "failed" is not final: the host may yet apply the answer.
    if (this.#channel.readyState === "connecting") return;
    const { connectionState } = this.#connection;
    if (connectionState === "failed" || connectionState === "closed") this.close();
    else this.#setStatus(connectionState === "disconnected" ? "interrupted" : "connected");
  }

  /**
   * Sets `status` and calls `onStatusChange`, unless it is unchanged or the link is closed.
   * @param {LinkStatus} status
   */
  #setStatus(status) {
    if (status === this.status || this.status === "closed") return;
    this.status = status;
    this.onStatusChange(status);
  }
}

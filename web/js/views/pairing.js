// The steps of pairing: the host's invitation, and the guest's reply.
import { html, nothing } from "lit-html";
import { acceptReply, hasPublicLink } from "../controllers/inviting.js";
import {
  getGuestName,
  isLinkedToHost,
  leaveTable,
  openInvitation,
  scanInvitation,
  setGuestName,
} from "../controllers/joining.js";
import { showScreen } from "../controllers/navigation.js";
import { PAIRING_MESSAGES } from "../controllers/pairing-messages.js";
import { scannerVideo } from "../controllers/scanner.js";
import { copyText } from "../platform/sharing.js";
import { ui, updateState } from "../state/store.js";
import { renderTextPage } from "./widgets.js";

/**
 * Renders a pairing error or status `message` as an alert.
 * @param {string} message
 */
const renderMessage = (message) => html`<p class="pairing-message" role="alert">${message || nothing}</p>`;

/** @param {string} qrImage @param {string} description */
const renderQrCode = (qrImage, description) =>
  html`<img class="qr-code" src=${qrImage} alt=${description} />`;

/** Renders `code` in a read-only box, with a button that copies it. @param {string} label @param {string} code */
function renderCopyableCode(label, code) {
  /** @param {Event & {currentTarget: HTMLButtonElement}} event */
  async function copyCode({ currentTarget: button }) {
    button.parentElement?.querySelector("input")?.select(); // to copy by hand, if the browser refuses
    if (await copyText(code)) updateState({ copiedCode: code });
  }
  return html`<div class="code-field">
    <label>${label}<input readonly .value=${code} /></label><button @click=${copyCode}>${ui.copiedCode === code ? "Copied" : "Copy"}</button>
  </div>`;
}

/** @param {string} label @param {string} buttonLabel @param {(text: string) => unknown} onSubmit */
function renderPasteField(label, buttonLabel, onSubmit) {
  /**
   * Clears the form and passes its text to `onSubmit`.
   * @param {Event & {currentTarget: HTMLFormElement}} event
   */
  function submitCode(event) {
    event.preventDefault();
    const text = event.currentTarget.querySelector("input")?.value ?? "";
    event.currentTarget.reset();
    onSubmit(text);
  }
  return html`<form class="code-field" @submit=${submitCode}>
    <label>${label}<input autocomplete="off" autocapitalize="off" spellcheck="false" /></label><button>${buttonLabel}</button>
  </form>`;
}

/** Renders the camera preview of the QR scanner, hidden unless the camera is open. */
const renderScanner = () =>
  html`<div class="scanner" aria-hidden="true" ?hidden=${ui.cameraStatus !== "open"}>${scannerVideo}</div>`;

/** Returns the guest's first step as a predicate. A disconnected guest's screen has its own scan button. */
function getScanInstruction() {
  if (ui.dialog === "pairAgain")
    return "taps “Scan the host's code”, and scans this one. From the menu, it is Play together, then Join a table.";
  return hasPublicLink()
    ? "points their phone's camera at this code, and taps the link that appears."
    : "opens Euchre, taps Play together, then Join a table, and scans this code.";
}

/** Renders the host's two steps. @param {string} guestName as the subject of a sentence */
export function renderInvitation(guestName) {
  if (!ui.invitation) return nothing;
  const { link, qrImage, isConnecting, message } = ui.invitation;
  const placeholder = isConnecting
    ? "Connecting…"
    : ui.cameraStatus === "asking"
      ? "Please allow the camera. It reads your guest's reply."
      : "One moment…";
  return html`${renderMessage(message)}
    <div class="pairing-steps">
      <div>
        <p><b>1.</b> ${guestName} ${getScanInstruction()}</p>
        ${link ? renderQrCode(qrImage, "The invitation's QR code") : html`<p class="qr-code" role="status">${placeholder}</p>`}
      </div>
      <div class="scan-step">
        <p><b>2.</b> Their screen shows a reply code.
          ${ui.cameraStatus === "unavailable" ? "This page has no camera to read it, so have them send it to you, and paste it below." : "Point this device's camera at it."}</p>
        ${renderScanner()}
      </div>
      <div>
        <small>Or send the two codes as messages:</small>
        ${link ? renderCopyableCode("Invitation link", link) : nothing}
        ${renderPasteField("Guest's reply code", "Connect", acceptReply)}
      </div>
    </div>`;
}

/** Shows the menu and disconnects from the host. */
export function exitGuestTable() {
  showScreen("menu");
  leaveTable();
}

const renderNameField = () =>
  html`<label class="guest-name">Your name
    <input maxlength="16" autocomplete="given-name" .value=${getGuestName()}
      @input=${(/** @type {Event & {target: HTMLInputElement}} */ { target }) => setGuestName(target.value)} />
  </label>`;

/** Renders the guest's reply to an invitation, as a QR code and as text for the host. */
const renderReply = () =>
  html`${renderNameField()}
    <h2>Show this to the host's camera</h2>
    ${renderQrCode(ui.guest.qrImage, "The reply's QR code")}
    <small>Or send it to the host as a message:</small>
    ${renderCopyableCode("Reply code", ui.guest.replyCode)}
    <small>Scanned, but nothing happens? You both need the same Wi-Fi or hotspot. The host's screen says what to try.</small>
    <button @click=${scanInvitation}>Scan a new invitation</button>`;

const renderWaitingRoom = () =>
  html`<h2>You have a seat</h2>
    <p role="status">Keep this page open. The game begins when the host taps Start.</p>
    <ul>${ui.guest.snapshot?.seating.map((text) => html`<li>${text}</li>`)}</ul>
    ${renderNameField()}
    <button @click=${exitGuestTable}>Leave the table</button>`;

function renderInvitationScanner() {
  const { status, message } = ui.guest;
  const instruction =
    ui.cameraStatus === "unavailable"
      ? "This page has no camera. Use your phone's camera app on the host's code, or paste their link below."
      : "Point your camera at the code on the host's screen.";
  // An idle guest with no message has reloaded the page.
  return html`${renderMessage(message || (status === "idle" ? PAIRING_MESSAGES.disconnected : ""))}
    ${status === "scanning" ? html`<p>${instruction}</p>` : html`<button class="primary" @click=${scanInvitation}>Scan the host's code</button>`}
    ${renderScanner()}
    ${renderPasteField("Or paste the host's link", "Join", openInvitation)}`;
}

/** Renders the guest's current step: scanning, replying, connecting or waiting for the start. */
function renderJoinStep() {
  const { status, snapshot } = ui.guest;
  if (status === "replying") return renderReply();
  if (isLinkedToHost() && snapshot) return renderWaitingRoom();
  if (isLinkedToHost() || status === "preparing") return html`<p role="status">One moment…</p>`;
  return renderInvitationScanner();
}

/** Renders the guest's screen for as long as it has no table. */
export const renderJoinScreen = () =>
  renderTextPage("Join a table", html`<section>${renderJoinStep()}</section>`);

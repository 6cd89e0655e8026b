// The host's side of pairing: an invitation exists while the lobby has a free seat or a guest is to pair again.
import { inferPublicUrl } from "../platform/public-url.js";
import { build } from "../runtime/build-info.js";
import { ui, updateState } from "../state/store.js";
import { addGuestLink } from "../transport/host-links.js";
import { loadPairingModule } from "../transport/pairing-loader.js";
import { PAIRING_MESSAGES } from "./pairing-messages.js";
import { closeScanner, openScanner } from "./scanner.js";

/**
 * @import {Invitation} from "../state/store.js"
 * @import {PeerLink} from "../transport/pairing/peer-link.js"
 */

const CAMERA_PROMPT_TIMEOUT_MS = 8000;
const CONNECT_TIMEOUT_MS = 10_000;

/** The invitations that no reply has used, by id. @type {Map<string, PeerLink>} */
const unusedLinks = new Map();

/**
 * Merges `changes` into `ui.invitation`, if an invitation is open.
 * @param {Partial<Invitation>} changes
 */
const updateInvitation = (changes) =>
  ui.invitation && updateState({ invitation: { ...ui.invitation, ...changes } });

/** Whether the invitation links to a public site, which any phone's camera app can open. */
export const hasPublicLink = () => Boolean(build.public_url ?? inferPublicUrl(location.href));

/** Starts or stops inviting, according to the visible screen. */
export function syncInvitation() {
  const isPairingAgain = ui.dialog === "pairAgain";
  if (isPairingAgain && !ui.hosting?.absences.some(({ seat }) => seat === ui.seatToPair))
    return updateState({ dialog: null });
  const isInviting =
    !ui.isInactiveTab && (isPairingAgain || (ui.route.screen === "lobby" && !!ui.lobby?.has_free_seat));
  if (isInviting && !ui.invitation) startInviting();
  else if (!isInviting && ui.invitation) stopInviting();
}

/**
 * Starts the scanner and shows a new invitation.
 * Opens the camera first, since only then does the browser put the device's real address in an offer.
 */
async function startInviting() {
  updateState({ invitation: { link: "", qrImage: "", isConnecting: false, message: "" } });
  const timer = setTimeout(createInvitation, CAMERA_PROMPT_TIMEOUT_MS);
  const isCurrent = await openScanner(acceptReply);
  clearTimeout(timer);
  if (isCurrent) createInvitation();
}

/** Closes the unused peer links and the scanner, and clears `ui.invitation`. */
function stopInviting() {
  for (const link of unusedLinks.values()) link.close();
  unusedLinks.clear();
  updateState({ invitation: null });
  closeScanner();
}

/** Shows a new invitation. One shown earlier stays valid until it is used. */
async function createInvitation() {
  try {
    const { PeerLink, createQrImage } = await loadPairingModule();
    if (!ui.invitation) return;
    const [link, invitationId] = [new PeerLink(), Math.random().toString(36).slice(2, 8)];
    unusedLinks.set(invitationId, link);
    const code = await link.createOffer(build.version, invitationId);
    if (!unusedLinks.has(invitationId)) return;
    const url = `${build.public_url ?? (build.hosted ? location.origin + location.pathname : "")}#join=${code}`;
    updateInvitation({
      link: url,
      qrImage: createQrImage(url),
      ...(link.hasAddress ? {} : { message: PAIRING_MESSAGES.noNetwork }),
    });
  } catch {
    updateInvitation({ message: PAIRING_MESSAGES.unavailable });
  }
}

/** Connects to the guest whose reply code is in `text`, or says why not. @param {string} text */
export async function acceptReply(text) {
  const code = (await loadPairingModule()).findCode(text);
  if (!code) return updateInvitation({ message: PAIRING_MESSAGES.notReply });
  if (code.type === "offer") return updateInvitation({ message: PAIRING_MESSAGES.invitationAsReply });
  if (code.version !== build.version) return updateInvitation({ message: PAIRING_MESSAGES.version });
  const link = unusedLinks.get(code.invitationId);
  if (!link) return updateInvitation({ message: PAIRING_MESSAGES.usedInvitation });
  unusedLinks.delete(code.invitationId);
  const seat = ui.dialog === "pairAgain" ? ui.seatToPair : null;
  const timer = setTimeout(() => link.close(), CONNECT_TIMEOUT_MS);
  link.onStatusChange = (status) => {
    clearTimeout(timer);
    if (status !== "closed") addGuestLink(code.invitationId, link, seat);
    const failure = ui.cameraStatus === "open" ? PAIRING_MESSAGES.unreachable : PAIRING_MESSAGES.needsCamera;
    updateInvitation({ isConnecting: false, message: status === "closed" ? failure : "" });
    createInvitation();
  };
  updateInvitation({ link: "", qrImage: "", isConnecting: true, message: "" });
  link.applyCode(code).catch(() => link.close());
}

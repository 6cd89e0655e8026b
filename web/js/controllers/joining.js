// A guest's side: answering an invitation, showing the host's snapshots, and keeping finished games.
import { build } from "../runtime/build-info.js";
import { createJsonItem } from "../state/browser-storage.js";
import { GUEST_ROUTE, isAtGuestTable, ui, updateState } from "../state/store.js";
import { getRouteChanges } from "../state/transitions.js";
import { replaceHostLink, sendToHost } from "../transport/guest-link.js";
import { loadPairingModule } from "../transport/pairing-loader.js";
import { applyHostAnswer } from "../transport/replies.js";
import { ensureSession } from "../transport/session.js";
import { enqueueCommand } from "../transport/worker-client.js";
import { PAIRING_MESSAGES } from "./pairing-messages.js";
import { closeScanner, openScanner } from "./scanner.js";

/**
 * @import {Command, GuestSnapshot} from "../models.js"
 * @import {Guest} from "../state/store.js"
 * @import {GuestCommand} from "../transport/guest-link.js"
 */

/**
 * `names` is by profile name. `key` is random, and lets a host recognize this device when it pairs again.
 * @type {ReturnType<typeof createJsonItem<{names: Record<string, string>, key: string}>>}
 */
const identityItem = createJsonItem("guest:identity");
/**
 * Records from hosts that this device's Python has not imported yet.
 * @type {ReturnType<typeof createJsonItem<string[]>>}
 */
const inboxItem = createJsonItem("guest:inbox");
const identity = identityItem.read() ?? { names: {}, key: Math.random().toString(36).slice(2) };
let inbox = inboxItem.read() ?? [];
let answeredLink = "";
let isImporting = false;

/**
 * Merges `changes` into `ui.guest`.
 * @param {Partial<Guest>} changes
 */
const updateGuest = (changes) => updateState({ guest: { ...ui.guest, ...changes } });

/** Whether this device has a seat at a host's table, even if the link is interrupted. */
export const isLinkedToHost = () => ["connected", "interrupted"].includes(ui.guest.status);

/** Returns the route of the invitation in `text`, or null if it has none. @param {string} text */
export function findInvitationRoute(text) {
  const link = text.match(/#(join=[\w-]*)/)?.[1];
  return link ? { ...GUEST_ROUTE, link } : null;
}

/** Shows the screen that scans an invitation. */
export function showJoinScreen() {
  updateState(getRouteChanges(GUEST_ROUTE));
  if (!isLinkedToHost()) scanInvitation();
}

/** Leaves any table, shows the guest screen and starts the camera to scan a host's QR code. */
export function scanInvitation() {
  leaveTable();
  updateState({ route: GUEST_ROUTE });
  updateGuest({ status: "scanning" });
  openScanner(openInvitation);
}

/** Answers the invitation in `text`, or says that there is none. @param {string} text */
export function openInvitation(text) {
  const route = findInvitationRoute(text);
  if (route) updateState(getRouteChanges(route));
  else updateGuest({ message: PAIRING_MESSAGES.notInvitation });
}

/** Closes the link to the host, if there is one, and forgets the table. */
export function leaveTable() {
  replaceHostLink();
  updateGuest({ status: "idle", replyCode: "", qrImage: "", message: "", snapshot: null });
}

/** Keeps the guest's link, table and Python in step with the route. Python starts only when it is needed. */
export function syncGuest() {
  const { route, guest } = ui;
  const isAtTable = isAtGuestTable();
  if (!isAtTable || inbox.length) ensureSession();
  if (isAtTable && ui.table !== (guest.snapshot?.table ?? null))
    return updateState({ table: guest.snapshot?.table ?? null });
  const link = (isAtTable && route.link) || "";
  if (link !== answeredLink) {
    answeredLink = link;
    if (link) return answerInvitation(link);
  }
  if (guest.status !== "idle" && (ui.isInactiveTab || !(isAtTable || guest.snapshot))) return leaveTable();
  if (ui.cameraStatus !== "closed" && !ui.invitation && !["scanning", "preparing"].includes(guest.status))
    return closeScanner();
  importRecords();
}

/**
 * Replaces the link to the host, validates the invitation and shows the reply code or an error.
 * @param {string} invitationLink
 */
async function answerInvitation(invitationLink) {
  replaceHostLink();
  updateGuest({ status: "preparing", replyCode: "", qrImage: "", message: "", snapshot: null });
  try {
    const { PeerLink, createQrImage, findCode } = await loadPairingModule();
    if (invitationLink !== answeredLink) return;
    const offer = findCode(invitationLink);
    if (offer?.type !== "offer")
      return updateGuest({ status: "idle", message: PAIRING_MESSAGES.notInvitation });
    if (offer.version !== build.version)
      return updateGuest({ status: "mismatched", message: PAIRING_MESSAGES.version });
    const link = new PeerLink();
    replaceHostLink(link, applySnapshot);
    link.onStatusChange = handleLinkStatus;
    const replyCode = await link.createAnswer(build.version, offer);
    if (link.status === "pairing")
      updateGuest({ status: "replying", replyCode, qrImage: createQrImage(replyCode) });
  } catch {
    if (invitationLink === answeredLink)
      updateGuest({ status: "idle", message: PAIRING_MESSAGES.unavailable });
  }
}

/**
 * Reflects the host link's `status` in `ui.guest`: sends "hello" on connecting, drops a closed link.
 * @param {import("../transport/pairing/peer-link.js").LinkStatus} status
 */
function handleLinkStatus(status) {
  if (status === "pairing") return;
  if (status === "closed") replaceHostLink();
  updateGuest({ status, message: status === "closed" ? PAIRING_MESSAGES.disconnected : "" });
  if (isAtGuestTable() && ui.route.link) updateState({ route: GUEST_ROUTE, historyStack: [] }); // the invitation is used
  if (status === "connected") sendHello();
}

/** Returns the name that was last typed for the active profile, or else the profile's own if it has others. */
export const getGuestName = () => identity.names[ui.home.person?.name ?? ""] ?? ui.home.person?.name ?? "";

/**
 * Stores `name` as the active profile's guest name, and sends it to the host if connected.
 * @param {string} name
 */
export function setGuestName(name) {
  identity.names[ui.home.person?.name ?? ""] = name;
  identityItem.write(identity);
  if (isLinkedToHost()) sendHello();
}

/** Stores the guest's identity, and sends its name, portrait and key to the host. */
function sendHello() {
  identityItem.write(identity);
  sendToHost({
    do: "hello",
    name: getGuestName(),
    portrait: ui.home.person?.portrait ?? null,
    key: identity.key,
  });
}

/**
 * Shows the host's `snapshot`; stores and acknowledges any new game record that it carries.
 * @param {GuestSnapshot} snapshot @param {GuestCommand} [command] the request that it answers
 */
function applySnapshot(snapshot, command) {
  const { record } = snapshot;
  if (record && record.id !== ui.guest.snapshot?.record?.id) {
    setInbox([...inbox, record.text]);
    sendToHost({ do: "acknowledge_record", id: record.id });
  }
  const changes = { guest: { ...ui.guest, snapshot } };
  if (!isAtGuestTable()) return updateState(changes);
  const answeredCommand = /** @type {Command} */ (command ?? { do: "refresh" });
  applyHostAnswer({ ...(command && snapshot.answer), table: snapshot.table }, answeredCommand, changes);
}

/**
 * Replaces the game records received from the host, in memory and in storage.
 * @param {string[]} records
 */
function setInbox(records) {
  inbox = records;
  inboxItem.write(records.length ? records : null);
}

/** Passes the inbox to Python, and removes each record once Python has answered. */
async function importRecords() {
  if (isImporting || !inbox.length || ui.isInactiveTab || ui.fatalError) return;
  isImporting = true;
  const [record] = inbox;
  const reply = await enqueueCommand({ do: "import_guest_game", record });
  if (reply) setInbox(inbox.filter((other) => other !== record));
  isImporting = false;
  if (reply) importRecords();
}

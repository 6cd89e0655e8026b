// The UI state that the views render, and `updateState`, which changes it and notifies subscribers.
import catalog from "catalog";

/**
 * @import {Advice, CalendarModel, Example, Explanation, Options, PartnerMove, PositionModel, Question,
 *   Quiz, Recap, LessonPage, ReviewModel, Route, SeatingModel, StatisticsModel, Syllabus, TableModel,
 *   ProfileForm, ProfileList, TopicPage} from "../models.js"
 * @import {Absence, GuestSnapshot, HostingModel, LobbyModel} from "../models.js"
 * @typedef {{link: string, qrImage: string, isConnecting: boolean, message: string}} Invitation
 * @typedef {object} Guest this device's part in a table that another device hosts
 * @property {"idle" | "scanning" | "preparing" | "mismatched" | "replying" | "connected" | "interrupted" | "closed"} status
 * @property {string} replyCode
 * @property {string} qrImage
 * @property {string} message
 * @property {GuestSnapshot | null} snapshot
 */

/**
 * Returns the route of a screen that renders without Python.
 * @param {"menu" | "help" | "settings" | "together"} screen @returns {Route}
 */
export const createStaticRoute = (screen) => ({ screen, key: screen, name: `the ${screen}`, reopen: null });

/** The route of a table that another device hosts. While pairing, its `link` is the invitation. @type {Route} */
export const GUEST_ROUTE = { screen: "table", key: "guest", name: "the table", reopen: null };

export const ui = {
  route: createStaticRoute("menu"),
  historyStack: /** @type {Route[]} */ ([]), // the routes that Back returns through, oldest first
  dialog: /** @type {string | null} */ (null),
  isReady: false,
  downloadProgress: 0, // fraction of the runtime, from 0 to 1
  // Of the deferred archives, which hold NumPy, Hard and the evaluator.
  archiveStatus: /** @type {import("../runtime/asset-loader.js").ArchiveStatus} */ ("downloading"),
  hasAllArchives: false, // whether the weights for three and two players have followed them
  isAwaitingArchives: false, // whether a command is deferred until the archives are ready
  pendingCommandCount: 0, // user commands that have no reply yet
  fatalError: "",
  traceback: "",
  offlineStatus: /** @type {"" | "saving" | "ready" | "failed" | "unavailable"} */ (""),
  isInactiveTab: false, // another tab owns the storage
  unsavedWrites: /** @type {string | null} */ (null), // serialized writes that storage rejected
  notice: "",

  home: catalog.home,
  table: /** @type {TableModel | null} */ (null),
  review: /** @type {ReviewModel | null} */ (null),
  partnerMoves: /** @type {PartnerMove[]} */ ([]),
  statistics: /** @type {StatisticsModel | null} */ (null),
  position: /** @type {PositionModel | null} */ (null),
  profiles: /** @type {ProfileList | null} */ (null),
  profile_form: /** @type {ProfileForm | null} */ (null),
  seating: /** @type {SeatingModel | null} */ (null),
  calendar: /** @type {CalendarModel | null} */ (null),
  example: /** @type {Example | null} */ (null),
  examplePlayback: { lineIndex: 0, frameIndex: 0, isPlaying: true },
  syllabus: /** @type {Syllabus | null} */ (null),
  topic: /** @type {TopicPage | null} */ (null),
  reading: /** @type {LessonPage | null} */ (null),
  quiz: /** @type {Quiz | null} */ (null),
  recap: /** @type {Recap | null} */ (null),
  question: /** @type {Question | null} */ (null),
  helpChapter: "Rules",
  installPrompt: /** @type {{prompt: () => void} | null} */ (null),
  shareDialog: { text: "", isCopied: false, isSelected: false },
  isDownloadingSingleFile: false,

  // Play with other devices.
  lobby: /** @type {LobbyModel | null} */ (null),
  hosting: /** @type {HostingModel | null} */ (null),
  invitation: /** @type {Invitation | null} */ (null),
  copiedCode: "",
  seatToPair: /** @type {Absence["seat"] | null} */ (null),
  guest: /** @type {Guest} */ ({ status: "idle", replyCode: "", qrImage: "", message: "", snapshot: null }),
  cameraStatus: /** @type {"closed" | "asking" | "open" | "unavailable"} */ ("closed"),

  // The coach's analysis of the visible decision.
  options: /** @type {Options | null} */ (null),
  moveToExplain: /** @type {string | null} */ (null),
  explanation: /** @type {Explanation | null} */ (null),
  isOptionsPanelOpen: false, // at the table; other screens use a dialog

  // Reset on each turn at the table.
  pressedControl: /** @type {string | null} */ (null),
  raisedCard: /** @type {string | null} */ (null), // awaits its second tap, with the "tap_twice" setting
  promptMessage: "",
  hint: /** @type {Advice | null} */ (null),
  selectedCards: /** @type {string[]} */ ([]),
  isAloneSelected: false,
};

/** @type {(() => void)[]} */
const subscribers = [];

/** Calls `subscriber` after every `updateState`, in order of subscription. @param {() => void} subscriber */
export const subscribe = (subscriber) => subscribers.push(subscriber);

/**
 * Merges `changes` into `ui`, then calls every subscriber synchronously.
 * @param {Partial<typeof ui>} changes
 */
export function updateState(changes) {
  Object.assign(ui, changes);
  for (const subscriber of subscribers) subscriber();
}

/** Whether the screen is the table of another device. `ui.table` is then the one that its host sent. */
export const isAtGuestTable = (route = ui.route) => route.key === GUEST_ROUTE.key;

/** Whether the visible table is a guest's whose link has closed, so that no command reaches the host. */
export const isGuestDisconnected = () => isAtGuestTable() && ui.guest.status === "closed";

/** Whether this page is pairing with another device, or has a link that a reload would close. */
export const isPlayingWithDevices = () =>
  Boolean(ui.invitation || ui.hosting?.has_guests) ||
  !["idle", "mismatched", "closed"].includes(ui.guest.status);

/** Returns the table model if the current route refers to that game, or else null. */
export function getVisibleTable() {
  const { route, table } = ui;
  if (isAtGuestTable()) return ui.guest.snapshot?.table ?? null;
  return route.reopen?.do === "resume" && route.reopen.id === table?.id ? table : null;
}

/** Returns the quiz or table model that holds the viewer's hand on this screen, or else null. */
export const getVisiblePlayerArea = () => (ui.route.screen === "quiz" ? ui.quiz : getVisibleTable());

/** Returns the settings to draw with. At a shared table, the display is that of the person who holds it. */
export const getDisplaySettings = () => ({
  ...ui.home.settings,
  ...(getVisibleTable() && ui.home.table_display),
});

export const isInstantSpeed = new URLSearchParams(location.search).get("speed") === "instant";

/** Returns the multiplier for pauses and animations: 1 at normal speed, 0 at instant speed. */
export const getDurationScale = () =>
  isInstantSpeed ? 0 : ({ slow: 1.6, fast: 0.55 }[String(ui.home.settings.speed)] ?? 1);

/** Returns the local date as YYYY-MM-DD, which is the Swedish locale's format. */
export const getLocalDate = () => new Date().toLocaleDateString("sv");

/** Whether the open dialog warns against a move. The table renders it, so that it covers no card. */
export const isWarningOpen = () =>
  ui.dialog === "question" && ui.route.screen === "table" && Boolean(ui.question?.diagnosis);

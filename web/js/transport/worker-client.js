// Client of the Python worker: a FIFO request queue with one command in flight, and a restart after a crash.
import { refetchAndReload } from "../offline/refetch.js";
import { build } from "../runtime/build-info.js";
import { recoverStalledScript } from "../runtime/fetch-with-retry.js";
import { getLocalDate, ui, updateState } from "../state/store.js";
import {
  deferRequest,
  dropDeferredRequests,
  dropReplacedRequests,
  takeDeferredRequests,
} from "./deferred-requests.js";
import { startWatchdog, stopWatchdog } from "./watchdog.js";

/**
 * @import {Command, Reply} from "../models.js"
 * @import {WorkerMessage} from "../runtime/worker.js"
 * @import {Request} from "./deferred-requests.js"
 */

// The command timeout grows with the largest command so far, since work scales with the save or file in it.
const TIMEOUT_SECONDS = { download: 90, command: 30, perMegabyte: 200 };
const MAX_CRASH_COUNT = 3;
const CRASH_WINDOW_MS = 10 * 60_000; // spans MAX_CRASH_COUNT consecutive timeouts

/** @type {Request[]} */
const queue = [];
/** @type {number[]} */
const crashTimes = [];
/** @type {Worker | undefined} */
let worker;
/** @type {() => Command} */
let createStartCommand;
/**
 * May return a replacement command, whose reply then resolves the original request.
 * @type {(reply: Reply, command: Command) => Command | undefined}
 */
let handleReply;
let hasStarted = false;
let isBusy = false;
let isBlocked = false; // the head of the queue needs the deferred archives and cannot be deferred
let maxCommandLength = 0;

/**
 * Starts a worker. Once Python is ready, sends the start command and then the queued requests.
 * @param {typeof createStartCommand} startCommandFactory builds the command that loads the save
 * @param {typeof handleReply} onReply
 */
export function launchWorker(startCommandFactory, onReply) {
  [createStartCommand, handleReply] = [startCommandFactory, onReply];
  hasStarted = isBusy = isBlocked = false;
  dropDeferredRequests(() => true);
  // The first use of the Cache API starts a browser service, which would delay the worker's first download.
  if (build.hosted) self.caches?.keys().catch(() => {});
  worker = new Worker(build.worker, { type: "module" });
  worker.onerror = (event) => handleCrash(event.message || "The game's worker could not be loaded.");
  worker.onmessage = ({ data }) => handleWorkerMessage(data);
  const scope = build.hosted ? new URL(".", location.href).href : null;
  const assets = structuredClone(build.assets);
  if (scope) for (const asset of Object.values(assets)) asset.url = scope + asset.url;
  worker.postMessage({ assets, scope });
  if (build.hosted) relaunchIfStalled(worker);
}

/**
 * Replaces `launchedWorker` if its script's download stalls; reports a crash if recovery fails.
 * @param {Worker} launchedWorker is replaced if the download of its script stalls
 */
function relaunchIfStalled(launchedWorker) {
  let hasLoaded = false;
  launchedWorker.addEventListener("message", () => {
    hasLoaded = true;
  });
  function relaunch() {
    stopWorker();
    launchWorker(createStartCommand, handleReply);
  }
  const isPending = () => worker === launchedWorker && !hasLoaded;
  recoverStalledScript(build.worker, isPending, relaunch, () => handleCrash("The download stopped."));
}

/** Forwards the `online` event, which Chromium does not dispatch in a worker. */
export const forwardOnlineEvent = () => worker?.postMessage({ online: true });

/** Clears the fatal error, refetches the page's files and reloads. */
export function retryStartup() {
  updateState({ fatalError: "", downloadProgress: 0, pendingCommandCount: 1 });
  return refetchAndReload();
}

export function stopWorker() {
  stopWatchdog();
  worker?.terminate();
  worker = undefined;
}

/**
 * Queues `command` for the Python worker.
 * Resolves with the reply after it is handled, or with null if the request is dropped or the worker crashes.
 * @param {Command} command @param {boolean} isUserInitiated
 */
export const enqueueCommand = (command, isUserInitiated = false) =>
  /** @type {Promise<Reply | null>} */ (
    new Promise((resolve) => {
      const request = { command, isUserInitiated, routeKey: ui.route.key, resolve };
      queue.push(request);
      dropReplacedRequests(request);
      sendNextRequest();
    })
  );

/** Posts the head of the queue if the worker is idle, and starts the watchdog. */
function sendNextRequest() {
  if (!worker || !hasStarted || isBusy || isBlocked || !queue.length) return;
  isBusy = true;
  const text = JSON.stringify({ ...(queue[0].replacement ?? queue[0].command), today: getLocalDate() });
  worker.postMessage(text);
  maxCommandLength = Math.max(maxCommandLength, text.length);
  const timeoutSeconds = TIMEOUT_SECONDS.command + (TIMEOUT_SECONDS.perMegabyte * maxCommandLength) / 1e6;
  startWatchdog(timeoutSeconds, () => handleCrash("The game stopped answering."));
}

/**
 * Dispatches a message from the worker: a failure, download progress, its start or a reply.
 * @param {WorkerMessage} message
 */
function handleWorkerMessage(message) {
  if (!worker) return;
  if ("failure" in message) return handleCrash(message.failure, message.traceback);
  if ("downloaded" in message) {
    startWatchdog(TIMEOUT_SECONDS.download, () => handleCrash("The download stopped."));
    return updateState({ downloadProgress: message.downloaded });
  }
  if ("archiveStatus" in message) return handleArchiveStatus(message.archiveStatus);
  if ("hasAllArchives" in message) return updateState({ hasAllArchives: true });
  stopWatchdog();
  if ("started" in message) queue.unshift({ command: createStartCommand(), isStart: true, resolve() {} });
  else if (message.reply) completeCurrentRequest(JSON.parse(message.reply));
  else deferCurrentRequest();
  [hasStarted, isBusy] = [true, false];
  sendNextRequest();
}

/**
 * Dequeues the request that `reply` answers; resolves it, or requeues it with a replacement command.
 * @param {Reply} reply
 */
function completeCurrentRequest(reply) {
  const [request] = queue.splice(0, 1);
  const replacement = handleReply(reply, request.command);
  if (replacement) queue.unshift({ ...request, replacement });
  else request.resolve(reply);
}

/** Defers the head of the queue until the archives load. A start or replacement command blocks the queue. */
function deferCurrentRequest() {
  isBlocked = Boolean(queue[0].isStart || queue[0].replacement);
  if (isBlocked) updateState({ isAwaitingArchives: true });
  else deferRequest(queue.splice(0, 1)[0], queue);
}

/**
 * Records the deferred archives' status; once they are ready, requeues the deferred requests.
 * @param {import("../runtime/asset-loader.js").ArchiveStatus} archiveStatus
 */
function handleArchiveStatus(archiveStatus) {
  if (archiveStatus === "ready") {
    const requests = takeDeferredRequests();
    queue.splice(isBusy || isBlocked ? 1 : 0, 0, ...requests);
    isBlocked = false;
  }
  updateState({ archiveStatus });
  sendNextRequest();
}

/**
 * Resolves all queued requests with null, then restarts. Fatal during startup or at MAX_CRASH_COUNT.
 * @param {string} failure
 */
function handleCrash(failure, traceback = failure) {
  if (!worker) return;
  stopWorker();
  console.error(traceback);
  for (const { resolve } of queue.splice(0)) resolve(null);
  crashTimes.push(Date.now());
  const recentCrashCount = crashTimes.filter((time) => time > Date.now() - CRASH_WINDOW_MS).length;
  if (hasStarted && recentCrashCount < MAX_CRASH_COUNT) {
    updateState({ isReady: false, traceback });
    launchWorker(createStartCommand, handleReply);
  } else {
    updateState({ isReady: false, fatalError: failure, traceback });
  }
}

// Holds requests that need the deferred archives until those load, so that other commands can proceed.
import { subscribe, ui, updateState } from "../state/store.js";

/**
 * @import {Command, Reply} from "../models.js"
 * @typedef {object} Request
 * @property {Command} command
 * @property {(reply: Reply | null) => void} resolve
 * @property {string} [routeKey] the route at the time of the request
 * @property {boolean} [isUserInitiated]
 * @property {Command} [replacement] sent instead of `command`
 * @property {true} [isStart] marks the command that loads the save, which no other may precede
 */

/** @type {Request[]} */
let deferredRequests = [];

/**
 * Replaces the requests that wait for the deferred archives, and updates `ui.isAwaitingArchives`.
 * @param {Request[]} requests
 */
function setDeferredRequests(requests) {
  deferredRequests = requests;
  const isAwaitingArchives = deferredRequests.some(({ command }) => command.do !== "think"); // idle work shows no notice
  if (isAwaitingArchives !== ui.isAwaitingArchives) updateState({ isAwaitingArchives });
}

/**
 * Removes the deferred requests that satisfy `isStale`, and resolves them with null.
 * @param {(request: Request) => boolean} isStale
 */
export function dropDeferredRequests(isStale) {
  const staleRequests = deferredRequests.filter(isStale);
  if (!staleRequests.length) return;
  setDeferredRequests(deferredRequests.filter((request) => !staleRequests.includes(request)));
  for (const { resolve } of staleRequests) resolve(null);
}

/**
 * Returns whether the request `newer` supersedes `older`.
 * A request replaces an older one with the same command name, and a user request any older user request.
 */
const isReplacementFor = (/** @type {Request} */ newer, /** @type {Request} */ older) =>
  newer.command.do === older.command.do || Boolean(newer.isUserInitiated && older.isUserInitiated);

/**
 * Drops the deferred requests that the request `newer` supersedes.
 * @param {Request} newer
 */
export const dropReplacedRequests = (newer) =>
  dropDeferredRequests((older) => isReplacementFor(newer, older));

/**
 * Holds `request` until the archives load, then drops those that `queuedRequests` supersede.
 * @param {Request} request @param {Request[]} queuedRequests the newer requests, which may replace it
 */
export function deferRequest(request, queuedRequests) {
  setDeferredRequests([...deferredRequests, request]);
  queuedRequests.forEach(dropReplacedRequests);
}

/** Removes and returns all deferred requests. */
export function takeDeferredRequests() {
  const requests = deferredRequests;
  setDeferredRequests([]);
  return requests;
}

// A request is dropped when the user leaves its route.
subscribe(() => dropDeferredRequests(({ routeKey }) => routeKey !== ui.route.key));

// Loads the worker's assets: the startup assets first, then the deferred archives.
import {
  createAssetResponse,
  downloadAsset,
  fetchWithCodeCache,
  findCachedResponse,
  getCachePrefix,
} from "./assets.js";

/**
 * @import {Asset} from "./build-info.js"
 * @typedef {"downloading" | "offline" | "missing" | "ready"} ArchiveStatus the state of the deferred archives
 */

const PROGRESS_INTERVAL_MS = 100;
const LOOKAHEAD_BYTES = 64_000; // 50 ms at 10 Mbit/s, about one round trip
const MIN_RETRY_DELAY_MS = 1000;
const MAX_RETRY_DELAY_MS = 15_000;

/** @param {Response} response */
export const readBytes = async (response) => new Uint8Array(await response.arrayBuffer());

export class AssetLoader {
  /** @type {Promise<unknown>[]} */
  #cacheWrites = [];

  /** @param {string | null} scope the site's URL, or null in the single-file build */
  constructor(scope) {
    this.scope = scope;
  }

  /**
   * Returns the asset from the cache or the single-file build, or undefined if it needs the network.
   * @param {Asset} asset
   */
  async loadLocal(asset) {
    return this.scope ? findCachedResponse(asset.url) : createAssetResponse(await downloadAsset(asset));
  }

  /**
   * Returns a promise per asset name. Downloads run in series, so each is processed while the next loads.
   * Each is requested LOOKAHEAD_BYTES before the end of the one before, so that the link is never idle.
   * @param {[string, Asset][]} assets @param {(fraction: number) => void} report
   */
  loadSequentially(assets, report) {
    const onProgress = createProgressCounter(assets, report);
    /** @type {Record<string, Promise<Response>>} */
    const files = {};
    /** @type {Promise<unknown>} */
    let isLinkFree = Promise.resolve();
    for (const [name, asset] of assets) {
      const previousDownloads = isLinkFree;
      let releaseLink = () => {};
      isLinkFree = Promise.all([
        previousDownloads,
        new Promise((resolve) => {
          releaseLink = () => resolve(null);
        }),
      ]);
      let remainingSize = asset.size;
      const countBytes = (/** @type {number} */ byteCount) => {
        remainingSize -= byteCount;
        if (remainingSize <= LOOKAHEAD_BYTES) releaseLink();
        onProgress(byteCount);
      };
      files[name] = this.loadLocal(asset).then(async (localResponse) => {
        if (localResponse)
          return this.scope && name.endsWith(".wasm")
            ? fetchWithCodeCache(asset.url, localResponse)
            : localResponse;
        await previousDownloads;
        if (asset.size <= LOOKAHEAD_BYTES) releaseLink();
        return createAssetResponse(await this.#downloadAndCache(asset, countBytes));
      });
      files[name].then(releaseLink, releaseLink);
    }
    return files;
  }

  /**
   * Retries without limit, with exponential backoff; the game is playable meanwhile.
   * @param {Asset} asset @param {(status: ArchiveStatus) => void} report
   */
  async downloadWithBackoff(asset, report) {
    for (let delayMs = MIN_RETRY_DELAY_MS; ; delayMs = Math.min(2 * delayMs, MAX_RETRY_DELAY_MS)) {
      try {
        return new Uint8Array(await this.#downloadAndCache(asset, () => report("downloading")));
      } catch (error) {
        report(error instanceof TypeError ? "offline" : "missing");
        await new Promise((resolve) => {
          setTimeout(resolve, delayMs);
          self.ononline = resolve;
        });
      }
    }
  }

  /** Resolves when every download is cached, so that the service worker does not fetch it again. */
  waitForCacheWrites() {
    return Promise.allSettled(this.#cacheWrites);
  }

  /**
   * Returns the downloaded bytes of `asset`, and caches them in the background, ignoring errors.
   * @param {Asset} asset @param {(bytes: number) => void} onProgress
   */
  async #downloadAndCache(asset, onProgress) {
    const bytes = await downloadAsset(asset, onProgress);
    const response = createAssetResponse(bytes);
    const writeToCache = async () =>
      (await caches.open(`${getCachePrefix(String(this.scope))}arrived`)).put(asset.url, response);
    this.#cacheWrites.push(writeToCache().catch(() => {})); // caching is optional, and fails if storage is full or absent
    return bytes;
  }
}

/**
 * Returns a callback that accumulates byte counts and calls `report` with the fraction loaded, throttled.
 * @param {[string, Asset][]} assets @param {(fraction: number) => void} report
 */
function createProgressCounter(assets, report) {
  const totalSize = assets.reduce((sum, [, asset]) => sum + asset.size, 0);
  let receivedSize = 0;
  let lastReportTime = performance.now();
  return (/** @type {number} */ bytes) => {
    receivedSize += bytes;
    if (receivedSize < totalSize && performance.now() < lastReportTime + PROGRESS_INTERVAL_MS) return;
    lastReportTime = performance.now();
    report(Math.min(receivedSize / totalSize, 1));
  };
}

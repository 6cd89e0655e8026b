// Downloads the compressed runtime assets. They are cached decompressed, so that later starts are faster.
import { XzReadableStream } from "xz-decompress";
import { fetchWithRetry } from "./fetch-with-retry.js";

/** @import {Asset} from "./build-info.js" */

const DECOMPRESSED_HEADER = "Euchre-Unpacked"; // marks our own responses; no host sends it

/**
 * Returns the prefix of this site's cache names. Other sites share the origin's caches.
 * @param {string} scope
 */
export const getCachePrefix = (scope) => `euchre:${scope}:`;

/**
 * Looks up `url` in every cache of the origin: asset URLs are content hashes, so any match is valid.
 * @param {string} url
 */
export const findCachedResponse = async (url) =>
  self.caches?.match(url, { ignoreVary: true }).catch(() => undefined);

/**
 * Calls `load` with the HTTP cache, and on failure without it, since a transient 404 is also cached.
 * @template T @param {(cache: RequestCache) => Promise<T>} load
 */
export const loadWithCacheFallback = (load) => load("force-cache").catch(() => load("reload"));

/**
 * Returns the asset's decompressed bytes. Both formats have a checksum, so a corrupt download rejects.
 * @param {Asset} asset @param {(bytes: number) => void} onProgress
 */
export const downloadAsset = ({ url, packing }, onProgress = () => {}) =>
  loadWithCacheFallback((cache) =>
    fetchWithRetry(url, cache, (response) => {
      /** @type {Transformer<Uint8Array<ArrayBuffer>>} */
      const byteCounter = {
        transform(chunk, stream) {
          onProgress(chunk.length);
          stream.enqueue(chunk);
        },
      };
      const responseBody = response.body ?? new Blob().stream();
      const compressed = responseBody.pipeThrough(new TransformStream(byteCounter));
      const body =
        packing === "xz"
          ? new XzReadableStream(compressed)
          : compressed.pipeThrough(new DecompressionStream("gzip"));
      return new Response(body).arrayBuffer();
    }),
  );

/**
 * Wraps `body` with the MIME type that streaming WebAssembly compilation requires; archives ignore it.
 * @param {BodyInit} body
 */
export const createAssetResponse = (body) =>
  new Response(body, { headers: { "Content-Type": "application/wasm", [DECOMPRESSED_HEADER]: "" } });

/**
 * Fetches `url` through the service worker, the only path for which the browser caches compiled code.
 * Falls back to `cachedResponse`: without a service worker, the HTTP cache may return the compressed file.
 * @param {string} url @param {Response} cachedResponse
 */
export async function fetchWithCodeCache(url, cachedResponse) {
  const response = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(
    () => cachedResponse,
  );
  return response.headers.has(DECOMPRESSED_HEADER) ? response : cachedResponse;
}

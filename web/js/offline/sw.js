// The service worker: precaches one complete version of the site for offline use.
import {
  createAssetResponse,
  downloadAsset,
  findCachedResponse,
  getCachePrefix,
  loadWithCacheFallback,
} from "../runtime/assets.js";
import { fetchWithRetry } from "../runtime/fetch-with-retry.js";

/** @import {Asset} from "../runtime/build-info.js" */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * The build substitutes this manifest. It embeds the page, because hosts redirect and modify HTML.
 * @type {{version: string, page: string, files: Record<string, string>, runtime: Asset[], extras: string[]}}
 * `files` maps each URL to its integrity hash. The `extras` are optional.
 */
const { version, page, files, runtime, extras } = JSON.parse("$precache");
const { scope } = worker.registration;
const CACHE_PREFIX = getCachePrefix(scope);
const CACHE_NAME = CACHE_PREFIX + version;
const PAGE_NAME = "index.html";

/** Returns the digest of `blob` in the format of Subresource Integrity. @param {Blob} blob */
async function computeIntegrity(blob) {
  const digest = await crypto.subtle.digest("SHA-256", await blob.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** Caches every missing file. The page is cached last, so that it is never served without its assets. */
async function fillCache() {
  const cache = await caches.open(CACHE_NAME);
  /** @param {string} name @param {() => Promise<Response>} getResponse */
  const cacheIfMissing = async (name, getResponse) =>
    (await cache.match(name)) ?? cache.put(name, await getResponse());
  /**
   * Downloads `name` with retries; throws if it does not match the `integrity` digest.
   * @param {string} name @param {{cache: RequestCache, integrity?: string}} options
   */
  async function fetchStaticFile(name, { cache, integrity }) {
    const blob = await fetchWithRetry(name, cache, (response) => response.blob());
    // The `integrity` option of `fetch` withholds the response until its end, which would look like a stall.
    if (integrity && integrity !== (await computeIntegrity(blob)))
      throw new Error(`${name} fails its digest.`);
    // A new Response, since the browser rejects one with the `redirected` flag.
    return new Response(blob);
  }

  for (const [name, integrity] of Object.entries(files)) {
    const fetchFile = () => loadWithCacheFallback((cache) => fetchStaticFile(name, { cache, integrity }));
    await cacheIfMissing(name, async () => (await findCachedResponse(name)) ?? fetchFile());
  }
  for (const asset of runtime)
    await cacheIfMissing(
      asset.url,
      async () => (await findCachedResponse(asset.url)) ?? createAssetResponse(await downloadAsset(asset)),
    );
  await Promise.allSettled(
    extras.map((name) => cacheIfMissing(name, () => fetchStaticFile(name, { cache: "reload" }))),
  );
  await cacheIfMissing(
    PAGE_NAME,
    async () => new Response(page, { headers: { "Content-Type": "text/html" } }),
  );
}

/** Returns the names of this site's caches other than the current version's. */
const listStaleCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME);

/** Fills the cache; activates immediately if an older cache holds a redirected page. */
async function handleInstall() {
  await fillCache();
  // Release 1.0 could cache a redirected page, which never opens; replacing it interrupts no game.
  for (const cacheName of await listStaleCaches())
    if ((await caches.match(PAGE_NAME, { cacheName }))?.redirected) await worker.skipWaiting();
}

/** Deletes the stale caches and takes control of the open pages. */
async function handleActivate() {
  await Promise.all((await listStaleCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * "take over" activates this version. Any other message refills the cache and is answered with `{ready}`.
 * @param {ExtendableMessageEvent} event
 */
async function handleMessage({ data, source }) {
  if (data === "take over") return worker.skipWaiting();
  const ready = await fillCache().then(
    () => true,
    () => false,
  );
  source?.postMessage({ ready });
}

worker.addEventListener("install", (event) => event.waitUntil(handleInstall()));
worker.addEventListener("activate", (event) => event.waitUntil(handleActivate()));
worker.addEventListener("message", (event) => event.waitUntil(handleMessage(event)));
worker.addEventListener("fetch", (event) => {
  const { url } = event.request;
  const name = url.split(/[?#]/)[0].slice(scope.length) || PAGE_NAME;
  const isDecompressedRequest =
    event.request.cache === "only-if-cached" && runtime.some((asset) => asset.url === name);
  const isPrecached =
    name === PAGE_NAME || Object.hasOwn(files, name) || extras.includes(name) || isDecompressedRequest;
  if (url.startsWith(scope) && isPrecached) {
    const cached = caches.match(name, { cacheName: CACHE_NAME, ignoreVary: true }).catch(() => undefined);
    event.respondWith(cached.then((response) => response ?? fetch(event.request)));
  }
});

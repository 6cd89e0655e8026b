// Downloads that restart when the connection stalls, or when the device comes back online.

const STALL_TIMEOUT_MS = 15_000;
const MAX_STALL_COUNT = 3;

/**
 * Fetches `url` and passes the response to `readBody`, again for each restart.
 * Rejects with a TypeError for a network failure, as `fetch` does, and after MAX_STALL_COUNT stalls.
 * @template T
 * @param {string} url @param {RequestCache} cache @param {(response: Response) => Promise<T>} readBody
 * @returns {Promise<T>}
 */
export async function fetchWithRetry(url, cache, readBody) {
  let stallCount = 0;
  while (stallCount < MAX_STALL_COUNT) {
    const controller = new AbortController();
    const abortAttempt = () => controller.abort();
    const abortStalledAttempt = () => {
      stallCount += 1;
      controller.abort();
    };
    self.addEventListener("online", abortAttempt);
    try {
      return await readBody(
        await fetchWithStallTimeout(url, { cache, signal: controller.signal }, abortStalledAttempt),
      );
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      self.removeEventListener("online", abortAttempt);
    }
    cache = "reload"; // a cached read would wait for any other stalled request for `url`
  }
  throw new TypeError("The download stopped.");
}

/**
 * Calls `onStall` if the headers, or any chunk of the body, take longer than STALL_TIMEOUT_MS.
 * @param {string} url @param {RequestInit} options @param {() => void} onStall
 */
async function fetchWithStallTimeout(url, options, onStall) {
  /**
   * Returns `promise`, and calls `onStall` if it is still pending after `STALL_TIMEOUT_MS`.
   * @template T @param {Promise<T>} promise
   */
  function applyTimeout(promise) {
    const timer = setTimeout(onStall, STALL_TIMEOUT_MS);
    return promise.finally(() => clearTimeout(timer));
  }
  const response = await applyTimeout(fetch(url, options));
  if (!response.ok) throw new Error(`${url.split("/").at(-1)} could not be fetched (${response.status}).`);
  const reader = (response.body ?? new Blob().stream()).getReader();
  const body = new ReadableStream({
    async pull(stream) {
      const { done, value } = await applyTimeout(reader.read());
      if (done) stream.close();
      else stream.enqueue(value);
    },
  });
  return new Response(body, { headers: response.headers });
}

/**
 * Recovers from a script whose download has stalled.
 * The browser reports no progress for a script. If `isPending` still holds after STALL_TIMEOUT_MS, this
 * downloads `url` into the HTTP cache alongside, and calls `restart` if that download finishes first.
 * @param {string} url @param {() => boolean} isPending @param {() => void} restart @param {() => void} fail
 */
export function recoverStalledScript(url, isPending, restart, fail) {
  setTimeout(async () => {
    if (!isPending()) return;
    const nextStep = await fetchWithRetry(url, "reload", (response) => response.blob()).then(
      () => restart,
      () => fail,
    );
    if (isPending()) nextStep();
  }, STALL_TIMEOUT_MS);
}

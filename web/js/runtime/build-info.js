// The metadata that the build embeds in the page.

/**
 * @typedef {{url: string, size: number, packing: "xz" | "gzip"}} Asset
 * @typedef {{version: string, hosted: boolean, public_url: string | null, worker: string, art: string,
 *   courts: string, pairing: string, assets: Record<string, Asset>}} Build
 *   `version` is equal in the site and the single file of one build; paired devices must agree on it.
 */

/** @type {Build} */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "");

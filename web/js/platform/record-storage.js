// The open game record, kept across a reload. It is gzipped: in Base64 a 4 MB file exceeds sessionStorage.
import { createJsonItem } from "../state/browser-storage.js";
import { encodeBase64 } from "./files.js";

/** @import {OpenRecordCommand} from "../models.js" */

/**
 * Release 2.0 stored the command without `gzipped`.
 * @type {ReturnType<typeof createJsonItem<OpenRecordCommand & {gzipped?: true}>>}
 */
const recordItem = createJsonItem("v2:record", () => sessionStorage);

/**
 * Pipes the bytes in `base64` through the stream `transform`, and returns the output in Base64.
 * @param {string} base64
 * @param {CompressionStream | DecompressionStream} transform
 * @returns {Promise<string>}
 */
async function transformBase64(base64, transform) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return encodeBase64(await new Response(new Blob([bytes]).stream().pipeThrough(transform)).blob());
}

/**
 * Stores the opened game record so that it survives a reload.
 * Removes the previous record first, so that a failed write cannot leave it behind.
 * @param {OpenRecordCommand} command
 */
export async function storeRecord(command) {
  recordItem.write(null);
  const file = await transformBase64(command.file, new CompressionStream("gzip"));
  recordItem.write({ ...command, file, gzipped: true });
}

/**
 * Returns the stored `open_record` command, with its file decompressed, if there is one.
 * @returns {Promise<OpenRecordCommand | null>}
 */
export async function loadRecord() {
  const stored = recordItem.read();
  if (!stored?.gzipped) return stored;
  const file = await transformBase64(stored.file, new DecompressionStream("gzip"));
  return { do: "open_record", name: stored.name, file };
}

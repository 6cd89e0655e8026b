// File input and downloads.
import { fetchWithRetry } from "../runtime/fetch-with-retry.js";
import { ui, updateState } from "../state/store.js";

/** Downloads `text` as a file called `name`. @param {string} name @param {string | Blob} text */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Returns the input's file in Base64 (Python detects the encoding), or null if absent or over `maxSize` bytes.
 * @param {Event} event @param {number} maxSize
 * @returns {Promise<{name: string, file: string} | null>}
 */
export async function readSelectedFile(event, maxSize) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const file = input.files?.[0];
  input.value = "";
  if (!file) return null;
  updateState({ notice: "" }); // it may be the error of the previous file
  if (file.size > maxSize) {
    updateState({ notice: `The file is over the limit of ${maxSize >> 20} MB.` });
    return null;
  }
  return { name: file.name, file: await encodeBase64(file) };
}

/** @param {Blob} blob */
export async function encodeBase64(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return String(reader.result).split("base64,")[1] ?? "";
}

/** Downloads euchre.html, the self-contained build. A failure is shown as a notice. */
export async function downloadSingleFileBuild() {
  if (ui.isDownloadingSingleFile) return;
  updateState({ isDownloadingSingleFile: true, notice: "" });
  try {
    saveFile("euchre.html", await fetchWithRetry("euchre.html", "no-cache", (response) => response.blob()));
  } catch (error) {
    const cause = error instanceof TypeError ? "It needs a connection." : "The site did not send it.";
    updateState({ notice: `The one file could not be downloaded. ${cause}` });
  }
  updateState({ isDownloadingSingleFile: false });
}

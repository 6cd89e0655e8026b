// The camera's QR scanner. At most one is open.
import { updateState } from "../state/store.js";
import { loadPairingModule } from "../transport/pairing-loader.js";

/** The camera's preview, which views render as it is. */
export const scannerVideo = document.createElement("video");

let generation = 0; // invalidates an `openScanner` that awaits permission
/** @type {(() => void) | undefined} */
let stopScanner;

/**
 * Asks for the camera and sets `ui.cameraStatus`. Resolves with false if the scanner was closed meanwhile.
 * @param {(text: string) => void} onText called for each QR code that comes into view
 */
export async function openScanner(onText) {
  closeScanner();
  const ownGeneration = generation;
  updateState({ cameraStatus: "asking" });
  const stop = await loadPairingModule()
    .then(({ startScanner }) => startScanner(scannerVideo, onText))
    .catch(() => undefined);
  if (ownGeneration !== generation) {
    stop?.();
    return false;
  }
  stopScanner = stop;
  updateState({ cameraStatus: stop ? "open" : "unavailable" });
  return true;
}

/** Stops the camera, and cancels a scanner that is still starting. */
export function closeScanner() {
  generation += 1;
  stopScanner?.();
  stopScanner = undefined;
  updateState({ cameraStatus: "closed" });
}

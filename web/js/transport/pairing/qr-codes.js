// Drawing QR codes, and reading them from the camera.
import encodeQR from "qr";
import { QRCanvas, rearCamera } from "qr/dom.js";

const SCAN_INTERVAL_MS = 150;

/** Returns the data URL of an SVG image of `text`, with a transparent quiet zone. @param {string} text */
export const createQrImage = (text) =>
  `data:image/svg+xml,${encodeURIComponent(encodeQR(text, "svg", { ecc: "low", border: 4 }))}`;

/**
 * Opens the rear camera into `video`, and calls `onText` whenever the QR code in view changes.
 * Resolves with a function that closes the camera. Rejects if there is no camera or no permission.
 * @param {HTMLVideoElement} video @param {(text: string) => void} onText
 */
export async function startScanner(video, onText) {
  const camera = await rearCamera(video);
  const canvas = new QRCanvas({}, { cropToSquare: false });
  let lastText = "";
  const timer = setInterval(async () => {
    const text = await camera.readFrame(canvas, true);
    if (typeof text !== "string" || text === lastText) return;
    lastText = text;
    onText(text);
  }, SCAN_INTERVAL_MS);
  return () => {
    clearInterval(timer);
    camera.stop();
  };
}

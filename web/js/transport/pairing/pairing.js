// Entry point of a separate bundle, which `../pairing-loader.js` imports on demand. It holds no UI state.
export { findCode } from "./codes.js";
export { PeerLink } from "./peer-link.js";
export { createQrImage, startScanner } from "./qr-codes.js";

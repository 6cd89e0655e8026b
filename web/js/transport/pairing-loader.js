// Loads the bundle with WebRTC and the QR library, which a lone player never needs.
import { build } from "../runtime/build-info.js";

/**
 * Imports the pairing bundle on demand.
 * Rejects if the bundle is neither cached nor reachable.
 * @returns {Promise<typeof import("./pairing/pairing.js")>}
 */
export const loadPairingModule = () => import(new URL(build.pairing, location.href).href);

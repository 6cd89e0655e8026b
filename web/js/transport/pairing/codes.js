// Pairing codes: the few fields of a WebRTC session description that vary, short enough for a QR code.
// A code is the base64url of the certificate's SHA-256 fingerprint, followed by space-separated text.

/**
 * @typedef {object} PairingCode
 * @property {"offer" | "answer"} type
 * @property {string} version the sender's `build.version`
 * @property {string} invitationId an answer repeats its offer's
 * @property {string} sdp
 */

const FINGERPRINT_SIZE = 32;
const MAX_CANDIDATE_COUNT = 6;
const HOST_PRIORITY = 2122260223;
// An IP address or an mDNS name. Any other name is rejected, since resolving it would query a DNS server.
const ADDRESS = String.raw`(?:\d{1,3}(?:\.\d{1,3}){3}|[\da-f]*:[\da-f:]+|[\da-f-]{36}\.local)`;
const CANDIDATE_PATTERN = new RegExp(
  String.raw`^a=candidate:\S+ 1 udp \d+ (${ADDRESS}) (\d+) typ host`,
  "gim",
);
// The final "." detects a truncated code.
const TEXT_PATTERN = new RegExp(
  String.raw`^([oa]) (\w+) (\w+) ([\w+/]+) ([\w+/]+)((?: ${ADDRESS},\d{1,5}){0,${MAX_CANDIDATE_COUNT}}) \.$`,
  "i",
);

/**
 * Returns the value after the first `a=` line of `sdp` that starts with `name`, or "".
 * @param {string} sdp @param {string} name
 */
const readAttribute = (sdp, name) => sdp.match(new RegExp(`^a=${name}(\\S+)`, "m"))?.[1] ?? "";

/** Returns the UDP host candidates of `sdp` as "address,port", shortest first. @param {string} sdp */
export const listCandidates = (sdp) =>
  [...sdp.matchAll(CANDIDATE_PATTERN)]
    .map(([, address, port]) => `${address},${port}`)
    .sort((a, b) => a.length - b.length)
    .slice(0, MAX_CANDIDATE_COUNT);

/**
 * Packs a WebRTC offer or answer into a compact pairing code in URL-safe Base64.
 * @param {PairingCode} code
 */
export function encodeCode({ type, version, invitationId, sdp }) {
  const fingerprint = readAttribute(sdp, "fingerprint:sha-256 ")
    .split(":")
    .map((hex) => Number.parseInt(hex, 16));
  const credentials = [readAttribute(sdp, "ice-ufrag:"), readAttribute(sdp, "ice-pwd:")];
  const text = [type[0], version, invitationId, ...credentials, ...listCandidates(sdp), "."].join(" ");
  return btoa(String.fromCharCode(...fingerprint) + text)
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/**
 * Decodes the first valid code in `text`, which may be a link or a whole message. Returns null if none is.
 * @param {string} text @returns {PairingCode | null}
 */
export function findCode(text) {
  for (const [word] of text.matchAll(/[\w-]{80,}/g)) {
    if (word.length % 4 === 1) continue; // not a base64 length
    const bytes = atob(word.replaceAll("-", "+").replaceAll("_", "/"));
    const match = bytes.slice(FINGERPRINT_SIZE).match(TEXT_PATTERN);
    if (!match) continue;
    const [, typeInitial, version, invitationId, ufrag, password, candidates] = match;
    const type = typeInitial === "o" ? "offer" : "answer";
    const fingerprint = [...bytes.slice(0, FINGERPRINT_SIZE)]
      .map((character) => character.charCodeAt(0).toString(16).padStart(2, "0").toUpperCase())
      .join(":");
    const sdp = formatSdp(type, ufrag, password, fingerprint, candidates.split(" ").slice(1));
    return { type, version, invitationId, sdp };
  }
  return null;
}

/**
 * Returns a session description with one data channel section.
 * @param {PairingCode["type"]} type @param {string} ufrag @param {string} password
 * @param {string} fingerprint @param {string[]} candidates
 */
const formatSdp = (type, ufrag, password, fingerprint, candidates) =>
  [
    "v=0",
    "o=- 1 1 IN IP4 0.0.0.0",
    "s=-",
    "t=0 0",
    "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
    "c=IN IP4 0.0.0.0",
    "a=mid:0",
    "a=ice-options:trickle",
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${fingerprint}`,
    `a=setup:${type === "offer" ? "actpass" : "active"}`,
    "a=sctp-port:5000",
    "a=max-message-size:262144",
    ...candidates.map(
      (candidate, index) =>
        `a=candidate:${index} 1 udp ${HOST_PRIORITY - 256 * index} ${candidate.replace(",", " ")} typ host`,
    ),
    "",
  ].join("\r\n");

// Decides whether the page's own URL can be opened from another person's device.

const PRIVATE_HOSTNAMES = [
  /^[^.:]+\.?$/, // a single label, such as localhost
  /\.(localhost|local|localdomain|lan|home|internal|test|home\.arpa)\.?$/,
  /^(0|10|127)(\.\d+){3}$/,
  /^(169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}$/,
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])(\.\d+){2}$/, // carrier-grade NAT and VPNs
  /^\[(?![23][0-9a-f]{3}:)/, // IPv6 outside the global range 2000::/3
];

/**
 * Returns `pageUrl` without credentials, query and fragment, or null if it is not public.
 * @param {string} pageUrl
 */
export function inferPublicUrl(pageUrl) {
  const { protocol, hostname, origin, pathname } = new URL(pageUrl);
  const isPublic = /^https?:$/.test(protocol) && !PRIVATE_HOSTNAMES.some((pattern) => pattern.test(hostname));
  return isPublic ? origin + pathname : null;
}

// Screen reader announcements, through an ARIA live region.
const MAX_ENTRY_COUNT = 12;

/**
 * Appends the truthy `sentences` to the live region as one entry.
 * @param {(string | false | null | undefined)[]} sentences
 */
export function announce(sentences) {
  const log = document.getElementById("announcements");
  const text = sentences.filter(Boolean).join(" ");
  if (!log || !text) return;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (log.children.length > MAX_ENTRY_COUNT) log.firstChild?.remove();
}

/** Removes past announcements, which may name cards of a hand that is being covered. */
export const clearAnnouncements = () => document.getElementById("announcements")?.replaceChildren();

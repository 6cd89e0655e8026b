// Sharing links and text, through the share sheet or the clipboard.
import { build } from "../runtime/build-info.js";
import { ui, updateState } from "../state/store.js";
import { inferPublicUrl } from "./public-url.js";

const CODE_INSTRUCTIONS = "Open Euchre, tap Paste a link, and paste this message.";
// The user closed the share sheet, or it is still open.
const SHARE_CANCELLATIONS = new Set(["AbortError", "InvalidStateError"]);

/** Resolves with whether `text` reached the clipboard. @param {string} text */
export const copyText = async (text) =>
  (await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  )) ?? false;

/** Copies `text` and shows it in a dialog, since clipboard access may be denied. @param {string} text */
export async function copyAndShowText(text) {
  const isCopied = await copyText(text);
  updateState({ shareDialog: { text, isCopied, isSelected: false }, dialog: "share" });
}

/** Retries the copy under a new tap's clipboard permission. If that fails too, selects the text. */
export async function copySharedText() {
  await copyAndShowText(ui.shareDialog.text);
  if (ui.shareDialog.isCopied) return;
  updateState({ shareDialog: { ...ui.shareDialog, isSelected: true } });
  const textArea = document.querySelector("textarea");
  textArea?.focus();
  textArea?.select();
}

/**
 * Shares a link to the public site, or a code if there is none, by the share sheet or else the clipboard.
 * @param {string} fragment @param {string} [message] the text above the link
 */
export async function shareLink(fragment, message) {
  const publicUrl = build.public_url ?? inferPublicUrl(location.href);
  const link = `${publicUrl ?? ""}#${fragment}`;
  const text = [!publicUrl && CODE_INSTRUCTIONS, message, link].filter(Boolean).join("\n");
  if (!navigator.share) return copyAndShowText(text);
  await navigator
    .share(publicUrl ? { text: message, url: link } : { text })
    .catch((error) => (SHARE_CANCELLATIONS.has(error.name) ? undefined : copyAndShowText(text)));
}

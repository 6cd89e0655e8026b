// Lowers the cover whenever a private hand leaves the screen, so that a return to the table starts covered.
import { clearAnnouncements } from "../platform/announcements.js";
import { getVisibleTable, ui, updateState } from "../state/store.js";
import { enqueueCommand } from "../transport/worker-client.js";

/** Discards a private table model that is not on a visible screen, and has Python lower the cover. */
export function hideOffscreenHand() {
  if (!ui.table?.is_private || (getVisibleTable() && !document.hidden)) return;
  enqueueCommand({ do: "hide_cards" });
  clearAnnouncements();
  updateState({ table: null, hint: null });
}

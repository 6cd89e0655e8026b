// The control that opens a game record from a file.
import catalog from "catalog";
import { openRecord } from "../controllers/navigation.js";
import { readSelectedFile } from "../platform/files.js";
import { renderFilePicker } from "./widgets.js";

/** @param {Event} event */
async function openSelectedRecord(event) {
  const selectedFile = await readSelectedFile(event, catalog.largest_record);
  if (selectedFile) openRecord({ do: "open_record", ...selectedFile });
}

/** Renders the file picker that opens a game record for review. */
export const renderRecordPicker = () => renderFilePicker("Open a game record", openSelectedRecord);

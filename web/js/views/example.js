// The dialog that replays one deal along alternative lines, frame by frame.
import { html, nothing } from "lit-html";
import { ui, updateState } from "../state/store.js";
import { renderBoard } from "./board.js";
import { renderSuitIcon } from "./card.js";
import { renderIconButton, renderRadioGroup } from "./widgets.js";

/** Renders the current frame of the coach's example deal, with its playback controls. */
export function renderExample() {
  if (!ui.example) return nothing;
  const { lines } = ui.example;
  const { lineIndex, frameIndex } = ui.examplePlayback;
  const { frames, caption } = lines[lineIndex];
  const { board, text, marked } = frames[frameIndex];
  /**
   * Pauses the playback at the frame `targetIndex`, if it exists.
   * @param {number} targetIndex
   */
  const goToFrame = (targetIndex) =>
    frames[targetIndex] &&
    updateState({ examplePlayback: { lineIndex, frameIndex: targetIndex, isPlaying: false } });
  const labels = lines.map(({ label }, index) => [index, label]);
  return html`<div class="example">
    <div class="tabs">
      ${renderRadioGroup("Way to play it", labels, lineIndex, (lineIndex) => updateState({ examplePlayback: { lineIndex, frameIndex: 0, isPlaying: true } }))}
    </div>
    <div class="felt has-open-hands" role="group" aria-label="The table">${renderBoard(board, { played: marked })}</div>
    <div class="stepper">
      ${renderIconButton("back", "Previous play", () => goToFrame(frameIndex - 1), frameIndex === 0)}
      <p>
        <small>${board.trump ? html`${renderSuitIcon(board.trump.suit)} ${board.trump.name} · Tricks ${board.tricks.join("–")}` : "Bidding"}</small>
        <b>${text}</b>
      </p>
      ${renderIconButton("forward", "Next play", () => goToFrame(frameIndex + 1), frameIndex + 1 === frames.length)}
    </div>
    <p class="caption">${caption}</p>
  </div>`;
}

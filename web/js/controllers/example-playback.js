// Advances the example dialog automatically.
import { getDurationScale, ui, updateState } from "../state/store.js";

const FRAME_DURATION_MS = 1100; // at normal speed

let timer = 0;
let scheduledPlayback = ui.examplePlayback;

/** Schedules the next frame while the example dialog is open and `isPlaying` is set. */
export function scheduleExampleFrame() {
  if (ui.dialog === "example" && ui.examplePlayback === scheduledPlayback) return;
  scheduledPlayback = ui.examplePlayback;
  clearTimeout(timer);
  const { lineIndex, frameIndex, isPlaying } = scheduledPlayback;
  const frameCount = ui.example?.lines[lineIndex].frames.length ?? 0;
  if (ui.dialog === "example" && isPlaying && getDurationScale() && frameIndex + 1 < frameCount)
    timer = window.setTimeout(
      () => updateState({ examplePlayback: { lineIndex, frameIndex: frameIndex + 1, isPlaying } }),
      FRAME_DURATION_MS * getDurationScale() * (frameIndex ? 1 : 2),
    );
}

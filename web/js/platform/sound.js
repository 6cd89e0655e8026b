// Sound effects, synthesized with Web Audio.
import { ui } from "../state/store.js";

/** @type {AudioContext | undefined} */
let audioContext;

/**
 * Plays the sound for a result, a deal or a played card, if sound is enabled.
 * @param {import("../models.js").TableModel} table
 */
export function playTableSound({ result, trick, pause }) {
  if (!ui.home.settings.sound || !navigator.userActivation?.hasBeenActive) return;
  const winPitches = result?.outcome_type === "made" ? [523, 659] : [523, 659, 784, 1047];
  if (result) playTones(result.is_viewer_win ? winPitches : [330, 262], 0.14);
  else if (pause === "deal") playTones([220, 247, 220, 247, 220], 0.06);
  else if (trick.length) playTones([196], 0.05);
}

/** Plays two short tones as a preview of the sound setting. */
export const playSample = () => playTones([523, 659], 0.14);

/**
 * Plays the frequencies in `pitches` in sequence, `noteSeconds` apart.
 * @param {number[]} pitches in Hz @param {number} noteSeconds in seconds
 */
function playTones(pitches, noteSeconds) {
  audioContext ??= new AudioContext();
  audioContext.resume();
  for (const [index, frequency] of pitches.entries()) {
    const start = audioContext.currentTime + index * noteSeconds;
    const oscillator = new OscillatorNode(audioContext, { frequency, type: "triangle" });
    const volume = new GainNode(audioContext);
    volume.gain.setValueAtTime(0.07, start).exponentialRampToValueAtTime(0.001, start + 2 * noteSeconds);
    oscillator.connect(volume).connect(audioContext.destination);
    oscillator.start(start);
    oscillator.stop(start + 2 * noteSeconds);
  }
}

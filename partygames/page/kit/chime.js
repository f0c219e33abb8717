// Two notes when it is your turn, for whoever has switched them on. An iPhone cannot vibrate.

import { recall, remember } from "./memory.js";

const NOTES_HZ = [660, 880];
const GAP_SECONDS = 0.14;
const RING_SECONDS = 0.5;

let audio = null;

export function chimes() {
  return recall("chime") === "yes";
}

export function switchChime() {
  remember("chime", chimes() ? "no" : "yes");
  allowSound().then(chime);
}

/** Call it during a tap or a key press, which is the only time that a browser lets sound begin. */
export async function allowSound() {
  if (!chimes() || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume();
}

export function chime() {
  if (!chimes() || audio?.state !== "running") return;
  NOTES_HZ.forEach((frequency, at) => {
    const start = audio.currentTime + at * GAP_SECONDS;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain
      .setValueAtTime(0.3, start)
      .exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + RING_SECONDS);
  });
}

// A few notes for what happens. They are synthesised, so there is nothing to download.

import { reading } from "../kit/clock.js";
import { recall, remember } from "../kit/memory.js";
import { tr } from "../kit/translation.js";
import { redraw } from "../state.js";
import { boardFor } from "./boards/index.js";
import { dialOf } from "./game.js";

const TICKING_SECONDS = 5;
const VOLUME = 0.2;
const MIDDLE_C_HZ = 261.63;

// `notes` are semitones above middle C. `gap` and `ring` are in seconds.
const TUNES = {
  arrival: { notes: [7, 14], gap: 0.09, ring: 0.3 },
  turn: { notes: [12], ring: 0.35, wave: "sine" },
  hit: { notes: [12, 16, 19], gap: 0.08, ring: 0.4 },
  miss: { notes: [-2, -7], gap: 0.18, ring: 0.45 },
  disaster: { notes: [-12, -13, -14, -19], gap: 0.3, ring: 0.9, wave: "sawtooth" },
  win: { notes: [0, 4, 7, 12, 7, 12, 16, 19, 24], gap: 0.12, ring: 0.7 },
  die: { notes: [5, -2, 7, 0, 9, 2, 12], gap: 0.08, ring: 0.05, wave: "square" },
  laugh: { notes: [21, 19, 16], gap: 0.07, ring: 0.08 },
  tick: { notes: [24], ring: 0.06, wave: "sine" },
  bell: { notes: [-5, -5, -5], gap: 0.2, ring: 0.3, wave: "square" },
};

let audio = null;

function isWanted() {
  return recall("sound") !== "off";
}

function isAudible() {
  return isWanted() && audio?.state === "running";
}

/** A browser lets sound begin only after a click or a key press. */
export function soundLabel() {
  if (!isWanted()) return tr("Sound is off");
  return isAudible() ? tr("Sound is on") : tr("Press for sound");
}

export function switchSound() {
  remember("sound", isAudible() ? "off" : "on");
  redraw();
}

export function allowSound() {
  if (!isWanted() || !window.AudioContext) return;
  audio ??= Object.assign(new AudioContext(), { onstatechange: redraw });
  audio.resume();
}

/** `before` is the frame that was showing as the event came. */
export function soundFor(event, before) {
  const tune = before && isAudible() && TUNES[tuneFor(event, before)];
  if (tune) play(tune);
}

function tuneFor(event, before) {
  if (event.type === "Rang") return "bell";
  if (event.type === "Ticked") return isRunningOut(dialOf(event)) && "tick";
  if (event.type !== "Frame") return null;
  const { game } = event;
  if (event.people.length > before.people.length) return "arrival";
  if (!game || game.id !== before.game?.id) return game && "turn";
  const [now, was] = [game.shows, before.game.shows];
  if (now.moment && now.moment.id !== was.moment?.id) return now.moment.kind;
  return boardFor(game)?.sound?.(now, was) || (now.headline !== was.headline && "turn");
}

function isRunningOut(dial) {
  return dial && reading(dial).isUrgent && dial.seconds - dial.elapsed <= TICKING_SECONDS;
}

function play({ notes, gap = 0, ring, wave = "triangle" }) {
  notes.forEach((semitones, at) => {
    const start = audio.currentTime + at * gap;
    const frequency = MIDDLE_C_HZ * 2 ** (semitones / 12);
    const note = new OscillatorNode(audio, { frequency, type: wave });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + ring);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + ring);
  });
}

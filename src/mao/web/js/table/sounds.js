// The table's sounds, made of tones and filtered noise, and the buzz that goes with one's turn.

/** @import { Notice, View } from "#wire" */
/** @import { Cue } from "../core/cues.js" */
import { cues } from "../core/cues.js";
import { preferences } from "../net/preferences.js";

const VOLUME = 0.22;
const BUZZ_MS = 35;
// A sound that had to wait this long for the speaker would belong to nothing on screen.
const STALE_MS = 400;

/** @type {AudioContext | null} */
let speaker = null;
/** @type {AudioBuffer | null} */
let noise = null;

// Safari lets sound start only from a tap or a key.
for (const type of ["click", "keydown"]) {
  document.addEventListener(type, () => preferences.sound === "on" && speaker?.resume());
}

/**
 * Let a source swell and die away.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {number} at
 * @param {number} seconds
 * @param {number} level
 */
function sound(source, output, at, seconds, level) {
  const swell = new GainNode(source.context, { gain: 0 });
  swell.gain.setValueAtTime(0, at);
  swell.gain.linearRampToValueAtTime(level * VOLUME, at + seconds * 0.06);
  swell.gain.exponentialRampToValueAtTime(0.0001, at + seconds);
  output.connect(swell).connect(source.context.destination);
  source.start(at);
  source.stop(at + seconds);
}

/** @typedef {(audio: AudioContext, at: number, hertz: number, seconds: number, level: number) => void} Voice */

/** @type {Voice} */
function tone(audio, at, hertz, seconds, level) {
  const source = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  sound(source, source, at, seconds, level);
}

/** @type {Voice} Card against card. */
function rustle(audio, at, hertz, seconds, level) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    noise.getChannelData(0).set(Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz });
  sound(source, source.connect(filter), at, seconds, level);
}

/** @type {Record<Cue, [Voice, after: number, hertz: number, seconds: number, level: number][]>} */
const SCORES = {
  card: [
    [rustle, 0.12, 1700, 0.1, 1.6],
    [tone, 0.12, 170, 0.08, 0.6],
  ],
  draw: [[rustle, 0, 3200, 0.3, 0.7]],
  deal: Array.from({ length: 9 }, (_, at) => [rustle, at * 0.09, 2000 + (at % 3) * 350, 0.08, 1]),
  turn: [
    [tone, 0, 659, 0.35, 0.45],
    [tone, 0.11, 880, 0.6, 0.45],
  ],
  penalty: [
    [tone, 0, 311, 0.25, 0.9],
    [tone, 0.15, 233, 0.55, 0.9],
  ],
  win: [523, 659, 784, 1047].map((hertz, at) => [tone, at * 0.11, hertz, 0.5 + at * 0.2, 0.5]),
};

/** @param {Cue[]} due */
async function perform(due) {
  const asked = performance.now();
  speaker ??= new AudioContext();
  if (speaker.state !== "running") await speaker.resume();
  if (performance.now() - asked > STALE_MS) return;
  let start = speaker.currentTime;
  for (const cue of due) {
    for (const [voice, after, ...note] of SCORES[cue]) voice(speaker, start + after, ...note);
    start += Math.max(...SCORES[cue].map(([, after]) => after)) + 0.16;
  }
}

/** @type {(notices: Notice[], view: View) => void} */
export const playSounds = (notices, view) => playCues(cues(notices, view));

/** @param {Cue[]} due */
export function playCues(due) {
  // Browsers allow neither sound nor buzz on a page that nobody has touched.
  if (preferences.sound === "off" || navigator.userActivation?.hasBeenActive === false) return;
  if (due.includes("turn")) navigator.vibrate?.(BUZZ_MS);
  // A device without sound plays on in silence.
  if (due.length > 0) perform(due).catch(() => {});
}

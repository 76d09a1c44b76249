// The game's sounds. Each is a few tones or bursts of noise, so there is no file to load.

import { button, byId } from "./dom.js";
import { remembered } from "./memory.js";

/**
 * When it starts and how long it lasts, in seconds; its wave; and its pitch in hertz, with the one that it glides to.
 * The pitch of noise is the highest that is let through.
 * @typedef {[number, number, OscillatorType | "noise", number, number?]} Tone
 */

/** @param {number} beat @param {...number} pitches The last is held. @returns {Tone[]} */
const tune = (beat, ...pitches) =>
  pitches.map((pitch, i) => [i * beat, beat * (i === pitches.length - 1 ? 4 : 1.6), "triangle", pitch]);

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  turn: tune(0.13, 784, 1047),
  alarm: tune(0.16, 440, 311, 440, 311),
  win: tune(0.14, 392, 523, 659, 784, 659, 1047),
  lose: tune(0.24, 392, 349, 311, 262),
  treasure: tune(0.08, 523, 659, 784, 1047),
  coin: tune(0.06, 1319, 1760),
  wave: [[0, 0.2, "noise", 500, 900]],
  dice: [0, 0.08, 0.19, 0.33].map((start) => [start, 0.04, "noise", 4000]),
  swords: [0, 0.14].map((start) => [start, 0.12, "square", 2100, 1500]),
  cannon: [
    [0, 0.5, "noise", 900, 60],
    [0, 0.3, "sine", 110, 40],
  ],
  blow: [[0, 0.3, "sine", 170, 50]],
};
const LOUDNESS = { sine: 0.35, triangle: 0.16, square: 0.025, sawtooth: 0.04, custom: 0.1, noise: 0.2 };

const isOn = remembered("sounds", true);
/** @type {AudioContext | null} */
let audio = null;

// A browser lets a page make a sound only once it has been touched, and a phone takes that back when it sleeps.
for (const touch of ["click", "pointerup", "keydown"]) addEventListener(touch, wake);

function wake() {
  if (!isOn.value || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!isOn.value || audio?.state !== "running") return;
  for (const tone of SOUNDS[name]) play(audio, tone);
}

/** @param {AudioContext} audio @param {Tone} tone */
function play(audio, [delay, seconds, wave, pitch, lastPitch = pitch]) {
  const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + seconds];
  const source = wave === "noise" ? noise(audio, seconds) : new OscillatorNode(audio, { type: wave });
  const pitched = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(audio));
  const { frequency } = /** @type {OscillatorNode | BiquadFilterNode} */ (pitched);
  const volume = new GainNode(audio, { gain: 0 });
  frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(lastPitch, end);
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(LOUDNESS[wave], start + 0.01)
    .exponentialRampToValueAtTime(0.001, end);
  pitched.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** @param {AudioContext} audio @param {number} seconds */
function noise(audio, seconds) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  return new AudioBufferSourceNode(audio, { buffer });
}

/** Puts the switch in the menu. */
export function offerSounds() {
  const flip = () => {
    isOn.value = !isOn.value;
    toggle.ariaPressed = String(isOn.value);
  };
  const toggle = button("", flip, { id: "sounds", "data-say": "page-sounds", "aria-pressed": String(isOn.value) });
  byId("pace").before(toggle);
}

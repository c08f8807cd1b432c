/** Quiet sounds, made in the browser. */

import { recall } from "./storage.js";

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after a touch, and phones take it away again each time that the screen is locked. */
export function keepSoundAwake() {
  const resume = () => audio?.state !== "running" && audio?.resume().catch(() => {});
  for (const type of ["pointerup", "touchend", "keydown"]) {
    const wake = () => {
      if (!audio || audio.state === "closed") audio = globalThis.AudioContext && new AudioContext();
      resume();
    };
    addEventListener(type, wake, { capture: true });
  }
  document.addEventListener("visibilitychange", () => document.hidden || resume());
}

/** A piece on wood: a few milliseconds of noise, tuned. @param {AudioContext} context @param {number} pitch @param {number} gain */
function click(context, pitch, gain) {
  const buffer = context.createBuffer(1, Math.round(context.sampleRate * 0.04), context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.forEach((_, at) => (samples[at] = (Math.random() * 2 - 1) * (1 - at / samples.length) ** 4));
  const noise = new AudioBufferSourceNode(context, { buffer });
  const wood = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q: 3 });
  noise.connect(wood).connect(new GainNode(context, { gain })).connect(context.destination);
  noise.start();
}

/** @param {AudioContext} context @param {number[]} frequencies */
function notes(context, frequencies) {
  frequencies.forEach((frequency, at) => {
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    const start = context.currentTime + at * 0.12;
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  });
}

/** @type {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  pick: (context) => click(context, 2400, 0.25),
  place: (context) => click(context, 1100, 0.8),
  turn: (context) => notes(context, [660, 880]),
  win: (context) => notes(context, [523, 659, 784, 1047, 784, 1047]),
};

/** @param {"pick" | "place" | "turn" | "win"} name */
export function sound(name) {
  if (!audio || !recall("sound", true)) return;
  // Sounds that are asked of a sleeping context would all come out together when it wakes.
  if (audio.state === "running") SOUNDS[name](audio);
  if (name === "turn") navigator.vibrate?.(80);
}

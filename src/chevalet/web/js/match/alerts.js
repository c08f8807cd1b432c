/** Telling a player that it is their turn. */

import { t } from "../lib/i18n.js";
import { recall } from "../lib/storage.js";

/** @type {AudioContext | undefined} */
let audio;
// Browsers allow sound only once the page has been touched.
for (const type of ["pointerup", "keydown"])
  addEventListener(type, () => (audio ??= new AudioContext()), { once: true });

/** @param {AudioContext} context */
function chime(context) {
  context.resume();
  [660, 880].forEach((frequency, at) => {
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    const start = context.currentTime + at * 0.12;
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  });
}

/** @param {boolean} isMine @param {boolean} wasMine */
export function signalTurn(isMine, wasMine) {
  document.title = isMine ? `● ${t("table.your_turn")} · Chevalet` : "Chevalet";
  if (!isMine || wasMine || !audio || !recall("sound", true)) return;
  chime(audio);
  navigator.vibrate?.(80);
}

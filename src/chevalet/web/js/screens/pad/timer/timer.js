/** The turn timer: one big button that passes the turn on. It belongs to this device, and needs no server. */

import { fill, h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { sound } from "../../../lib/sound.js";
import { recall } from "../../../lib/storage.js";
import { keepAwake } from "../../../lib/wake-lock.js";
import { announce, button } from "../../../lib/widgets.js";
import { get, put } from "../storage/shelf.js";
import { namesOf } from "../words.js";
import { elapsed, minutesAndSeconds, paused, readyFor, tapped } from "./clock.js";

const TICK = 200;
const CHIMES = [0, 400, 800];

function ring() {
  CHIMES.forEach((delay) => setTimeout(sound, delay, "turn"));
  // After the chimes, each of which would cut a vibration short.
  if (recall("sound", true)) setTimeout(() => navigator.vibrate?.([400, 150, 400]), 900);
  announce(t("pad.time_up"));
}

/** @param {string} id @param {AbortSignal} signal */
export function turnTimer(id, signal) {
  /** @type {string[]} */
  let names = [];
  let [allowed, wasRunning] = [0, false];
  /** @type {AbortController | null} */
  let inUse = null;
  /** @returns {import("./clock.js").Clock} */
  const clock = () => get(`clock.${id}`) ?? readyFor(0);
  /** @param {import("./clock.js").Clock} next */
  const set = (next) => {
    put(`clock.${id}`, next);
    draw();
  };

  function pass() {
    const [before, after] = [clock(), tapped(clock(), names.length, Date.now())];
    if (after.since !== before.since) sound("place");
    set(after);
  }
  const pause = () =>
    set(clock().since === null ? tapped(clock(), names.length, Date.now()) : paused(clock(), Date.now()));
  const goBack = () => set(readyFor((clock().seat + names.length - 1) % names.length));

  const [who, time, hint] = [h("bdi", "whose"), h("b", { class: "time", role: "timer" }), h("span", "")];
  const big = button([who, time, hint], pass, { class: "big-button" });
  const stop = button("", pause);
  const back = button([icon("undo"), t("pad.previous_player")], goBack);
  const note = h("small", { hidden: true }, t(isSecureContext ? "pad.may_sleep" : "pad.may_sleep_http"));
  const element = h("section", { class: "turn-timer", hidden: true }, big, h("div", "actions", back, stop), note);

  /** A press whose text is replaced under it is lost in some browsers. @param {Element} part @param {string} text */
  const write = (part, text) => part.textContent === text || fill(part, text);

  function draw() {
    const state = clock();
    const left = Math.max(0, allowed - elapsed(state, Date.now()));
    const [isGoing, isFresh] = [state.since !== null, state.since === null && !state.spent];
    if (isGoing && wasRunning && !left) ring();
    wasRunning = isGoing && left > 0;
    write(who, names[state.seat % names.length]);
    write(time, minutesAndSeconds(Math.ceil(left / 1000)));
    const going = left ? "pad.tap_to_pass" : "pad.time_up_pass";
    const stopped = isFresh ? "pad.tap_to_start" : "pad.tap_to_resume";
    write(hint, t(isGoing ? going : stopped));
    write(stop, t(isGoing || isFresh ? "pad.pause" : "pad.resume"));
    stop.disabled = isFresh;
    big.dataset.state = isGoing ? (left ? "going" : "over") : "stopped";
  }

  function start() {
    const using = new AbortController();
    const ticking = setInterval(draw, TICK);
    signal.addEventListener("abort", () => using.abort());
    using.signal.addEventListener("abort", () => clearInterval(ticking));
    keepAwake(using.signal, (isAwake) => (note.hidden = isAwake));
    return using;
  }

  return {
    element,
    /** Stop, with the whole time for the player whose turn it was. */
    reset: () => set(readyFor(clock().seat)),
    /** Stop while a round is scored. */
    hold: () => set(paused(clock(), Date.now())),
    /** @param {import("../storage/pending.js").Shown} sheet */
    show(sheet) {
      [names, allowed] = [namesOf(sheet), (sheet.turn_seconds ?? 0) * 1000];
      element.hidden = !allowed || !sheet.may.write || sheet.finished;
      if (element.hidden) inUse?.abort();
      inUse = element.hidden ? null : (inUse ?? start());
      if (inUse) draw();
    },
  };
}

/** Moving about a felt that holds more than it can show: buttons, and a pinch. */

import { h, reducedMotion } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { iconButton } from "../../lib/widgets.js";

const STEP = 1.25;

export class Pan {
  /** @param {HTMLElement} felt @param {(factor: number) => void} zoom @param {AbortSignal} signal */
  constructor(felt, zoom, signal) {
    this.felt = felt;
    this.up = iconButton("up", t("board.pan_up"), () => this.#scroll(-1));
    this.down = iconButton("down", t("board.pan_down"), () => this.#scroll(1));
    this.smaller = iconButton("smaller", t("board.zoom_out"), () => zoom(1 / STEP));
    const larger = iconButton("larger", t("board.zoom_in"), () => zoom(STEP));
    this.element = h(
      "div",
      { class: "pan", hidden: true, "data-repeats": true },
      this.up,
      this.down,
      this.smaller,
      larger,
    );
    felt.addEventListener("scroll", () => this.draw(), { signal });
    listenToPinch(felt, zoom, signal);
  }

  /** @param {number} direction */
  #scroll(direction) {
    this.felt.scrollBy({
      top: direction * this.felt.clientHeight * 0.7,
      behavior: reducedMotion() ? "auto" : "smooth",
    });
  }

  /** Light the ways in which there is more to see. */
  draw() {
    if (this.element.hidden) return;
    const { scrollTop, scrollHeight, clientHeight } = this.felt;
    this.up.disabled = scrollTop < 2;
    this.down.disabled = scrollTop > scrollHeight - clientHeight - 2;
  }
}

/** @param {HTMLElement} felt @param {(factor: number) => void} zoom @param {AbortSignal} signal */
function listenToPinch(felt, zoom, signal) {
  let start = 0;
  let wheel = 0;
  /** @param {TouchEvent} event */
  function pinch(event) {
    if (event.touches.length !== 2) return;
    const [one, other] = event.touches;
    const apart = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (event.cancelable) event.preventDefault();
    if (event.type === "touchstart" || !start) start = apart;
    if (apart < start * STEP && apart > start / STEP) return;
    zoom(apart > start ? STEP : 1 / STEP);
    start = apart;
  }
  /** A trackpad's pinch comes as a wheel with Ctrl held. @param {WheelEvent} event */
  function turn(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    wheel += event.deltaY;
    if (Math.abs(wheel) < 40) return;
    zoom(wheel < 0 ? STEP : 1 / STEP);
    wheel = 0;
  }
  felt.addEventListener("touchstart", pinch, { signal, passive: false });
  felt.addEventListener("touchmove", pinch, { signal, passive: false });
  felt.addEventListener("wheel", turn, { signal, passive: false });
}

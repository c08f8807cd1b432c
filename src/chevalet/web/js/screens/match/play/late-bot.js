/** Noticing a bot that is late because a new server is compiling its playouts, which must not look a fault. */

import { games } from "../../../transport/api.js";

// No bot's pause is longer than this many times the table's `bot_seconds`.
const LONGEST_PAUSE = 2.5;
const GRACE_SECONDS = 3;

export class LateBot {
  isLate = false;
  #timer = 0;

  /** @param {() => void} onLate @param {AbortSignal} signal */
  constructor(onLate, signal) {
    this.onLate = onLate;
    signal.addEventListener("abort", () => this.#stop());
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.isLate = false;
  }

  /** @param {View} view */
  update({ game, seats, turn, paused, setup }) {
    this.#stop();
    if (turn === null || paused || seats[turn].kind === "human") return;
    const late = async () => {
      const known = await games().catch(() => null);
      if (timer !== this.#timer) return;
      this.isLate = Boolean(known?.[game].levels.some((it) => it.plays_out && `bot:${it.name}` === seats[turn].kind));
      this.onLate();
    };
    const timer = setTimeout(late, 1000 * (LONGEST_PAUSE * setup.bot_seconds + GRACE_SECONDS));
    this.#timer = timer;
  }
}

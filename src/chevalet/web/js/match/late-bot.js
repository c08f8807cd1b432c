/** Noticing that the Owl is late. On a new server it has to compile its playouts first, which must not look a fault. */

// No bot's pause is longer than this many times the table's `bot_seconds`.
const LONGEST_PAUSE = 2.5;
const GRACE_SECONDS = 3;

export class LateBot {
  isLate = false;
  #timer = 0;

  /** @param {() => void} onLate @param {AbortSignal} signal */
  constructor(onLate, signal) {
    this.onLate = onLate;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {View} view */
  update({ seats, turn, paused, setup }) {
    clearTimeout(this.#timer);
    this.isLate = false;
    if (turn === null || paused || seats[turn].kind !== "bot:level5") return;
    const late = () => {
      this.isLate = true;
      this.onLate();
    };
    this.#timer = setTimeout(late, 1000 * (LONGEST_PAUSE * setup.bot_seconds + GRACE_SECONDS));
  }
}

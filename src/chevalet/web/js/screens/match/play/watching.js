/** A turn is made in sight of everybody, as at a real table. Pieces from the rack stay face down until it ends. */

const EVERY = 250; // Milliseconds between two messages, at least.

/** @typedef {import("../../../transport/connection.js").Connection} Connection */

export class DraftSharing {
  #sent = "";
  #timer = 0;

  /** @param {Connection} connection @param {import("../../../board/board.js").Board} board
   * @param {(seat: number) => Element} chipOf @param {AbortSignal} signal */
  constructor(connection, board, chipOf, signal) {
    this.connection = connection;
    this.board = board;
    /** @param {Wire["DraftMessage"] | null} message */
    const hear = (message) => board.set({ watched: this.watched, from: message && chipOf(message.seat) });
    connection.on("draft", hear, signal);
    connection.on("socket-lost", () => hear(null), signal);
    connection.on("socket", () => this.#sendAgain(), signal);
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** The turn that another player is making now, if any. */
  get watched() {
    const [heard, { round, move_count: move, turn, you, seats }] = [this.connection.draft, this.connection.view];
    const isCurrent = heard?.round === round && heard.move === move && heard.seat === turn;
    return isCurrent && heard.seat !== you && !seats[heard.seat].stand_in ? heard.rows : null;
  }

  #sendAgain() {
    this.#sent = "";
    this.share();
  }

  /** Tell the others of this player's draft, if it is not what they last saw. */
  share() {
    const { round, move_count: move, actions } = this.connection.view;
    if (this.#timer || !actions.includes("play")) return;
    const { changed, faceDown } = this.board.turn;
    const message = { type: "draft", round, move, rows: changed ? faceDown : null };
    const hasNothingToWithdraw = !changed && !this.#sent.startsWith(`${round} ${move} [`);
    const said = `${round} ${move} ${JSON.stringify(message.rows)}`;
    if (said === this.#sent || hasNothingToWithdraw) return;
    this.#sent = said;
    this.connection.signalOthers(message);
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.share();
    }, EVERY);
  }
}

/** What was asked for and not done, with a message for the player. */

export class Refusal extends Error {
  /** @param {string} reason @param {string} message @param {number} status It is 0 if no answer came. */
  constructor(reason, message, status = 0) {
    super(message);
    this.reason = reason;
    this.status = status;
  }

  /** The request may have been carried out all the same, or may yet be. */
  get isUnsure() {
    return this.status === 0 || this.status >= 500;
  }
}

/** The shapes that a rack can take on a board of some size, and how large its pieces are in each. */

import { clamp } from "../../lib/dom.js";
import { extentOf } from "../model/rack.js";

// The width of a slot in pixels: what is aimed at, what is good enough, and the least.
const SLOT = { roomy: 46, fair: 37, least: 28 };
const LARGE_SLOT = { roomy: 58, fair: 48, least: 38 };
// One more line takes room from the felt, so it is only for pieces that are too small, and gain this many pixels.
const WORTH_A_LINE = 4;
const FULL_TABLE = 60;

/** @typedef {{lines: number, columns: number}} Shape */

export class RackRoom {
  /** @param {import("../model/state.js").BoardState} state @param {number} width @param {number} boardHeight */
  constructor({ skin, largePieces, draft }, width, boardHeight) {
    this.skin = skin;
    this.width = width;
    this.slot = largePieces ? LARGE_SLOT : SLOT;
    // On a small screen, a full table needs the room more than the rack does.
    const isFull = boardHeight < 600 && draft.start.flatMap((row) => row.pieces).length >= FULL_TABLE;
    this.largest = isFull ? this.slot.fair : largePieces ? 74 : 62;
    this.height = boardHeight * (largePieces ? 0.45 : 0.38);
    this.isShort = boardHeight < 340 && width > 500;
    this.mostLines = this.isShort ? 2 : 4;
    this.roomy = clamp(Math.floor(width / this.slot.roomy), largePieces ? 6 : 7, this.isShort ? 16 : 9);
    this.fewestLines = this.isShort || draft.hand.length < this.roomy ? 1 : 2;
    this.mostColumns = Math.max(this.roomy, Math.floor(width / this.slot.least));
  }

  /** The strip under each line, where a meld's mark goes. @param {number} lines */
  ledge(lines) {
    if (!this.skin.reader) return 9;
    return lines > 2 || this.isShort ? 16 : this.width < 500 ? 20 : 24;
  }

  /** The width of a piece. @param {Shape} shape */
  size({ lines, columns }) {
    const tallest = (this.height / lines - this.ledge(lines)) / this.skin.height;
    return clamp(Math.min(tallest, this.width / columns - 2), this.slot.least - 2, this.largest);
  }

  /** The shape with the largest pieces, of those that are large enough. @param {(shape: Shape) => boolean} isEnough */
  best(isEnough) {
    /** @type {Shape | null} */
    let best = null;
    for (let lines = this.fewestLines; lines <= this.mostLines; lines++) {
      let columns = this.roomy;
      while (columns <= this.mostColumns && !isEnough({ lines, columns })) columns++;
      const isBetter = !best || this.size(best) < this.#leastWorthKeeping({ lines, columns });
      if (columns <= this.mostColumns && isBetter) best = { lines, columns };
    }
    return best;
  }

  /** The size under which pieces are better off in another shape, of more lines. @param {Shape} other */
  #leastWorthKeeping(other) {
    return Math.min(this.slot.fair - 2, this.size(other) - WORTH_A_LINE);
  }

  /** A shape for so many pieces, with a slot to spare. @param {number} count @returns {Shape} */
  holding(count) {
    const crowded = { lines: Math.ceil((count + 1) / this.mostColumns), columns: this.mostColumns };
    return this.best(({ lines, columns }) => lines * columns > count) ?? crowded;
  }

  /** The least shape in which no piece of an arrangement moves. @param {import("../model/rack.js").Arrangement} arrangement */
  around(arrangement) {
    const { lines, columns } = extentOf(arrangement);
    return { lines: Math.max(this.fewestLines, lines), columns: Math.max(this.roomy, columns) };
  }

  /** How wide a rack of some lines grows before another line would do as well. @param {number} lines */
  widest(lines) {
    const columns = Math.floor(this.width / (this.#leastWorthKeeping({ lines: lines + 1, columns: this.roomy }) + 2));
    return lines >= this.mostLines ? this.mostColumns : Math.min(this.mostColumns, columns);
  }
}

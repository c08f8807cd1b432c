/**
 * How a row of numbered pieces reads: as a run, as a group, or not at all, and what its jokers stand for.
 * This is the one rule that the page knows. It follows `core/melds.py`, and a test holds the two together.
 */

const SHORTEST = 3;
const LONGEST_RUN = 13;
const SUITS = 4;

/** @typedef {{isRun: boolean, shown: string[], faces: string[], value: number}} Reading */
/** @typedef {{key: string, fields: Record<string, string | number>}} Fault A sentence of the section `meld`. */

/** `codes` less one copy for each of `taken`. @param {string[]} codes @param {string[]} taken */
export function minus(codes, taken) {
  const left = [...codes];
  for (const code of taken) if (left.includes(code)) left.splice(left.indexOf(code), 1);
  return left;
}

/** @param {string[]} one @param {string[]} other */
export const same = (one, other) => one.join() === other.join();

/** @param {string[]} codes @param {string[]} wanted */
const hasAll = (codes, wanted) => wanted.every((code) => codes.includes(code));

/** @param {string[]} codes @param {number} count @returns {string[][]} */
function choices(codes, count) {
  if (!count) return [[]];
  return codes.flatMap((code, at) => choices(codes.slice(at + 1), count - 1).map((rest) => [code, ...rest]));
}

export class MeldReader {
  /**
   * @param {object} game
   * @param {string[][]} game.ladders For each suit, the pieces in the order of a run. An ace stands at both ends,
   * and so does a 1 that may follow a 13.
   * @param {number[]} game.values What each rung is worth in a run.
   * @param {number[]} game.groupValues What each number is worth in a group.
   * @param {string} game.joker
   * @param {number} game.naturals The pieces of a meld that may not be jokers.
   * @param {number} [game.mostJokers] In one meld.
   */
  constructor({ ladders, values, groupValues, joker, naturals, mostJokers = LONGEST_RUN }) {
    this.ladders = ladders;
    this.values = values;
    this.groupValues = groupValues;
    this.joker = joker;
    this.naturals = naturals;
    this.mostJokers = mostJokers;
  }

  /** @param {string} code */
  suit(code) {
    return this.ladders.findIndex((ladder) => ladder.includes(code));
  }

  /** @param {string} code */
  number(code) {
    return this.ladders[this.suit(code)].indexOf(code) + 1;
  }

  /** Whether an ace or a 1 makes a run at the top of its suit with these pieces, and none at the bottom.
   * @param {string} code @param {string[]} codes */
  goesOnTop(code, codes) {
    const ladder = this.ladders[this.suit(code)];
    return (
      ladder?.[LONGEST_RUN] === code &&
      hasAll(codes, ladder.slice(-SHORTEST)) &&
      !hasAll(codes, ladder.slice(0, SHORTEST))
    );
  }

  /** @param {string[]} codes */
  #sorted(codes) {
    return [...codes].sort((a, b) => this.number(a) - this.number(b) || this.suit(a) - this.suit(b));
  }

  /** Every reading of a row. An invalid one has none. @param {string[]} row @returns {Reading[]} */
  readings(row) {
    const naturals = row.filter((code) => code !== this.joker);
    const different = new Set(naturals).size;
    if (row.length < SHORTEST || row.length > LONGEST_RUN) return [];
    if (different < naturals.length || different < this.naturals) return [];
    if (row.length - naturals.length > this.mostJokers) return [];
    const runs = this.#runs(row.length, naturals);
    const asWritten =
      runs.find((run) => same(this.write(run), row)) ?? runs.find((run) => same(this.write(run).reverse(), row));
    return [...(asWritten ? [asWritten] : runs), ...this.#groups(row.length, naturals)];
  }

  /** @param {number} length @param {string[]} naturals */
  #runs(length, naturals) {
    const ladder = this.ladders[this.suit(naturals[0])];
    const runs = [];
    for (let low = 0; low + length <= ladder.length; low++) {
      const shown = ladder.slice(low, low + length);
      const value = this.values.slice(low, low + length).reduce((sum, it) => sum + it);
      if (hasAll(shown, naturals)) runs.push({ isRun: true, shown, faces: minus(shown, naturals), value });
    }
    return runs;
  }

  /** @param {number} length @param {string[]} naturals */
  #groups(length, naturals) {
    const rung = this.number(naturals[0]) - 1;
    const all = this.ladders.map((ladder) => ladder[rung]);
    if (length > SUITS || !hasAll(all, naturals)) return [];
    return choices(minus(all, naturals), length - naturals.length).map((faces) => ({
      isRun: false,
      shown: [...this.#sorted(naturals), ...faces],
      faces,
      value: length * this.groupValues[rung],
    }));
  }

  /** The row in the order that fixes this reading. @param {Reading} reading */
  write({ shown, faces }) {
    return shown.map((code) => (faces.includes(code) ? this.joker : code));
  }

  /** Whether a row is a run with no joker. @param {string[]} row */
  isPureRun(row) {
    return !row.includes(this.joker) && this.readings(row).some((reading) => reading.isRun);
  }

  /** What a row is worth in its highest reading; 0 if it is not a meld. @param {string[]} row */
  value(row) {
    return Math.max(0, ...this.readings(row).map((reading) => reading.value));
  }

  /** For each joker of a meld, from left to right, what it may stand for. @param {string[]} row */
  faces(row) {
    const readings = this.readings(row);
    return (readings[0]?.faces ?? []).map((_, at) => this.#sorted([...new Set(readings.map((it) => it.faces[at]))]));
  }

  /** Why a row is neither a run nor a group, if it is not. @param {string[]} row @returns {Fault | null} */
  fault(row) {
    if (this.readings(row).length) return null;
    const naturals = row.filter((code) => code !== this.joker);
    const twins = minus(naturals, [...new Set(naturals)]);
    const meld = row.join(" ");
    if (row.length === 1 && !naturals.length) return { key: "lone_joker", fields: {} };
    if (row.length < SHORTEST) return { key: "short", fields: { meld } };
    if (row.length - naturals.length > this.mostJokers) return { key: "jokers", fields: { meld } };
    if (naturals.length < this.naturals) return { key: "naturals", fields: { meld, count: this.naturals } };
    if (twins.length) return { key: "twin", fields: { meld, piece: twins[0] } };
    const isOneNumber = new Set(naturals.map((code) => this.number(code))).size === 1;
    if (isOneNumber && row.length <= LONGEST_RUN) return { key: "crowded", fields: { meld } };
    if (new Set(naturals.map((code) => this.suit(code))).size > 1) return { key: "mixed", fields: { meld } };
    if (row.length > LONGEST_RUN) return { key: "long", fields: { meld } };
    return this.#gap(meld, row.length, naturals);
  }

  /** @param {string} meld @param {number} length @param {string[]} naturals @returns {Fault} */
  #gap(meld, length, naturals) {
    const ladder = this.ladders[this.suit(naturals[0])];
    const turn = ladder.slice(0, LONGEST_RUN);
    if (turn.some((_, low) => hasAll([...turn, ...turn].slice(low, low + length), naturals))) {
      return { key: ladder.length > LONGEST_RUN ? "corner_after_top" : "corner", fields: { meld } };
    }
    const lengths = turn.map((_, at) => at + 1).filter((it) => it >= SHORTEST);
    const spans = lengths.flatMap((it) => ladder.map((_, low) => ladder.slice(low, low + it)));
    const shortest = spans.find((span) => hasAll(span, naturals)) ?? [];
    return { key: "gap", fields: { meld, pieces: minus(shortest, naturals).join(" ") } };
  }
}

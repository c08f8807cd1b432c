/** A long meld as a sentence names it, so that the sentence leaves room for the table. */

const LONGEST_IN_FULL = 6;
const LONGEST_STRETCH = 4;
const LONGEST_WHEN_BRIEF = 3;

/** The pieces to show, with null for the middle of each long stretch that only counts upwards.
 * @param {string[]} codes @param {(code: string) => number[]} place A piece's suit and number.
 * @param {boolean} [isBrief] Keep only the two ends of a stretch, in a short meld too. */
export function shorten(codes, place, isBrief = false) {
  if (codes.length <= LONGEST_IN_FULL && !isBrief) return codes;
  /** @type {string[][]} */
  const stretches = [];
  codes.forEach((code, at) => {
    const [suit, number] = place(code);
    const [lastSuit, lastNumber] = at ? place(codes[at - 1]) : [];
    if (suit === lastSuit && number === lastNumber + 1) stretches[stretches.length - 1].push(code);
    else stretches.push([code]);
  });
  if (isBrief)
    return stretches.flatMap((it) => (it.length > LONGEST_WHEN_BRIEF ? [it[0], null, it[it.length - 1]] : it));
  return stretches.flatMap((it) => (it.length > LONGEST_STRETCH ? [it[0], it[1], null, it[it.length - 1]] : it));
}

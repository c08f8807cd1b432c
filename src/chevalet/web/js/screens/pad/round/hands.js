/** What is tapped for each player at a round's end, and the hands that the server takes. No points are counted here. */

/** @typedef {import("../storage/pending.js").Hand} Hand */
/** `values` are pieces without their colour. `digits` is a typed total, and counts only if `isTyped`.
 * @typedef {{values: string[], digits: string, isTyped: boolean, opened: boolean}} Tapped */

export const JOKER = "★";
const TO_TEN = ["2", "3", "4", "5", "6", "7", "8", "9", "10"];

/** For each game: its keys, its joker's code, and the codes that a value may have.
 * @type {Record<string, {values: string[], joker: string, codes: (value: string) => string[]}>} */
export const KEYS = {
  tiles: { values: ["1", ...TO_TEN, "11", "12", "13"], joker: "J", codes: (it) => [..."KRBO"].map((c) => c + it) },
  rami: { values: ["A", ...TO_TEN, "J", "Q", "K"], joker: "JK", codes: (it) => [..."SHDC"].map((c) => it + c) },
  letters: { values: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"], joker: "?", codes: (it) => [it] },
};

/** @param {boolean} isTyped @returns {Tapped} */
export const untouched = (isTyped) => ({ values: [], digits: "", isTyped, opened: true });

/** @param {Tapped} tapped */
export const isFilled = ({ values, digits, isTyped, opened }) => !opened || (isTyped ? digits : values).length > 0;

/** The colours are dealt out in turn over the whole round, so no piece is named more often than the box holds it.
 * @param {Pick<Wire["Sheet"], "game" | "asks">} sheet @param {Tapped[]} all @param {number | null} out @returns {Hand[]} */
export function toHands({ game, asks }, all, out) {
  const { joker, codes } = KEYS[game];
  /** @type {Record<string, number>} */
  const used = {};
  /** @param {string} value */
  function codeOf(value) {
    const choices = value === JOKER ? [joker] : codes(value);
    used[value] = (used[value] ?? -1) + 1;
    return choices[used[value] % choices.length];
  }
  return all.map(({ values, digits, isTyped, opened }, seat) => {
    if (asks.points) return { points: Number(digits) };
    if (seat === out) return { left: [] };
    if (!opened) return { opened };
    return isTyped ? { total: Number(digits) } : { left: values.map(codeOf) };
  });
}

/** @param {Pick<Wire["Sheet"], "game" | "asks">} sheet @param {Hand | undefined} hand @returns {Tapped} */
export function fromHand({ game, asks }, hand) {
  if (!hand) return untouched(asks.points);
  if (asks.points) return { ...untouched(true), digits: String(hand.points ?? 0) };
  const { values, codes } = KEYS[game];
  const left = (hand.left ?? []).map((code) => values.find((it) => codes(it).includes(code)) ?? JOKER);
  const digits = !left.length && hand.total ? String(hand.total) : "";
  return { values: left, digits, isTyped: digits !== "", opened: !asks.opened || hand.opened !== false };
}

/** The seat that went out, or null. @param {Hand[]} hands */
export function whoWentOut(hands) {
  const seat = hands.findIndex((it) => it.opened !== false && (it.left ? !it.left.length : it.total === 0));
  return seat < 0 ? null : seat;
}

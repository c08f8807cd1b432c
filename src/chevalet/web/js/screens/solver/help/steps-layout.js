/** Where each piece is drawn at each step of a play. A meld keeps one place from the first step to the last. */

import { minus } from "../../../games/melds.js";

/**
 * @typedef {{kind: string, source: Melds, result: Melds, laid: string[]}} TableMove
 * @typedef {{code: string, state: "still" | "arrived" | "left"} | null} Cell Null where a piece used to be.
 * @typedef {{cells: Cell[], isTouched: boolean}} Spot
 * @typedef {{spots: Spot[], aside: Spot}} Picture
 */

/** @param {Spot | undefined} spot */
const codesAt = (spot) => (spot?.cells ?? []).flatMap((cell) => (cell && cell.state !== "left" ? [cell.code] : []));

/** A spot one step later, if that step leaves it alone. @param {Spot} spot @returns {Spot} */
function atRest({ cells }) {
  return {
    cells: cells.map((cell) => (cell && cell.state !== "left" ? { code: cell.code, state: "still" } : null)),
    isTouched: false,
  };
}

/** A spot once it holds `codes`. If pieces only leave, they are shown where they were.
 * @param {Spot | undefined} spot @param {string[]} codes @returns {Spot} */
function changedTo(spot, codes) {
  const [was, toFind] = [codesAt(spot), [...codes]];
  /** @type {Cell[]} */
  const thinned = was.map((code) => ({ code, state: code === toFind[0] && toFind.shift() ? "still" : "left" }));
  if (!toFind.length) return { cells: thinned, isTouched: true };
  /** @type {Cell[]} */
  const cells = codes.map((code) => ({
    code,
    state: was.includes(code) && was.splice(was.indexOf(code), 1) ? "still" : "arrived",
  }));
  return { cells, isTouched: true };
}

/** Make a move on the spots, each of which has a number. `order` gains the new ones.
 * @param {Spot[]} spots @param {number[]} order @param {TableMove} move */
function make(spots, order, { source, result }) {
  /** @type {number[]} */
  const places = [];
  for (const meld of source) {
    places.push(spots.findIndex((spot, at) => !places.includes(at) && codesAt(spot).join() === meld.join()));
  }
  if (!source.length && result.length) {
    const vacant = order.find((at) => !codesAt(spots[at]).length);
    places.push(vacant ?? order.push(order.length) - 1);
  }
  while (places.length < result.length) places.push(order.push(order.length) - 1);
  // What one step touches lies side by side, so that a small screen shows all of it.
  for (const at of places.slice(1).reverse()) {
    order.splice(order.indexOf(at), 1);
    order.splice(order.indexOf(places[0]) + 1, 0, at);
  }
  places.forEach((at, index) => (spots[at] = changedTo(spots[at], result[index] ?? [])));
}

/**
 * The table after each move. Every picture has the same spots in the same order, each with the same number of cells.
 * @param {Melds} table @param {TableMove[]} moves @param {(code: string) => string} loose
 * @returns {Picture[]}
 */
export function picturesOf(table, moves, loose) {
  const order = [...table.keys()];
  let spots = table.map((meld) => changedTo(undefined, meld));
  let aside = changedTo(undefined, []);
  const pictures = moves.map((move) => {
    spots = spots.map(atRest);
    make(spots, order, move);
    const freed = move.kind === "discard" ? [] : [...move.source.flat(), ...move.laid].map(loose);
    const used = move.result.flat().map(loose);
    const [gained, lost] = [minus(freed, used), minus(used, freed)];
    aside = changedTo(aside, [...minus(codesAt(aside), lost), ...gained]);
    return { spots, aside: { ...aside, isTouched: gained.length + lost.length > 0 } };
  });
  /** @param {(picture: Picture) => Spot | undefined} pick @returns {Spot[]} */
  const evenly = (pick) => {
    const length = Math.max(...pictures.map((it) => pick(it)?.cells.length ?? 0));
    return pictures.map(pick).map((spot) => ({
      cells: Array.from({ length }, (_, at) => spot?.cells[at] ?? null),
      isTouched: spot?.isTouched ?? false,
    }));
  };
  const [places, asides] = [order.map((at) => evenly((it) => it.spots[at])), evenly((it) => it.aside)];
  return asides.map((aside, step) => ({ spots: places.map((place) => place[step]), aside }));
}

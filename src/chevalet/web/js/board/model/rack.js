/** The rack's slots. Nothing moves here unless the player moves it, or the screen no longer has room for it. */

/** @typedef {(number | null)[]} Slots A piece's id or null for each slot, line after line. */
/** @typedef {{columns: number, slots: Slots}} Arrangement */

/** @param {number} count @returns {Slots} */
const empty = (count) => Array(Math.max(0, count)).fill(null);

/** @param {Arrangement} arrangement */
function linesOf({ columns, slots }) {
  return Array.from({ length: slots.length / columns }, (_, at) => slots.slice(at * columns, (at + 1) * columns));
}

/** @param {Slots} line */
const usedLength = (line) => line.findLastIndex((id) => id !== null) + 1;

/** The lines and the columns that are in use. @param {Arrangement} arrangement */
export function extentOf(arrangement) {
  const lengths = linesOf(arrangement).map(usedLength);
  return { lines: lengths.findLastIndex(Boolean) + 1, columns: Math.max(0, ...lengths) };
}

/** The pieces that stand together, with no gap and no line's end among them. @param {Arrangement} arrangement */
export function clustersOf(arrangement) {
  /** @type {number[][]} */
  const clusters = [];
  for (const line of linesOf(arrangement)) {
    line.forEach((id, at) => {
      if (id === null) return;
      if (!line[at - 1]) clusters.push([]);
      clusters[clusters.length - 1].push(id);
    });
  }
  return clusters;
}

/** Lay clusters out one after the other, or return null if they need more room.
 * @param {number[][]} clusters @param {number} lines @param {number} columns
 * @param {boolean} gaps Leave a slot between two. @param {boolean} whole Cut none at the end of a line. */
function flow(clusters, lines, columns, gaps, whole) {
  /** @type {Slots} */
  const slots = [];
  for (const cluster of clusters) {
    if (gaps && slots.length % columns) slots.push(null);
    const room = columns - (slots.length % columns);
    if (whole && cluster.length > room && room < columns) slots.push(...empty(room));
    slots.push(...cluster);
  }
  return slots.length > lines * columns ? null : [...slots, ...empty(lines * columns - slots.length)];
}

/** An arrangement in another shape, with all its gaps; or null if that shape is too small.
 * @param {Arrangement} arrangement @param {number} lines @param {number} columns */
function reshaped(arrangement, lines, columns) {
  const extent = extentOf(arrangement);
  if (extent.lines > lines || extent.columns > columns) {
    const clusters = clustersOf(arrangement);
    return flow(clusters, lines, columns, true, true) ?? flow(clusters, lines, columns, true, false);
  }
  const old = linesOf(arrangement);
  return empty(lines * columns).map((_, slot) => old[Math.floor(slot / columns)]?.[slot % columns] ?? null);
}

export class Rack {
  /** The arrangement that the player made, while it is shown in another shape. @type {Arrangement | null} */
  #made = null;

  constructor() {
    this.columns = 8;
    this.slots = empty(16);
    /** How wide the screen lets it grow. */
    this.mostColumns = 8;
  }

  get lines() {
    return this.slots.length / this.columns;
  }

  /** What the player made. Turning the phone and turning it back changes nothing in it. @type {Arrangement} */
  get own() {
    return this.#made ?? { columns: this.columns, slots: this.slots };
  }

  set own({ columns, slots }) {
    [this.columns, this.slots, this.#made] = [columns, slots, null];
  }

  /** @param {Slots} slots */
  #become(slots) {
    this.own = { columns: this.columns, slots };
  }

  /** Whether a shape has room for every piece and every gap. @param {number} lines @param {number} columns */
  fits(lines, columns) {
    return reshaped(this.own, lines, columns) !== null;
  }

  /** Show the player's arrangement in a shape that has a slot for each piece. Gaps go only if there is no room.
   * @param {number} lines @param {number} columns */
  reshape(lines, columns) {
    if (lines === this.lines && columns === this.columns) return;
    const { own } = this;
    this.slots = reshaped(own, lines, columns) ?? flow(clustersOf(own), lines, columns, false, false) ?? [];
    this.columns = columns;
    this.#made = own;
  }

  /** Forget the pieces that are not among `ids`. @param {number[]} ids */
  keepOnly(ids) {
    const slots = this.slots.map((id) => (id !== null && ids.includes(id) ? id : null));
    if (slots.some((id, at) => id !== this.slots[at])) this.#become(slots);
  }

  /** Give each of `ids` that has none a slot. It never fills a gap: the rack grows first.
   * @param {number[]} ids */
  admit(ids) {
    for (const id of ids.filter((it) => !this.slots.includes(it))) {
      const slot = this.#slotForNewPiece();
      this.#become(this.slots.map((it, at) => (at === slot ? id : it)));
    }
  }

  #slotForNewPiece() {
    const { columns, slots, mostColumns } = this;
    if (usedLength(slots) < slots.length) return usedLength(slots);
    if (columns < mostColumns) {
      this.own = { columns: columns + 1, slots: linesOf(this).flatMap((line) => [...line, null]) };
      return this.slots.length - 1;
    }
    const roomy = linesOf(this).findLastIndex((line) => usedLength(line) < columns - 1);
    if (roomy >= 0) return (roomy + 1) * columns - 1;
    this.#become([...slots, ...empty(columns)]);
    return slots.length;
  }

  /** Put pieces from `slot` on, pushing their neighbours towards the nearest gap. @param {number[]} ids @param {number} slot */
  move(ids, slot) {
    const [slots, { columns }] = [[...this.slots], this];
    for (const id of ids) slots[slots.indexOf(id)] = null;
    for (const [offset, id] of ids.entries()) {
      const gaps = slots.flatMap((it, at) => (it === null ? [at] : []));
      const wanted = Math.min(slot, slots.length - 1);
      /** @param {number} at */
      const distance = (at) =>
        Math.abs(at - wanted) + (Math.floor(at / columns) === Math.floor(wanted / columns) ? 0 : columns);
      const [gap] = gaps.sort((a, b) => distance(a) - distance(b) || b - a);
      // When the gap is to the left, the pieces already placed slide with it, and this one follows them.
      const at = gap < wanted && offset && slot < slots.length ? wanted - 1 : wanted;
      slots.splice(gap, 1);
      slots.splice(at, 0, id);
      slot = at + 1;
    }
    this.#become(slots);
  }

  /** Lay out clusters of pieces, with a gap between two and none cut by a line's end, as far as room allows.
   * @param {number[][]} clusters @param {number[][]} parts The same pieces, in the least parts that are best not cut. */
  arrange(clusters, parts = clusters) {
    const { lines, columns } = this;
    // Pieces that are alone need no gap between them.
    /** @type {number[][]} */
    const joined = [];
    clusters.forEach((cluster, at) => {
      if (cluster.length === 1 && clusters[at - 1]?.length === 1) joined[joined.length - 1].push(...cluster);
      else joined.push([...cluster]);
    });
    for (let wider = columns; wider <= Math.min(columns + 2, Math.max(columns, this.mostColumns)); wider++) {
      const slots = flow(joined, lines, wider, true, true);
      if (!slots) continue;
      this.own = { columns: wider, slots };
      return;
    }
    const slots =
      flow(clusters, lines, columns, false, true) ??
      flow(parts, lines, columns, false, true) ??
      flow(clusters, lines, columns, false, false);
    if (slots) this.#become(slots);
  }
}

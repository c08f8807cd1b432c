/** The rack's slots. Nothing moves here unless the player moves it, or the screen no longer has room for it. */

/** @typedef {(number | null)[]} Slots A piece's id or null for each slot, line after line. */
/** @typedef {{columns: number, slots: Slots}} Arrangement */
/** @typedef {(cluster: number[]) => number[][]} Cutter Gives the parts of a cluster that no line's end should cut. */

/** @type {Cutter} */
const anywhere = (cluster) => cluster.map((id) => [id]);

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
 * @param {number[][]} clusters @param {number} lines @param {number} columns @param {boolean} gaps Leave a slot between two.
 * @param {Cutter} cut */
function flow(clusters, lines, columns, gaps, cut) {
  /** @type {Slots} */
  const slots = [];
  for (const cluster of clusters) {
    if (gaps && slots.length % columns) slots.push(null);
    for (const part of cut(cluster)) {
      const room = columns - (slots.length % columns);
      if (part.length > room && room < columns && part.length <= columns) slots.push(...empty(room));
      slots.push(...part);
    }
  }
  return slots.length > lines * columns ? null : [...slots, ...empty(lines * columns - slots.length)];
}

/** An arrangement with one more piece. It never fills a gap: the rack grows first.
 * @param {Arrangement} arrangement @param {number} id @param {number} mostColumns @returns {Arrangement} */
function withPiece({ columns, slots }, id, mostColumns) {
  const lines = linesOf({ columns, slots });
  let slot = usedLength(slots);
  if (slot === slots.length && columns < mostColumns) {
    return { columns: columns + 1, slots: [...lines.flatMap((line) => [...line, null]).slice(0, -1), id] };
  }
  if (slot === slots.length) {
    const roomy = lines.findLastIndex((line) => usedLength(line) < columns - 1);
    if (roomy >= 0) slot = (roomy + 1) * columns - 1;
    else slots = [...slots, ...empty(columns)];
  }
  return { columns, slots: slots.map((it, at) => (at === slot ? id : it)) };
}

export class Rack {
  /** The arrangement that the player made, while it is shown in another shape. @type {Arrangement | null} */
  #made = null;

  /** @param {Cutter} betweenMelds */
  constructor(betweenMelds = anywhere) {
    this.betweenMelds = betweenMelds;
    this.columns = 8;
    this.slots = empty(16);
    /** How wide the screen lets it grow. */
    this.mostColumns = 8;
  }

  get lines() {
    return this.slots.length / this.columns;
  }

  /** What the player made. Only a move of theirs replaces it: pieces that come and go do so in it too. @type {Arrangement} */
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

  /** Lay clusters out with gaps between them and no meld cut. @param {number[][]} clusters @param {number} lines
   * @param {number} columns */
  #roomily(clusters, lines, columns) {
    /** @type {Cutter} */
    const onlyIfTooLong = (cluster) => (cluster.length > columns ? this.betweenMelds(cluster) : [cluster]);
    return (
      flow(clusters, lines, columns, true, onlyIfTooLong) ?? flow(clusters, lines, columns, true, this.betweenMelds)
    );
  }

  /** The gaps go before a meld is cut. @param {number[][]} clusters @param {number} lines @param {number} columns */
  #tightly(clusters, lines, columns) {
    return flow(clusters, lines, columns, false, this.betweenMelds) ?? flow(clusters, lines, columns, false, anywhere);
  }

  /** Only an empty slot is a gap of the player's. The end of a full line is not. */
  get #ownClusters() {
    const { slots } = this.own;
    return clustersOf({ columns: slots.length, slots });
  }

  /** The player's arrangement in another shape, with all its gaps; or null if that shape is too small.
   * @param {number} lines @param {number} columns */
  #reshaped(lines, columns) {
    const extent = extentOf(this.own);
    if (extent.lines > lines || extent.columns > columns) return this.#roomily(this.#ownClusters, lines, columns);
    const old = linesOf(this.own);
    return empty(lines * columns).map((_, slot) => old[Math.floor(slot / columns)]?.[slot % columns] ?? null);
  }

  /** Whether a shape has room for every piece and every gap. @param {number} lines @param {number} columns */
  fits(lines, columns) {
    return this.#reshaped(lines, columns) !== null;
  }

  /** Show the player's arrangement in a shape that has a slot for each piece. Gaps go only if there is no room.
   * @param {number} lines @param {number} columns */
  reshape(lines, columns) {
    if (lines === this.lines && columns === this.columns) return;
    const { own } = this;
    this.slots = this.#reshaped(lines, columns) ?? this.#tightly(this.#ownClusters, lines, columns) ?? [];
    this.columns = columns;
    this.#made = own;
  }

  /** Forget the pieces that are not among `ids`. @param {number[]} ids */
  keepOnly(ids) {
    const kept = (/** @type {Slots} */ slots) => slots.map((id) => (id !== null && ids.includes(id) ? id : null));
    this.slots = kept(this.slots);
    this.#made &&= { ...this.#made, slots: kept(this.#made.slots) };
  }

  /** Give each of `ids` that has none a slot. @param {number[]} ids */
  admit(ids) {
    for (const id of ids.filter((it) => !this.slots.includes(it))) {
      ({ columns: this.columns, slots: this.slots } = withPiece(this, id, this.mostColumns));
      this.#made &&= withPiece(this.#made, id, this.#made.columns);
    }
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
   * @param {number[][]} clusters */
  arrange(clusters) {
    const { lines, columns } = this;
    // Pieces that are alone need no gap between them.
    /** @type {number[][]} */
    const joined = [];
    clusters.forEach((cluster, at) => {
      if (cluster.length === 1 && clusters[at - 1]?.length === 1) joined[joined.length - 1].push(...cluster);
      else joined.push([...cluster]);
    });
    for (let wider = columns; wider <= Math.min(columns + 4, Math.max(columns, this.mostColumns)); wider++) {
      const slots = this.#roomily(joined, lines, wider);
      if (!slots) continue;
      this.own = { columns: wider, slots };
      return;
    }
    const slots = this.#tightly(clusters, lines, columns);
    if (slots) this.#become(slots);
  }
}

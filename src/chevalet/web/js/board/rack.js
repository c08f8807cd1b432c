/** The rack's slots. Nothing moves here unless the player moves it, or the screen no longer has room for it. */

export class Rack {
  constructor() {
    this.columns = 8;
    /** A piece's id or null for each slot, line after line. @type {(number | null)[]} */
    this.slots = Array(16).fill(null);
  }

  get lines() {
    return this.slots.length / this.columns;
  }

  /** The lines and the columns that are in use. */
  get extent() {
    const used = this.slots.flatMap((id, slot) => (id === null ? [] : [slot]));
    return {
      lines: Math.max(0, ...used.map((slot) => Math.floor(slot / this.columns) + 1)),
      columns: Math.max(0, ...used.map((slot) => (slot % this.columns) + 1)),
    };
  }

  /** @param {number} lines @param {number} columns */
  reshape(lines, columns) {
    if (lines === this.lines && columns === this.columns) return;
    const { extent } = this;
    let slots = [...this.slots];
    if (extent.lines <= lines && extent.columns <= columns) {
      const at = (/** @type {number} */ slot) => Math.floor(slot / columns) * this.columns + (slot % columns);
      slots = Array.from(
        { length: lines * columns },
        (_, slot) => (slot % columns < this.columns && this.slots[at(slot)]) || null,
      );
    }
    this.columns = columns;
    this.#flow(slots, lines * columns);
  }

  /** Fill `size` slots in this order, giving up gaps from the end if there are too many.
   * @param {(number | null)[]} slots @param {number} size */
  #flow(slots, size) {
    while (slots.length > size && slots.includes(null)) slots.splice(slots.lastIndexOf(null), 1);
    this.slots = [...slots, ...Array(Math.max(0, size - slots.length)).fill(null)];
  }

  /** Forget the pieces that are not among `ids`. @param {number[]} ids */
  keepOnly(ids) {
    this.slots = this.slots.map((id) => (id !== null && ids.includes(id) ? id : null));
  }

  /** Give each of `ids` that has none a slot, after the last piece if there is room. @param {number[]} ids */
  admit(ids) {
    for (const id of ids.filter((it) => !this.slots.includes(it))) {
      const end = this.slots.findLastIndex((it) => it !== null) + 1;
      this.slots[end < this.slots.length ? end : this.slots.lastIndexOf(null)] = id;
    }
  }

  /** Put pieces from `slot` on, pushing their neighbours towards the nearest gap. @param {number[]} ids @param {number} slot */
  move(ids, slot) {
    const { slots, columns } = this;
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
  }

  /** Lay out clusters of pieces, with a gap between two and none cut by a line's end, as far as room allows.
   * @param {number[][]} clusters */
  arrange(clusters) {
    const { columns } = this;
    for (const [gaps, whole] of [
      [true, true],
      [true, false],
      [false, true],
      [false, false],
    ]) {
      /** @type {(number | null)[]} */
      const slots = [];
      for (const [at, cluster] of clusters.entries()) {
        if (gaps && slots.length % columns && (cluster.length > 1 || clusters[at - 1].length > 1)) slots.push(null);
        const room = columns - (slots.length % columns);
        if (whole && cluster.length > room && room < columns) slots.push(...Array(room).fill(null));
        slots.push(...cluster);
      }
      if (slots.length <= this.slots.length) return this.#flow(slots, this.slots.length);
    }
  }
}

/** A position that is being entered, with its cursor and its history. An edit never puts a row in another order. */

export const RACK = -1;
const KEPT_EDITS = 200;

/** A row, which is the rack or an index into the table, and a place in it. @typedef {{row: number, at: number}} Spot */
/**
 * `taken` is the card that came from the discard pile, or null. It and `opened` are undefined until the player says.
 * @typedef {{table: Melds, rack: string[], opened?: boolean, taken?: string | null, rules: Rules, goal: string}} Entered
 */
/**
 * `cursor` stands before the piece at its place. A `selected` piece is the one that the next piece replaces.
 * One meld may be empty, if the cursor is in it. It is entered whole, unless `isOneByOne`.
 * @typedef {Entered & {cursor: Spot, selected: Spot | null, isOneByOne: boolean}} State
 */

/** @template T @param {T[]} list @param {number} at @param {number} count @param {T[]} added */
const spliced = (list, at, count, ...added) => [...list.slice(0, at), ...added, ...list.slice(at + count)];

/** Drop the empty melds that the cursor is not in, and a card taken that is not in the hand. @param {State} state */
function tidied(state) {
  const kept = [...state.table.keys()].filter((row) => state.table[row].length || row === state.cursor.row);
  return {
    ...state,
    table: kept.map((row) => state.table[row]),
    cursor: { ...state.cursor, row: kept.indexOf(state.cursor.row) },
    taken: state.taken === null ? null : state.rack.find((code) => code === state.taken),
  };
}

/** @param {Melds} table */
const inNewMeld = (table) => ({ table: [...table, []], cursor: { row: table.length, at: 0 }, isOneByOne: false });

/** @param {string[]} rack */
const inRack = (rack) => ({ cursor: { row: RACK, at: rack.length } });

export class Model {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];

  /** @param {Entered} position */
  constructor(position) {
    const place = position.rack.length ? inRack(position.rack) : inNewMeld(position.table);
    /** It is never changed in place, so a row is the same array until it is edited. @type {State} */
    this.state = tidied({ ...position, selected: null, isOneByOne: false, ...place });
    /** `isInPlace` if the change was not made at the cursor, nor moved it. @type {(isInPlace: boolean) => void} */
    this.onChange = () => {};
  }

  /** @returns {Entered} */
  get position() {
    const { table, rack, opened, taken, rules, goal } = this.state;
    return { table: table.filter((meld) => meld.length), rack, opened, taken, rules, goal };
  }

  /** Where the next piece goes. */
  get spot() {
    return this.state.selected ?? this.state.cursor;
  }

  get selectedCode() {
    const { selected } = this.state;
    return selected && this.row(selected.row)[selected.at];
  }

  get awaitsWholeMeld() {
    return this.spot.row !== RACK && !this.row().length && !this.state.isOneByOne;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  row(row = this.spot.row) {
    return row === RACK ? this.state.rack : this.state.table[row];
  }

  /** A meld's number on the screen and in the server's messages. @param {number} row */
  numberOf(row) {
    return this.state.table.slice(0, row).filter((meld) => meld.length).length + 1;
  }

  /** @param {Partial<State>} changes */
  #move(changes, isInPlace = false) {
    this.state = tidied({ ...this.state, selected: null, ...changes });
    this.onChange(isInPlace);
  }

  /** @param {Partial<State>} changes */
  #edit(changes, isInPlace = false) {
    this.#past = [...this.#past.slice(1 - KEPT_EDITS), this.state];
    this.#future = [];
    this.#move(changes, isInPlace);
  }

  /** @param {Spot} spot @param {number} count @param {string[]} codes */
  #spliced({ row, at }, count, ...codes) {
    const changed = spliced(this.row(row), at, count, ...codes);
    return row === RACK ? { rack: changed } : { table: spliced(this.state.table, row, 1, changed) };
  }

  // Moving. None of this is in the history.

  /** @param {number} row */
  moveTo(row, at = this.row(row).length) {
    this.#move({ cursor: { row, at: Math.max(0, Math.min(at, this.row(row).length)) } });
  }

  /** Go one place to the left (-1) or to the right (1), or to that side of the selected piece. @param {number} way */
  step(way) {
    const { row, at } = this.spot;
    this.moveTo(row, at + (this.state.selected ? Math.max(0, way) : way));
  }

  /** Select a piece, or let go of it if it is selected. The cursor waits where it is. @param {Spot | null} spot */
  select(spot) {
    const { selected } = this.state;
    const isLetGo = !spot || (selected?.row === spot.row && selected.at === spot.at);
    this.#move({ selected: isLetGo ? null : spot }, isLetGo);
  }

  newMeld() {
    this.#move(inNewMeld(this.state.table));
  }

  oneByOne() {
    this.#move({ isOneByOne: true });
  }

  // Editing.

  /** Put pieces at the cursor, or in the place of the selected one. @param {string[]} codes */
  put(...codes) {
    const { cursor, selected } = this.state;
    const [spot, count] = [this.spot, selected ? 1 : 0];
    const isPushed = cursor.row === spot.row && cursor.at >= spot.at + count;
    const at = cursor.at + (isPushed ? codes.length - count : 0);
    // A new piece on the rack may be the next turn's draw.
    const draw = spot.row === RACK && { taken: undefined };
    this.#edit({ ...this.#spliced(spot, count, ...codes), ...draw, cursor: { ...cursor, at } }, Boolean(selected));
  }

  /** Fill the empty meld that the cursor is in, and begin another after it. @param {string[]} codes */
  putMeld(codes) {
    const { row } = this.state.cursor;
    const table = spliced(this.state.table, row, 0, codes);
    this.#edit({ table, cursor: { row: row + 1, at: 0 }, isOneByOne: false });
  }

  /** Erase the selected piece, or else the one before the cursor (-1) or after it (1). An emptied meld keeps its place. */
  erase(way = -1) {
    const { row, at } = this.spot;
    const spot = { row, at: this.state.selected || way > 0 ? at : at - 1 };
    if (this.row()[spot.at]) this.#edit({ ...this.#spliced(spot, 1), cursor: spot, isOneByOne: true });
  }

  /** Empty the present meld, so that another can be entered in its place. */
  removeMeld() {
    const start = { row: this.spot.row, at: 0 };
    if (start.row === RACK || !this.row().length) return;
    this.#edit({ ...this.#spliced(start, this.row().length), cursor: start, isOneByOne: false });
  }

  /** Cut the present meld in two, before the selected piece or at the cursor. */
  cut() {
    const [{ row, at }, codes] = [this.spot, this.row()];
    if (row === RACK || at === 0 || at === codes.length) return;
    this.#edit({ table: spliced(this.state.table, row, 1, codes.slice(0, at), codes.slice(at)), cursor: { row, at } });
  }

  /** Change what is not a piece. @param {Partial<Omit<Entered, "table" | "rack">>} fields */
  set(fields) {
    this.#edit(fields, true);
  }

  /** Change any of the position at once, and go to the end of the rack. @param {Partial<Entered>} fields */
  replace(fields) {
    this.#edit({ ...fields, ...inRack(fields.rack ?? this.state.rack) });
  }

  /** Put a table in the place of this one, and go to its end. @param {Melds} table */
  putTable(table) {
    this.#edit(inNewMeld(table));
  }

  clear() {
    this.#edit({ ...inNewMeld([]), rack: [], opened: undefined, taken: undefined });
  }

  /** @param {State[]} from @param {State[]} to */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.#move({ ...state, selected: null });
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }
}

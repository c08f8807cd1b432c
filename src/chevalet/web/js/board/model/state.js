/** All that the board knows, with no page behind it. Only this folder changes it. */

import { claim, codesOf, matchRows } from "../../games/identity.js";
import { Draft } from "./draft.js";
import { clustersOf, Rack } from "./rack.js";
import { fitsIn, meldsAmong } from "./reading.js";
import { bestMelds, inOrder } from "./sorting.js";

export const FACE_DOWN = "_";

export class BoardState {
  /** @param {Skin} skin */
  constructor(skin) {
    this.skin = skin;
    this.draft = new Draft(skin);
    this.rack = new Rack((ids) => this.#meldsAndTheRest(ids));
    /** @type {Query | null} */
    this.position = null;
    /** @type {import("../../games/melds.js").MeldReader | undefined} */
    this.reader = undefined;
    /** What is shown over the draft, which stays whole under it: a frame, another player's turn, or their moves. @type {Felt | null} */
    this.frame = null;
    /** @type {Felt | null} */
    this.watched = null;
    /** @type {import("./story.js").Story | null} */
    this.story = null;
    this.editable = false;
    this.frozen = false;
    this.refusal = "board.not_now";
    this.fanned = false;
    this.showFits = false;
    this.largePieces = false;
    this.keepSorted = false;
    /** The ways to sort the rack, the last that was used, and the slots as it left them. */
    this.sortNames = [...(skin.reader ? ["melds"] : []), ...Object.keys(skin.sorts)];
    this.sortName = this.sortNames[0];
    this.sorted = "";
    /** The width of a piece on the felt, if the player has chosen it. @type {number | null} */
    this.zoom = null;
    /** The picked pieces in order, and those being dragged. @type {number[]} */
    this.selection = [];
    /** @type {number[]} */
    this.dragged = [];
    /** What is new since the player last played, and what a hint points at. @type {Set<number>} */
    this.marked = new Set();
    /** @type {Set<number>} */
    this.hinted = new Set();
    /** @type {Map<number, Owner>} */
    this.owners = new Map();
  }

  /** @returns {Felt} */
  get shown() {
    return this.frame ?? this.story ?? this.watched ?? this.draft;
  }

  /** Whether somebody's hand is on the table, so that its melds must stay where they are. */
  get isInHand() {
    const { shown, draft } = this;
    return shown !== this.story && (shown !== draft || draft.rows !== draft.start);
  }

  get held() {
    return this.draft.notAmong(this.shown.rows);
  }

  get busy() {
    return this.frame !== null;
  }

  /** Whether the table may be changed now. The rack always may, unless frames are being played. */
  get mayEdit() {
    return this.editable && !this.frozen && !this.busy && !this.story;
  }

  /** Begin from a real position. @param {Query} position @param {BoardConfig} config */
  load(position, { fresh, news, owners = [] }) {
    const { draft } = this;
    if (fresh) {
      draft.load([], [], []);
      this.zoom = null;
    } else if (this.watched) {
      [draft.rows, draft.layout] = [this.watched.rows, this.watched.layout];
    }
    this.frame = this.watched = null;
    const before = new Set(draft.hand.map((piece) => piece.id));
    draft.load(position.table, position.rack, this.selection);
    this.position = position;
    this.reader = this.skin.reader?.(position.rules);
    this.rack.keepOnly(draft.hand.map((piece) => piece.id));
    // After a draw nothing is picked, or the tap that drew could also throw a card.
    const hasDrawn = draft.hand.some((piece) => !before.has(piece.id));
    this.selection = hasDrawn ? [] : this.selection.filter((id) => draft.owns(id));
    this.hinted.clear();
    this.owners = new Map(owners.map((owner, at) => [draft.rows[at].key, owner]));
    if (news) {
      const onTable = news.table ? matchRows(this.skin, news.table, draft.start, []).unused : [];
      const isNew = (/** @type {Piece} */ { id }) => !before.has(id) || (news.keepRackMarks && this.marked.has(id));
      this.marked = new Set([...onTable, ...(fresh ? [] : draft.hand.filter(isNew))].map((piece) => piece.id));
    }
    // The card from the discard pile is marked after a reload too, and on another device.
    const copies = draft.hand.filter((piece) => piece.code === position.taken).map((piece) => piece.id);
    if (copies.length && !copies.some((id) => this.marked.has(id))) this.marked.add(copies[0]);
  }

  /** Pack the melds afresh, or they would stay as far apart as they were at another size. */
  forgetSize() {
    this.shown.layout = { places: new Map(), size: Infinity, feltWidth: 0 };
  }

  /** @param {FaceDownMelds | null} melds */
  watch(melds) {
    const { rows, layout } = this.watched ?? this.draft;
    const codes = melds?.map((meld) => meld.map((code) => code ?? FACE_DOWN));
    this.watched = codes ? { rows: matchRows(this.skin, codes, rows, []).rows, layout } : null;
  }

  /** The id of the first piece of the table that is marked as new. */
  get firstNews() {
    return this.draft.rows.flatMap((row) => row.pieces).find(({ id }) => this.marked.has(id))?.id;
  }

  /** The card that the player has chosen to throw. */
  get chosen() {
    const { selection, draft } = this;
    if (draft.held.length === 1) return draft.held[0].code;
    return selection.length === 1 && !draft.rowOf(selection[0]) ? draft.piece(selection[0]).code : null;
  }

  /** Whether a row stands as it did when the turn began. @param {Row} row */
  isSettled(row) {
    const ids = (/** @type {Row} */ { pieces }) => pieces.map(({ id, code }) => id + code).join();
    return this.draft.start.some((it) => ids(it) === ids(row));
  }

  /** @param {number} id */
  canMove(id) {
    const { draft, skin } = this;
    const row = draft.rowOf(id);
    if (!row) return draft.owns(id);
    const isFixed = skin.fixedMelds && !draft.owns(id) && draft.start.some((it) => it.key === row.key);
    return this.mayEdit && (!isFixed || draft.piece(id).code === skin.joker);
  }

  /** A piece and those that follow it, in its meld or on the rack. @param {number} id */
  restOfRow(id) {
    const { draft, rack, skin } = this;
    const ids = draft.rowOf(id)?.pieces.map((piece) => piece.id);
    if (ids) return ids.slice(ids.indexOf(id)).filter((it) => this.canMove(it));
    const rest = [id];
    for (let slot = rack.slots.indexOf(id) + 1; slot % rack.columns; slot++) {
      const next = rack.slots[slot];
      if (!next || draft.rowOf(next) || !skin.follows(draft.piece(rest[rest.length - 1]).code, draft.piece(next).code))
        break;
      rest.push(next);
    }
    return rest;
  }

  /** The pieces of the rack that may go in a meld now. */
  get #usable() {
    const barsJokers = this.position?.opened === false && this.position.rules.opening_jokers === false;
    return this.held.filter(({ code }) => !barsJokers || code !== this.skin.joker);
  }

  /** The melds that stand together on the rack. */
  get rackMelds() {
    const { reader, rack } = this;
    if (!reader) return [];
    const held = new Map(this.#usable.map((piece) => [piece.id, piece]));
    const slots = rack.slots.map((id) => (id !== null && held.has(id) ? id : null));
    const clusters = clustersOf({ columns: rack.columns, slots });
    return clusters.flatMap((ids) =>
      meldsAmong(
        reader,
        ids.flatMap((id) => held.get(id) ?? []),
      ),
    );
  }

  get mayLayAll() {
    return this.mayEdit && !this.selection.length && !this.dragged.length && this.rackMelds.length > 0;
  }

  /** The keys of the rows where the dragged or picked pieces fit. */
  get fitting() {
    const { reader, draft, skin, position } = this;
    const pieces = (this.dragged.length ? this.dragged : this.selection).map((id) => draft.piece(id)).filter(Boolean);
    if (!reader || !position || !this.showFits || !this.mayEdit || !pieces.length) return [];
    const own = draft.rows.filter((row) => row.pieces.every(({ id }) => draft.owns(id)));
    const counted = own.filter(
      (row) => position.rules.opening_jokers !== false || !codesOf(row.pieces).includes(skin.joker),
    );
    const opening = counted.reduce((sum, row) => sum + reader.value(codesOf(row.pieces)), 0);
    const lacksRun = position.rules.pure_run && !own.some((row) => reader.isPureRun(codesOf(row.pieces)));
    const hasJustOpened = opening >= Math.max(1, Number(position.rules.opening)) && !lacksRun;
    const mayTouchTable = position.opened || (hasJustOpened && position.rules.opening_turn !== "locked");
    const rows = mayTouchTable ? draft.rows : own;
    /** @param {Row} row */
    const isLocked = (row) =>
      position.rules.jokers === "locked" && row.pieces.some(({ id, code }) => code === skin.joker && !draft.owns(id));
    return rows.filter((row) => fitsIn(reader, row, pieces, !skin.fixedMelds && !isLocked(row))).map((row) => row.key);
  }

  /** Point at pieces of the rack. @param {string[]} codes */
  hint(codes) {
    const pool = [...this.draft.hand];
    this.hinted = new Set(codes.map((code) => claim(this.skin, pool, code)?.id ?? 0));
  }

  /** Sort the rack: with its best melds first, or in one of the skin's orders. @param {string} name */
  sort(name) {
    const { draft, skin, reader, held, rack } = this;
    const melds = reader && name === "melds" ? bestMelds(reader, codesOf(this.#usable)) : null;
    const loose = [...held];
    const made = (melds ?? []).map((codes) => codes.flatMap((code) => claim(skin, loose, code) ?? []));
    const rest = inOrder(skin, reader, loose, melds ? "runs" : name);
    const laid = draft.hand.filter((piece) => !held.includes(piece));
    const clusters = [...made, ...(melds ? [rest.flat()] : rest), laid].filter((it) => it.length);
    rack.arrange(clusters.map((pieces) => pieces.map((piece) => piece.id)));
    this.sorted = `${rack.own.slots}`;
    if (name !== "shuffle") this.sortName = name;
  }

  /** A rack that is still as it was sorted is sorted the next way, and any other the first way. */
  get nextSort() {
    const names = this.sortNames.filter((it) => it !== "shuffle");
    return names[this.sorted === `${this.rack.own.slots}` ? (names.indexOf(this.sortName) + 1) % names.length : 0];
  }

  /** Cut pieces into the melds that they make, and single pieces. @param {number[]} ids */
  #meldsAndTheRest(ids) {
    const melds = this.reader
      ? meldsAmong(
          this.reader,
          ids.map((id) => this.draft.piece(id)),
        )
      : [];
    return ids.flatMap((id) => {
      const meld = melds.map((it) => it.pieces.map((piece) => piece.id)).find((it) => it.includes(id)) ?? [id];
      return meld[0] === id ? [meld] : [];
    });
  }
}

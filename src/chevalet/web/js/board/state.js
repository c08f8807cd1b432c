/** All that the board knows, with no page behind it. Only this folder changes it. */

import { claim, matchRows } from "../games/identity.js";
import { Draft } from "./draft.js";
import { Rack } from "./rack.js";

export class BoardState {
  /** @param {Skin} skin */
  constructor(skin) {
    this.skin = skin;
    this.draft = new Draft(skin);
    this.rack = new Rack();
    this.fanned = false;
    /** @type {Query | null} */
    this.position = null;
    /** Whether the table may be changed. The rack always may, unless frames are being played (`busy`). */
    this.editable = false;
    this.busy = false;
    this.refusal = "board.not_now";
    /** @type {number[]} */
    this.selection = [];
    /** What is new since the player last played, and what a hint points at. @type {Set<number>} */
    this.marked = new Set();
    /** @type {Set<number>} */
    this.hinted = new Set();
    /** How each row reads, by its key: now, and as the turn began. @type {Map<number, Mark>} */
    this.marks = new Map();
    /** @type {Map<number, Mark>} */
    this.startMarks = new Map();
    /** @type {string[]} */
    this.zoneNames = [];
    /** @type {Map<number, number>} */
    this.zones = new Map();
    /** Where each row stands, and the width that pieces on the felt have shrunk to. @type {Map<number, Place>} */
    this.places = new Map();
    this.size = Infinity;
  }

  /** Begin from a real position. @param {Query} position @param {BoardConfig} config */
  load(position, { faces = [], fresh, news, zones }) {
    const { draft } = this;
    if (fresh) draft.load([], [], []);
    if (fresh || !position.table.length) this.size = Infinity;
    const before = new Set(draft.hand.map((piece) => piece.id));
    draft.load(position.table, position.rack, this.selection);
    this.position = position;
    this.rack.keepOnly(draft.hand.map((piece) => piece.id));
    this.selection = this.selection.filter((id) => draft.owns(id));
    this.hinted.clear();
    this.startMarks = new Map(draft.rows.map((row, at) => [row.key, { fault: null, faces: faces[at] ?? [] }]));
    if (zones) {
      this.zoneNames = zones.names;
      this.zones = new Map(draft.rows.map((row, at) => [row.key, zones.ofMelds[at]]));
    }
    if (news) {
      const onTable = news.table ? matchRows(this.skin, news.table, draft.start, []).unused : [];
      const isNew = (/** @type {Piece} */ { id }) => !before.has(id) || (news.keepRackMarks && this.marked.has(id));
      this.marked = new Set([...onTable, ...(fresh ? [] : draft.hand.filter(isNew))].map((piece) => piece.id));
    }
  }

  /** The card that the player has chosen to throw. */
  get chosen() {
    const { selection, draft } = this;
    if (draft.held.length === 1) return draft.held[0].code;
    return selection.length === 1 && !draft.rowOf(selection[0]) ? draft.piece(selection[0]).code : null;
  }

  /** @param {number} key */
  zoneOf(key) {
    return this.zones.get(key) ?? Math.max(0, this.zoneNames.length - 1);
  }

  /** @param {number} id */
  canMove(id) {
    const row = this.draft.rowOf(id);
    if (!row && !this.draft.owns(id)) return false;
    const isFixed = this.skin.fixedMelds && !this.draft.owns(id) && this.draft.start.some((it) => it.key === row?.key);
    return !row || (this.editable && (!isFixed || this.draft.piece(id).code === this.skin.joker));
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

  /** Point at pieces of the rack. @param {string[]} codes */
  hint(codes) {
    const pool = [...this.draft.hand];
    this.hinted = new Set(codes.map((code) => claim(this.skin, pool, code)?.id ?? 0));
  }

  /** @param {(code: string) => [number, number]} order */
  sort(order) {
    const ranked = this.draft.hand.map(({ id, code }) => ({
      id,
      rank: this.draft.rowOf(id) ? [1000, 0] : order(code),
    }));
    ranked.sort((a, b) => a.rank[0] - b.rank[0] || a.rank[1] - b.rank[1]);
    const clusters = [...new Set(ranked.map((it) => it.rank[0]))];
    this.rack.arrange(clusters.map((cluster) => ranked.filter((it) => it.rank[0] === cluster).map((it) => it.id)));
  }
}

/** What a player can do on the board. The pointer, the keyboard and the toolbar all come here. */

import { arrange } from "../../games/arrange.js";
import { codesOf, newId } from "../../games/identity.js";
import { meldName } from "../../games/meld-names.js";
import { t } from "../../lib/i18n.js";
import { sound } from "../../lib/sound.js";
import { remember } from "../../lib/storage.js";
import { announce, toast } from "../../lib/widgets.js";

/**
 * @typedef {object} Effects
 * @property {(reveal?: number) => void} draw With the id of a piece to bring into view.
 * @property {(code: string) => void} discard
 * @property {() => void} submit
 * @property {() => boolean} skip Go to the end of the others' moves, and say whether any were being shown.
 */

export class Moves {
  /** @param {import("../model/state.js").BoardState} state @param {import("../layout/geometry.js").Geometry} geometry
   * @param {Effects} effects */
  constructor(state, geometry, effects) {
    this.state = state;
    this.geometry = geometry;
    this.effects = effects;
  }

  /** @param {number[]} ids */
  select(ids) {
    this.state.selection = ids;
    this.effects.draw();
  }

  /** @param {number} id */
  toggle(id) {
    const { selection } = this.state;
    if (!this.state.canMove(id)) return;
    sound("pick");
    this.select(selection.includes(id) ? selection.filter((it) => it !== id) : [...selection, id]);
  }

  /** A tap chooses a piece, or says where the chosen ones go. @param {number | null} id @param {Point} point */
  tap(id, point) {
    const { draft, selection } = this.state;
    const row = id === null ? undefined : draft.rowOf(id);
    const isOnRack = id !== null && !row && draft.owns(id);
    const inOwnRow = row && selection.every((it) => draft.rowOf(it) === row);
    if (id !== null && (isOnRack || inOwnRow || selection.includes(id))) this.toggle(id);
    else this.drop(selection, this.targetFor(selection, point));
  }

  /** What lies under a point, if these pieces may go there. @param {number[]} ids @param {Point} point */
  targetFor(ids, point) {
    const target = this.geometry.targetAt(point);
    return target?.kind === "discard" && (ids.length > 1 || this.state.draft.rowOf(ids[0])) ? null : target;
  }

  /** Say why, if the table may not be changed now. */
  #mayEdit() {
    const { editable, refusal } = this.state;
    if (editable) this.effects.skip();
    else toast(t(refusal));
    return this.state.mayEdit;
  }

  /** @param {number[]} moved @param {Target | null} target */
  async drop(moved, target) {
    const { state } = this;
    const { draft, skin } = state;
    const ids = moved.filter((id) => state.canMove(id));
    state.selection = [];
    if (!ids.length || !target || state.busy) return this.effects.draw();
    if (target.kind === "rack") return this.#toRack(ids, target.slot);
    if (!this.#mayEdit()) return this.effects.draw();
    if (target.kind === "discard") {
      this.select(ids);
      return this.effects.discard(draft.piece(ids[0]).code);
    }
    const { revision } = draft;
    const pieces = [];
    for (const { id, code } of ids.map((it) => draft.piece(it))) {
      const leavesAlone = ids.length === 1 && (target.kind !== "row" || target.key !== draft.rowOf(id)?.key);
      const needsFace = (leavesAlone ? skin.loose(code) : code) === skin.joker;
      const face = needsFace && skin.askFace ? await this.#askFace() : code;
      if (!face || !state.mayEdit || revision !== draft.revision) return;
      pieces.push({ id, code: face });
    }
    this.lay(pieces, target);
  }

  #askFace() {
    this.effects.draw();
    return this.state.skin.askFace?.() ?? null;
  }

  /** Drop the picked pieces on the free spot; or, with none picked, every meld that stands together on the rack. */
  useFreeSpot() {
    const { selection, rackMelds } = this.state;
    return selection.length ? this.drop(selection, { kind: "felt" }) : this.layMelds(rackMelds.map((it) => it.pieces));
  }

  /** Lay melds of the rack, as one move. @param {Piece[][]} melds */
  layMelds(melds) {
    const { draft } = this.state;
    if (!melds.length || !this.#mayEdit()) return;
    const rows = melds.map((pieces) => ({ key: newId(), pieces }));
    draft.become([...draft.rows, ...rows]);
    rows.forEach(({ key }) => this.#arrange(key, []));
    this.#placed(melds.map((pieces) => pieces[0].id));
  }

  /** @param {Piece[]} pieces @param {Target} target @returns {number} The key of their row. */
  lay(pieces, target) {
    const { draft } = this.state;
    const sources = [...new Set(pieces.flatMap(({ id }) => draft.rowOf(id) ?? []))];
    // A whole meld that is moved to tidy the felt is still the same meld.
    const isWhole =
      sources.length === 1 && pieces.every(({ id }) => draft.rowOf(id)) && sources[0].pieces.length === pieces.length;
    const key = target.kind === "row" ? target.key : isWhole ? sources[0].key : newId();
    const joker = target.kind === "row" ? this.#jokerReplacedBy(pieces, target.over) : null;
    draft.put(pieces, key, joker ? joker.index : target.kind === "row" ? target.index : 0);
    if (target.kind === "felt" && target.place) draft.place(key, target.place);
    if (joker) this.#free(key, joker.index + 1);
    else this.#arrange(key, sources.some((row) => row.key === key) ? [] : pieces);
    sources.filter((row) => row.key !== key).forEach((row) => this.#arrange(row.key, []));
    this.#placed([pieces[0].id]);
    return key;
  }

  /** In a word, a letter that is dropped right on the joker that stands for it takes its place.
   * @param {Piece[]} pieces @param {number} [over] */
  #jokerReplacedBy(pieces, over) {
    const { draft, skin } = this.state;
    const row = over === undefined ? undefined : draft.rowOf(over);
    if (!row || pieces.length > 1 || draft.rowOf(pieces[0].id) === row) return null;
    const index = row.pieces.findIndex(({ id }) => id === over);
    return skin.typed?.(pieces[0].code)?.joker === row.pieces[index].code ? { index } : null;
  }

  /** Set the piece at `index` of a row beside it. @param {number} key @param {number} index */
  #free(key, index) {
    const { draft } = this.state;
    const codes = codesOf(draft.rows.find((row) => row.key === key)?.pieces ?? []);
    draft.rearrange(key, [codes.filter((_, at) => at !== index), [codes[index]]]);
  }

  /** Put a row in order, split it or free its joker, in the same frame as the drop.
   * @param {number} key @param {Piece[]} added */
  #arrange(key, added) {
    const { draft, reader, skin } = this.state;
    const row = draft.rows.find((it) => it.key === key);
    if (!row || !reader) return;
    const first = draft.start.find((it) => it.key === key)?.pieces ?? [];
    const isNew = !row.pieces.some(({ id, code }) => code === skin.joker && first.some((it) => it.id === id));
    draft.rearrange(key, arrange(reader, codesOf(row.pieces), codesOf(added), !skin.fixedMelds, isNew));
  }

  /** @param {number[]} ids A piece of each row that was added to. */
  #placed(ids) {
    const { draft, skin, reader } = this.state;
    for (const id of ids) {
      announce(t("board.placed", { meld: meldName(skin, reader, codesOf(draft.rowOf(id)?.pieces ?? [])) }));
    }
    this.#changed(ids.at(-1));
  }

  /** @param {number[]} ids @param {number} [slot] */
  #toRack(ids, slot) {
    const { draft, rack } = this.state;
    const own = ids.filter((id) => draft.owns(id));
    const laid = own.filter((id) => draft.rowOf(id));
    if (slot !== undefined && own.length) rack.move(own, slot);
    if (own.length < ids.length) this.#sendBack(ids.find((id) => !own.includes(id)) ?? 0);
    const sources = new Set(laid.flatMap((id) => draft.rowOf(id)?.key ?? []));
    if (laid.length) draft.takeBack(laid);
    sources.forEach((key) => this.#arrange(key, []));
    this.#changed();
  }

  /** A table piece stays on the table, but a joker that stands for a letter can be given another. @param {number} id */
  async #sendBack(id) {
    const { draft, skin } = this.state;
    const [row, { code }] = [draft.rowOf(id), draft.piece(id)];
    if (!row || !skin.askFace || skin.loose(code) !== skin.joker) return toast(t("board.stays"));
    const face = await skin.askFace();
    const index = row.pieces.findIndex((piece) => piece.id === id);
    const isStillThere = draft.rowOf(id)?.key === row.key;
    if (face && isStillThere && this.state.mayEdit)
      this.lay([{ id, code: face }], { kind: "row", key: row.key, index });
  }

  /** @param {number} [reveal] */
  #changed(reveal) {
    sound("place");
    this.state.selection = [];
    this.effects.draw(reveal);
  }

  undo() {
    if (!this.state.mayEdit) return;
    this.state.draft.undo();
    this.#changed();
  }

  reset() {
    if (!this.state.mayEdit) return;
    this.state.draft.reset();
    this.#changed();
  }

  /** @param {string} name */
  sort(name) {
    const { state } = this;
    state.sort(name);
    remember(`order.${state.skin.name}`, state.sortName);
    sound("place");
    announce(t(`sort.${name}`));
    this.effects.draw();
  }

  /** A tap on the heap ends the turn, so one that may have been meant for the felt does not count. */
  mayUseHeap() {
    const { draft, selection, editable } = this.state;
    if (editable && draft.changed) toast(t("board.undo_first"));
    else if (selection.length) this.select([]);
    else return true;
    return false;
  }

  toggleFan() {
    this.state.fanned = !this.state.fanned;
    remember("fan", this.state.fanned);
    this.effects.draw();
  }

  /** Make the felt's pieces larger or smaller. At the floor, the felt chooses their size again. @param {number} factor */
  zoom(factor) {
    const { state, geometry } = this;
    const size = Math.min(Math.round(geometry.size * factor), state.skin.widest + 14);
    state.zoom = size > geometry.floor ? size : null;
    state.forgetSize();
    this.effects.draw();
  }
}

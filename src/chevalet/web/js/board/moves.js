/** What a player can do on the board. The pointer, the keyboard and the toolbar all come here. */

import { newId } from "../games/identity.js";
import { t } from "../lib/i18n.js";
import { remember } from "../lib/storage.js";
import { announce, toast } from "../lib/widgets.js";

/**
 * @typedef {object} Effects
 * @property {() => void} draw
 * @property {(touched?: number[], added?: Piece[]) => void} judge
 * @property {(code: string) => void} discard
 * @property {() => void} submit
 */

export class Moves {
  /** @param {import("./state.js").BoardState} state @param {import("./geometry.js").Geometry} geometry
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
    if (this.state.canMove(id))
      this.select(selection.includes(id) ? selection.filter((it) => it !== id) : [...selection, id]);
  }

  /** A tap chooses a piece, or says where the chosen ones go. @param {number | null} id @param {Point} point */
  tap(id, point) {
    const row = id === null ? undefined : this.state.draft.rowOf(id);
    const inOwnRow = row && this.state.selection.every((it) => this.state.draft.rowOf(it) === row);
    if (id !== null && (!row || inOwnRow || this.state.selection.includes(id))) this.toggle(id);
    else this.drop(this.state.selection, this.geometry.targetAt(point));
  }

  /** What lies under a point, if these pieces may go there. @param {number[]} ids @param {Point} point */
  targetFor(ids, point) {
    const target = this.geometry.targetAt(point);
    return target?.kind === "discard" && (ids.length > 1 || this.state.draft.rowOf(ids[0])) ? null : target;
  }

  /** @param {number[]} moved @param {Target | null} target */
  async drop(moved, target) {
    const ids = moved.filter((id) => this.state.canMove(id));
    this.state.selection = [];
    if (!ids.length || !target) return this.effects.draw();
    if (target.kind === "rack") return this.#toRack(ids, target.slot);
    this.effects.draw();
    if (!this.state.editable) return toast(t(this.state.refusal));
    if (target.kind === "discard") {
      this.select(ids);
      return this.effects.discard(this.state.draft.piece(ids[0]).code);
    }
    const pieces = [];
    for (const { id, code } of ids.map((it) => this.state.draft.piece(it))) {
      const leavesAlone = ids.length === 1 && (target.kind !== "row" || target.key !== this.state.draft.rowOf(id)?.key);
      const needsFace = (leavesAlone ? this.state.skin.loose(code) : code) === this.state.skin.joker;
      const face = needsFace && this.state.skin.askFace ? await this.state.skin.askFace() : code;
      if (!face || !this.state.editable || !this.state.canMove(id)) return;
      pieces.push({ id, code: face });
    }
    this.lay(pieces, target);
  }

  /** @param {Piece[]} pieces @param {Target} target @returns {number} The key of their row. */
  lay(pieces, target) {
    const key = target.kind === "row" ? target.key : newId();
    if (target.kind === "felt" && target.place) this.state.places.set(key, target.place);
    const sources = pieces.flatMap(({ id }) => this.state.draft.rowOf(id)?.key ?? []);
    this.state.draft.put(pieces, key, target.kind === "row" ? target.index : 0);
    const meld = this.state.draft.rowOf(pieces[0].id)?.pieces.map((piece) => this.state.skin.label(piece.code));
    announce(t("board.placed", { meld: meld?.join(", ") }));
    this.#changed([key, ...sources], sources.includes(key) ? [] : pieces);
    return key;
  }

  /** @param {number[]} ids @param {number} [slot] */
  #toRack(ids, slot) {
    const own = ids.filter((id) => this.state.draft.owns(id));
    const laid = own.filter((id) => this.state.draft.rowOf(id));
    if (slot !== undefined && own.length) this.state.rack.move(own, slot);
    if (own.length < ids.length) this.#sendBack(ids.find((id) => !own.includes(id)) ?? 0);
    if (!laid.length) return this.effects.draw();
    const sources = laid.flatMap((id) => this.state.draft.rowOf(id)?.key ?? []);
    this.state.draft.takeBack(laid);
    this.#changed(sources);
  }

  /** A table piece stays on the table, but a joker that stands for a letter can be given another. @param {number} id */
  async #sendBack(id) {
    const [row, { code }] = [this.state.draft.rowOf(id), this.state.draft.piece(id)];
    if (!row || !this.state.skin.askFace || this.state.skin.loose(code) !== this.state.skin.joker)
      return toast(t("board.stays"));
    const face = await this.state.skin.askFace();
    const index = row.pieces.findIndex((piece) => piece.id === id);
    if (face && this.state.editable) this.lay([{ id, code: face }], { kind: "row", key: row.key, index });
  }

  /** @param {number[]} [touched] @param {Piece[]} [added] */
  #changed(touched, added) {
    this.state.selection = [];
    this.effects.judge(touched, added);
    this.effects.draw();
  }

  undo() {
    this.state.draft.undo();
    this.#changed();
  }

  reset() {
    this.state.draft.reset();
    this.#changed();
  }

  /** @param {(code: string) => [number, number]} order */
  sort(order) {
    this.state.sort(order);
    this.effects.draw();
  }

  toggleFan() {
    this.state.fanned = !this.state.fanned;
    remember("fan", this.state.fanned);
    this.effects.draw();
  }
}

/** Who sits at the table, in the order of play: names that are typed, and members of a circle. */

import { h, refill } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { icon } from "../../../lib/icons.js";
import { button, dialog, toast } from "../../../lib/widgets.js";
import { LongList } from "../../../parts/club/long-list.js";
import { byName, named } from "../../../parts/club/rankings.js";
import { faceOf } from "../../../parts/people/avatar.js";
import { request } from "../../../transport/api.js";
import { oneOf } from "../one-of.js";

export const LONGEST_NAME = 40;
const FEWEST = 2;

/** @typedef {{name: string, player?: string | null}} Sitter */

/** @param {string} circle @returns {Promise<Circle["members"]>} */
export const membersOf = async (circle) => (await request("GET", `/api/circles/${circle}`)).members.sort(byName);

export class PlayersField {
  #rows = h("ol", "sitters");
  #buttons = h("div", "actions");
  #most = Infinity;
  circleField = h("div", { role: "radiogroup", "aria-label": t("pad.circle"), hidden: true });
  element = h("div", "stack", this.#rows, this.#buttons);
  onChange = () => {};

  /** @param {Sitter[]} sitters @param {string | null} circle */
  constructor(sitters, circle) {
    this.sitters = sitters.map((it) => ({ ...it }));
    this.circle = circle;
    while (this.sitters.length < FEWEST) this.sitters.push({ name: "" });
  }

  /** A place that is left empty has its number for a name. @returns {Sitter[]} */
  get players() {
    return this.sitters.map(({ name, player }, at) => ({
      name: name.trim() || t("seat.unnamed", { number: at + 1 }),
      player: player ?? null,
    }));
  }

  /** @param {number} most */
  setMost(most) {
    this.#most = most;
    this.#draw();
  }

  /** @param {Me["circles"]} circles Those of this device's player. */
  offerCircles(circles) {
    if (!circles.some((it) => it.id === this.circle)) this.#useCircle(null);
    if (!circles.length) return;
    const options = [{ id: null, name: t("pad.no_circle") }, ...circles];
    const choice = oneOf("circle", options, this.circle, (it) => this.#useCircle(it));
    refill(this.circleField, h("h3", "", t("pad.circle")), choice);
    this.circleField.hidden = false;
  }

  /** @param {string | null} circle */
  #useCircle(circle) {
    if (circle === this.circle) return;
    this.circle = circle;
    this.sitters = this.sitters.map(({ name }) => ({ name }));
    this.#draw();
  }

  /** @param {Sitter} sitter @param {number} at */
  #row(sitter, at) {
    const label = t("seat.unnamed", { number: at + 1 });
    const typing = { maxlength: LONGEST_NAME, autocomplete: "off", autocapitalize: "words", enterkeyhint: "next" };
    const naming = { placeholder: label, "aria-label": label, "data-focus": `player-${at}` };
    const input = h("input", { ...typing, ...naming, value: sitter.name });
    input.oninput = () => (sitter.name = input.value);
    input.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      if (!this.#focus(at + 1)) input.blur();
    };
    /** @param {string} name @param {string} title @param {boolean} disabled @param {() => unknown} change */
    const tool = (name, title, disabled, change) => {
      const act = () => {
        change();
        this.#draw();
      };
      return button(icon(name), act, { class: "tool", "aria-label": title, title, disabled });
    };
    const { sitters } = this;
    const [earlier, remove] = [t("pad.earlier", { name: label }), t("pad.remove_player", { name: label })];
    return h(
      "li",
      "",
      sitter.player ? named(sitter.name, t("pad.member")) : input,
      tool("up", earlier, at === 0, () => sitters.splice(at - 1, 2, sitter, sitters[at - 1])),
      tool("close", remove, false, () => this.#remove(at)),
    );
  }

  /** @param {number} at */
  #remove(at) {
    this.sitters.splice(at, 1);
    if (this.sitters.length < FEWEST) this.sitters.push({ name: "" });
  }

  /** @param {number} at */
  #focus(at) {
    const input = this.#rows.children[at]?.querySelector("input");
    input?.focus();
    return Boolean(input);
  }

  #draw() {
    const add = () => {
      this.sitters.push({ name: "" });
      this.#draw();
      this.#focus(this.sitters.length - 1);
    };
    const { circle, sitters } = this;
    refill(
      this.#rows,
      sitters.map((it, at) => this.#row(it, at)),
    );
    refill(
      this.#buttons,
      circle && button([icon("circle"), t("pad.pick_members")], () => this.#pick(circle)),
      sitters.length < this.#most && button([icon("plus"), t("pad.add_player")], add),
    );
    this.onChange();
  }

  /** A member takes the place that has their name, or else the first free one. Return whether there was one.
   * @param {{id: string, name: string}} member */
  #seat({ id, name }) {
    /** @param {string} typed */
    const placeOf = (typed) => this.sitters.findIndex((it) => !it.player && it.name.trim() === typed);
    const at = [placeOf(name), placeOf("")].find((it) => it >= 0) ?? this.sitters.length;
    if (at < this.#most) this.sitters[at] = { name, player: id };
    return at < this.#most;
  }

  /** @param {string} circle */
  async #pick(circle) {
    const members = await membersOf(circle);
    /** @param {Circle["members"][number]} member */
    const line = (member) => {
      const seatOf = () => this.sitters.findIndex((it) => it.player === member.id);
      const box = h("input", { type: "checkbox", checked: seatOf() >= 0 });
      box.onchange = () => {
        if (!box.checked) this.#remove(seatOf());
        else if (!this.#seat(member)) toast(t("pad.too_many_players", { count: this.#most }));
        box.checked = seatOf() >= 0;
        this.#draw();
      };
      return h("li", "", h("label", "choice", box, faceOf(member.face), named(member.name)));
    };
    const list = new LongList({ name: "", line, text: (it) => it.name });
    list.show(members);
    const done = button(t("pad.done"), () => picker.close(), { class: "button primary wide" });
    const picker = dialog(t("pad.pick_members"), list.element, h("div", "pinned", done));
  }
}

/** Saying which member of a circle each player of a sheet is. */

import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { button, dialog, field } from "../../lib/widgets.js";
import { named } from "../../parts/club/rankings.js";
import { oneOf } from "./one-of.js";
import { LONGEST_NAME, membersOf } from "./setup/players-field.js";
import { enqueue } from "./storage/outbox.js";
import { namesOf } from "./words.js";

/** @typedef {import("./storage/pending.js").Shown} Shown */
/** @typedef {(edit: Record<string, unknown>) => Promise<void>} Send */

/** Who is tied to each seat. If nobody is yet, the members who have the players' names.
 * @param {(string | null)[]} tied @param {string[]} names @param {{id: string, name: string}[]} members */
function firstChoices(tied, names, members) {
  const chosen = [...tied];
  if (tied.some(Boolean)) return chosen;
  names.forEach((name, seat) => {
    const isSame = (/** @type {string} */ it) => !it.localeCompare(name, undefined, { sensitivity: "base" });
    chosen[seat] = members.find((it) => isSame(it.name) && !chosen.includes(it.id))?.id ?? null;
  });
  return chosen;
}

/** @param {Shown} sheet @param {string} circle @param {Send} send */
export async function askMembers(sheet, circle, send) {
  const { players } = sheet;
  const names = namesOf({ players: players.map((it) => ({ name: it.guest_name ?? it.name })) });
  const tied = players.map((it) => it.player);
  const present = await membersOf(circle);
  const departed = players.flatMap(({ player: id, name }) =>
    id && name && !present.some((it) => it.id === id) ? { id, name } : [],
  );
  const members = [...present, ...departed];
  const chosen = firstChoices(tied, names, members);
  const list = h("ul", "lines who-is-who");

  /** A member's name leaves with them, so a seat that never had another is given one. @param {number} seat */
  const needsName = (seat) => !chosen[seat] && players[seat].member && !players[seat].guest_name;
  const inputs = players.map(({ name, player }, seat) => {
    const placeholder = t("seat.unnamed", { number: seat + 1 });
    return h("input", { value: player ? "" : name, placeholder, maxlength: LONGEST_NAME, autocomplete: "off" });
  });

  /** A member has one place, so choosing them here makes a guest of any other. @param {number} seat */
  function pick(seat) {
    const choice = oneOf("member", [{ id: null, name: t("pad.guest") }, ...members], chosen[seat], (id) => {
      if (id && chosen.includes(id)) chosen[chosen.indexOf(id)] = null;
      chosen[seat] = id;
      picker.close();
      showChosen();
    });
    const picker = dialog(t("pad.who_is"), h("h3", "", named(names[seat])), choice);
  }

  function showChosen() {
    const lines = names.map((name, seat) => {
      const member = members.find((it) => it.id === chosen[seat]);
      const face = [named(name, member ? t("pad.is_member", { name: member.name }) : t("pad.guest")), icon("next")];
      const open = button(face, () => pick(seat), { class: "choice", "data-focus": `member-${seat}` });
      return h("li", "", open, needsName(seat) && field(t("pad.guest_name"), inputs[seat]));
    });
    refill(list, lines);
  }

  async function save() {
    await send({ type: "members", circle, players: chosen });
    inputs.forEach(({ value, placeholder }, seat) => {
      if (needsName(seat)) enqueue(sheet.id, { type: "rename", seat, name: value.trim() || placeholder });
    });
    box.close();
  }
  showChosen();
  const pinned = h("div", "pinned", button(t("pad.save"), save, { class: "button primary wide" }));
  const box = dialog(t("pad.who_is_who"), h("p", "", t("pad.who_is_who_help")), list, pinned);
}

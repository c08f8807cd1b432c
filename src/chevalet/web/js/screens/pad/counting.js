/** Counting a finished sheet in a circle's season or a tournament. It needs the server's answer, so nothing is queued. */

import { h, refill } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { button, confirmed, dialog } from "../../lib/widgets.js";
import { panel } from "../../parts/club/live-page.js";
import { named } from "../../parts/club/rankings.js";
import { oneOf } from "./one-of.js";
import { membersOf } from "./setup/players-field.js";
import { ask, newId } from "./storage/outbox.js";
import { namesOf } from "./words.js";

/** @typedef {import("./storage/pending.js").Shown} Shown */
/** @typedef {import("./storage/following.js").Following} Following */
/** @typedef {(edit: Record<string, unknown>) => Promise<void>} Send */

/** Ask which member of a circle each name is. @param {Shown} sheet @param {string} circle @param {Send} send */
async function askMembers(sheet, circle, send) {
  const members = await membersOf(circle);
  const names = namesOf(sheet);
  /** @type {(string | null)[]} */
  const chosen = sheet.players.map(({ player }) => (members.some((it) => it.id === player) ? player : null));
  names.forEach((name, seat) => {
    const isSame = (/** @type {string} */ it) => !it.localeCompare(name, undefined, { sensitivity: "base" });
    chosen[seat] ??= members.find((it) => isSame(it.name) && !chosen.includes(it.id))?.id ?? null;
  });
  const list = h("ul", "lines");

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
      return h("li", "", open);
    });
    refill(list, lines);
  }

  const save = async () => {
    await send({ type: "members", circle, players: chosen });
    box.close();
  };
  showChosen();
  const pinned = h("div", "pinned", button(t("pad.save"), save, { class: "button primary wide" }));
  const box = dialog(t("pad.who_is_who"), h("p", "", t("pad.who_is_who_help")), list, pinned);
}

/** @param {Following} following @returns {Send} */
const senderFor = (following) => async (edit) =>
  following.take(await ask("POST", following.id, "/edits", { id: newId(), ...edit }));

/** @param {Send} send @param {string} type @param {string} label @param {string} help */
const confirming = (send, type, label, help) => async () =>
  (await confirmed(label, help, t("pad.confirm"))) && send({ type });

/** The button that counts a sheet, if it can be counted now.
 * @param {Following} following @param {Record<string, string>} attributes */
export function countButton(following, attributes) {
  const { may, tournament, waiting, unscored } = following.shown;
  if (!may.count || waiting || unscored) return null;
  const label = t(tournament ? "pad.count_tournament" : "pad.count_season");
  const help = t(tournament ? "pad.count_tournament_help" : "pad.count_season_help");
  return button(label, confirming(senderFor(following), "count", label, help), attributes);
}

/** @param {Shown} sheet @param {Me["circles"]} circles @param {Send} send */
function draw(sheet, circles, send) {
  const { finished, counted, may, tournament, waiting, unscored } = sheet;
  const own = circles.find((it) => it.id === sheet.circle);
  const [href, place] = tournament
    ? [`/tournament/${tournament}`, t("pad.to_tournament")]
    : [`/c/${sheet.circle}`, t("pad.to_circle")];
  const link = own && h("a", { href, class: "button", "data-focus": "club" }, place);
  if (counted) {
    const text = tournament ? t("pad.counted_tournament") : t("pad.counted_season", { season: counted.season });
    const withdraw = confirming(send, "withdraw", t("pad.withdraw"), t("pad.withdraw_help"));
    return [h("p", { role: "status" }, text), link, may.withdraw && button(t("pad.withdraw"), withdraw)];
  }
  if (!finished || (!may.write && !may.count)) return null;
  const offered = own ? [own] : circles;
  if (!offered.length && !may.count) return null;
  if (waiting || unscored) return h("p", "", t("pad.count_later"));
  const ties = offered.map(({ id, name }) =>
    button(own ? t("pad.who_is_who") : t("pad.tie", { name }), () => askMembers(sheet, id, send)),
  );
  return [h("p", "", t(own && !may.count ? "pad.may_not_count" : "pad.not_counted")), may.write && !tournament && ties];
}

/** @param {Following} following @param {() => Me["circles"]} circles @returns {Panel<Shown>} */
export function countingPanel(following, circles) {
  return panel(
    "pad-counting",
    (/** @type {Shown} */ sheet) => ({ sheet, mine: circles() }),
    ({ sheet, mine }) => draw(sheet, mine, senderFor(following)),
  );
}

/** Counting a finished sheet in a circle's season or a tournament. It needs the server's answer, so nothing is queued. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, confirmed } from "../../lib/widgets.js";
import { panel } from "../../parts/club/live-page.js";
import { ask, newId } from "./storage/outbox.js";
import { askMembers } from "./who-is-who.js";

/** @typedef {import("./storage/pending.js").Shown} Shown */
/** @typedef {import("./storage/following.js").Following} Following */
/** @typedef {import("./who-is-who.js").Send} Send */

/** What a keeper is told, by the reason with which the server would refuse. @type {Record<string, string>} */
const OBSTACLES = {
  sheet_empty: "pad.why_empty",
  table_closed: "pad.why_closed",
  too_few_members: "pad.why_too_few",
  not_organiser: "pad.why_overruled",
  may_not_count: "pad.why_not_yours",
  may_not_withdraw: "pad.why_locked",
};

/** @param {string | null} reason */
const explained = (reason) => reason && reason in OBSTACLES && h("p", "", t(OBSTACLES[reason]));

/** After a refusal, what is offered is out of date. @param {Following} following @returns {Send} */
const senderFor = (following) => async (edit) => {
  try {
    following.take(await ask("POST", following.id, "/edits", { id: newId(), ...edit }));
  } catch (error) {
    following.refresh();
    throw error;
  }
};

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
  const { finished, counted, may, why_not: whyNot, tournament, waiting, unscored } = sheet;
  const own = circles.find((it) => it.id === sheet.circle);
  const [href, place] = tournament
    ? [`/tournament/${tournament}`, t("pad.to_tournament")]
    : [`/c/${sheet.circle}`, t("pad.to_circle")];
  const link = own && h("a", { href, class: "button", "data-focus": "club" }, place);
  if (counted) {
    const text = tournament ? t("pad.counted_tournament") : t("pad.counted_season", { season: counted.season });
    const withdraw = confirming(send, "withdraw", t("pad.withdraw"), t("pad.withdraw_help"));
    const undo = may.withdraw ? button(t("pad.withdraw"), withdraw) : explained(whyNot.withdraw);
    return [h("p", { role: "status" }, text), link, undo];
  }
  const offered = circles.filter((it) => (may.tie ? it === own : may.move && it !== own));
  if (!finished || !may.write || !(sheet.circle || offered.length)) return null;
  if (waiting || unscored) return h("p", "", t("pad.count_later"));
  const ties = offered.map(({ id, name }) =>
    button(may.tie ? t("pad.who_is_who") : t("pad.tie", { name }), () => askMembers(sheet, id, send)),
  );
  return [h("p", "", t("pad.not_counted")), sheet.circle && explained(whyNot.count), ties];
}

/** @param {Following} following @param {() => Me["circles"]} circles @returns {Panel<Shown>} */
export function countingPanel(following, circles) {
  return panel(
    "pad-counting",
    (/** @type {Shown} */ sheet) => ({ sheet, mine: circles() }),
    ({ sheet, mine }) => draw(sheet, mine, senderFor(following)),
  );
}

/** A challenge as either of its two players sees it: who asks whom, for what game, and the buttons that answer. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { go } from "../lib/router.js";
import { request } from "../transport/api.js";
import { briefName } from "./people/names.js";
import { workingButton } from "./working-button.js";

/** @typedef {Pick<MyTable, "id" | "game" | "seat" | "slow" | "challenged" | "declined_by"> &
 * {seats: import("./people/names.js").Named[]}} Challenge */

/** Whether a match is a challenge that waits for this player's answer, or brings them a refusal.
 * @param {Challenge} table */
export const callsOnMe = ({ seat, challenged, declined_by: decliner }) => challenged === seat || Boolean(decliner);

/** @param {Challenge} table */
export function headline({ seats, seat, challenged, declined_by: decliner }) {
  if (decliner) return t("challenge.declined", { name: briefName([{ name: decliner, kind: "human" }], 0) });
  if (challenged === seat) return t("challenge.received", { name: briefName(seats, 0) });
  return t("challenge.sent", { name: briefName(seats, 1) });
}

/** @param {Pick<Challenge, "game" | "slow">} table */
export const terms = ({ game, slow }) => `${t(slow ? "challenge.slow" : "challenge.live")} · ${t(`game.${game}`)}`;

/** @param {Challenge} table
 * @param {{accepted(): unknown, dropped(): unknown, refused?(): unknown}} then @param {string} [token] */
export function answers({ id, seat, challenged, declined_by: decliner }, then, token) {
  /** @param {string} label @param {"accepted" | "dropped"} outcome */
  const answer = (label, outcome) => {
    const isYes = outcome === "accepted";
    const send = async () => {
      // To be sent a plain view would start this player's timer before the table is on their screen.
      const [method, path] = isYes ? ["POST", "challenge/accept?detail=1"] : ["DELETE", "challenge"];
      await request(method, `/api/tables/${id}/${path}`, undefined, token).catch((error) => {
        then.refused?.();
        throw error;
      });
      await then[outcome]();
    };
    const attributes = { class: isYes ? "button primary" : "button", "data-focus": `${outcome}-${id}` };
    return workingButton(label, t("load.working"), send, attributes);
  };
  if (challenged !== seat) return [answer(t(decliner ? "challenge.noted" : "challenge.withdraw"), "dropped")];
  return [answer(t("challenge.decline"), "dropped"), answer(t("challenge.accept"), "accepted")];
}

/** For a page that lists them. @param {Challenge} table @param {() => unknown} changed @param {AbortSignal} signal */
export function challengeCard(table, changed, signal) {
  const href = `/t/${table.id}`;
  const accepted = () => signal.aborted || go(href);
  const see = !callsOnMe(table) && h("a", { href, class: "button", "data-focus": table.id }, t("challenge.see"));
  return h(
    "section",
    "panel challenge",
    h("h2", "", headline(table)),
    h("p", "", terms(table)),
    h("div", "actions", answers(table, { accepted, dropped: changed, refused: changed }), see),
  );
}

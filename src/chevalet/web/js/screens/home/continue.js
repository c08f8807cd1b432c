/** The way back into the last match against bots. */

import { when } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { botFace } from "../../parts/people/avatar.js";
import { botsOf } from "./solo-results.js";

/** @param {MyTable} table */
export function continueLink(table) {
  const about = [t(`game.${table.game}`), table.created_at && when(table.created_at)].filter(Boolean).join(" · ");
  return h(
    "a",
    { class: "button primary large continue", href: `/t/${table.id}` },
    botFace(botsOf(table)[0]),
    h("span", "holder", h("b", "", t("solo.continue")), h("span", "", about)),
    icon("next"),
  );
}

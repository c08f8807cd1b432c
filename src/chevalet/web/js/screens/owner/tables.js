/** The tables that have not ended, and ending one that was abandoned. */

import { when } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, confirmed, toast } from "../../lib/widgets.js";
import { LongList } from "../../parts/club/long-list.js";
import { askAsOwner } from "./asking.js";

/** @typedef {Wire["UnfinishedTable"]} Table */

/** @param {Table} table @param {Child} [action] */
function line({ name, game, status, people, active_at: at }, action) {
  const title = h("h3", "", name && [h("bdi", "", name), " · "], game ? t(`game.${game}`) : t("owner.guests"));
  const head = h("header", "", title, status && h("span", "badge", t(`home.state_${status}`)));
  const since = h("small", "", t("owner.active_at", { when: when(at) }));
  return h("li", "", head, h("small", "", people.join(", ")), since, action);
}

/** @param {string} name @param {(table: Table) => HTMLElement} line */
const listOf = (name, line) =>
  new LongList({ name: `boxes ${name}`, line, text: (it) => [it.name, ...it.people].join(" "), first: 3 });

/** @param {() => Promise<void>} changed @returns {Panel<Wire["Overview"]>} */
export function tablesPanel(changed) {
  /** @param {Table} table */
  async function end({ handle, status, people }) {
    const help = t(status === "waiting" ? "owner.end_lobby_help" : "owner.end_help");
    const text = people.length ? `${people.join(", ")}. ${help}` : help;
    if (!(await confirmed(t("owner.end"), text, t("owner.end_yes")))) return;
    await askAsOwner("POST", `/tables/${handle}/end`).finally(changed);
    toast(t("owner.ended"));
  }
  const active = listOf("active-tables", (it) => line(it));
  const idle = listOf("idle-tables", (it) =>
    line(
      it,
      button(t("owner.end"), () => end(it), { "data-focus": `end-${it.handle}` }),
    ),
  );
  const [title, idleTitle] = [h("h2", ""), h("h3", "", t("owner.idle"))];
  return {
    element: h("section", "panel", title, active.element, idleTitle, idle.element),
    show({ tables }) {
      title.textContent = t("owner.tables", { count: tables.count });
      idleTitle.hidden = !tables.idle.length;
      active.show(tables.active);
      idle.show(tables.idle);
    },
  };
}

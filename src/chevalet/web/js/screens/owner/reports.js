/** The messages that players have reported. */

import { when } from "../../lib/dates.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button, confirmed } from "../../lib/widgets.js";
import { askAsOwner } from "./asking.js";

/** @param {AbortSignal} signal @param {(playerId: string) => unknown} actOn Offers to rename or bar a player.
 * @param {() => Promise<void>} changed */
export function reportsPanel(signal, actOn, changed) {
  const content = h("div", "stack", h("p", { role: "status" }, t("load.waiting")));

  /** @param {string} id */
  async function dismiss(id) {
    if (!(await confirmed(t("reports.dismiss_title"), t("reports.dismiss_help"), t("reports.dismiss"), signal))) return;
    await askAsOwner("DELETE", `/reports/${id}`);
    await Promise.all([refresh(), changed()]);
  }

  /** @param {Wire["Report"]} report */
  function entry({ id, text, author: { name, player }, said_at, reporter, at }) {
    const by = reporter.name ? t("reports.by", { name: reporter.name }) : t("reports.by_nobody");
    return h(
      "li",
      "stack",
      h("small", "", h("bdi", "", name), ` · ${when(said_at)}`),
      h("bdi", "", text),
      h("small", "", `${by} · ${when(at)}`),
      !player && h("small", "", t("reports.no_player")),
      h(
        "div",
        "actions",
        player && button(t("reports.act"), () => actOn(player)),
        button(t("reports.dismiss"), () => dismiss(id)),
      ),
    );
  }

  async function refresh() {
    try {
      /** @type {Wire["Reports"]} */
      const { reports } = await askAsOwner("GET", "/reports", undefined, { signal });
      fill(content, reports.length ? h("ul", "people stack", reports.map(entry)) : h("p", "", t("reports.none")));
    } catch (error) {
      const problem = h("p", { class: "problem", role: "alert" }, /** @type {Error} */ (error).message);
      fill(content, problem, button(t("load.retry"), refresh));
    }
  }

  refresh();
  return h("section", "panel reports", h("h2", "", t("reports.title")), content);
}

/** The version, the database and its last backup. */

import { when } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { panel } from "../../parts/club/live-page.js";

/** @param {string} label @param {Child} value */
const fact = (label, value) => [h("dt", "", label), h("dd", "", value)];

/** @param {Wire["Overview"]} overview */
function draw({ version, database, bytes, backup }) {
  const size = (bytes / 1e6).toLocaleString(language, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });
  const made = backup?.at ? when(backup.at) : t(backup ? "owner.no_backup_yet" : "owner.no_backups");
  const failure = backup?.failure;
  return [
    h("h2", "", t("owner.state")),
    failure && h("p", { class: "problem", role: "alert" }, h("b", "", t("owner.backup_failed")), " ", failure.cause),
    h(
      "dl",
      "owner-facts",
      fact(t("owner.version"), version),
      fact(t("owner.database"), `${database === "sqlite" ? "SQLite" : "PostgreSQL"}, ${size}`),
      fact(t("owner.backup"), made),
    ),
    backup && h("p", "", h("small", "", t("owner.backups_in"), " ", h("code", "", backup.folder))),
  ];
}

/** @returns {Panel<Wire["Overview"]>} */
export const statePanel = () => panel("owner-state", (it) => it, draw);

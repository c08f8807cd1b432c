/** Pausing a match. */

import { t } from "../../lib/i18n.js";
import { briefName } from "../../parts/people/names.js";

/** @param {import("../../transport/connection.js").Connection} connection @param {boolean} paused */
export const setPaused = (connection, paused) => connection.send("PUT", "/pause", { paused });

/** What the status line says while nobody may play. @param {View} view */
export function pauseNews({ notices, seats, you, setup }) {
  const seat = notices.findLast((it) => it.kind === "paused")?.seat;
  if (seat === undefined || seat === you || setup.together) return t("pause.by_you");
  return t("pause.by", { name: briefName(seats, seat) });
}

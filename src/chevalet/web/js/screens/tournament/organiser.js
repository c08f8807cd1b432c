/** The organiser's tools, and the standings to take away. */

import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { Refusal } from "../../lib/refusal.js";
import { button, confirmed, download } from "../../lib/widgets.js";
import { panel } from "../../parts/club/live-page.js";
import { tournamentName } from "../../parts/club/rankings.js";
import { workingButton } from "../../parts/working-button.js";
import { request } from "../../transport/api.js";
import { showAttendance } from "./attendance.js";

// Seating two hundred players and dealing at their tables is real work.
const PATIENCE = 60_000;

/** @param {string} path @param {() => Promise<void>} changed @param {AbortSignal} signal
 * @returns {Panel<Tournament>} */
export function organiserPanel(path, changed, signal) {
  /** @type {(() => void) | null} */
  let drawAttendance = null;
  /** @type {Tournament} */
  let latest;

  /** @param {number} stage */
  async function start(stage) {
    const help = t("tournament.start_help", { count: latest.standings.filter((it) => it.present).length });
    if (!(await confirmed(t("tournament.start_title", { stage }), help, t("tournament.start_yes")))) return;
    await request("POST", `${path}/stages`, { stage }, undefined, { patience: PATIENCE }).finally(changed);
  }

  /** @param {number} stage */
  function startButton(stage) {
    const attributes = { class: "button primary large", "data-focus": "start" };
    return workingButton(t("tournament.start", { stage }), t("load.working"), () => start(stage), attributes);
  }

  async function attend() {
    drawAttendance = await showAttendance(path, () => latest, changed, signal);
  }

  /** @type {Panel<Tournament>} */
  const tools = panel(
    "organiser",
    ({ organiser, status, stage, tables }) => {
      const playing = tables.filter((it) => it.status === "playing").length;
      return organiser && status !== "finished" ? { stage, playing } : null;
    },
    (state) =>
      state && [
        h("h2", "", t("circle.organise")),
        state.playing ? h("p", "", t("tournament.playing", { count: state.playing })) : startButton(state.stage + 1),
        button(t("tournament.attendance"), attend, { "data-focus": "attendance" }),
      ],
  );
  return {
    element: tools.element,
    show(tournament) {
      latest = tournament;
      tools.show(tournament);
      drawAttendance?.();
    },
  };
}

/** A plain link would not carry the header that makes the cookie count.
 * @param {string} path @param {string} name */
async function saveSpreadsheet(path, name) {
  const headers = { "X-Chevalet": "1", "Accept-Language": language };
  const response = await fetch(`${path}/standings.csv`, { headers }).catch(() => null);
  const file = response?.ok && (await response.blob().catch(() => null));
  if (!file) throw new Refusal("offline", t("app.offline"));
  download(`${name}.csv`, file);
}

/** @param {string} path @param {() => Promise<void>} changed @returns {Panel<Tournament>} */
export function takeAwayPanel(path, changed) {
  async function finish() {
    if (!(await confirmed(t("tournament.finish_title"), t("tournament.finish_help"), t("tournament.finish")))) return;
    await request("POST", `${path}/end`).finally(changed);
  }

  return panel(
    "take-away",
    (it) => ({
      id: it.id,
      name: tournamentName(it),
      mayFinish: it.organiser && ["waiting", "stage_over"].includes(it.status),
    }),
    ({ id, name, mayFinish }) => [
      h("a", { href: `/tournament/${id}/board`, class: "button", "data-focus": "board" }, t("tournament.board")),
      workingButton(t("tournament.csv"), t("load.working"), () => saveSpreadsheet(path, name), { "data-focus": "csv" }),
      mayFinish && button(t("tournament.finish"), finish, { "data-focus": "finish" }),
    ],
  );
}

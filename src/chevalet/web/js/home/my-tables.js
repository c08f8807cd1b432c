/** The tables at which this browser has a seat. */

import { request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keepSeat, seats } from "../lib/storage.js";
import { iconButton } from "../lib/widgets.js";
import { holdTaps } from "../parts/hold-taps.js";
import { confirmLeaving, leaveMatch } from "../parts/leave-match.js";
import { seatName } from "../parts/names.js";
import { workingButton } from "../parts/working-button.js";

const TABLES_SHOWN = 20;
const ORDER = ["your_turn", "round_over", "playing", "waiting", "finished"];

/** @param {PlainView} view */
const stateOf = (view) => (view.status === "playing" && view.turn === view.you ? "your_turn" : view.status);

/** Return the views that the server gives, and the reason if it fails to give one that it should. */
async function lookAtTables() {
  let problem = "";
  const looks = Object.entries(seats())
    .slice(-TABLES_SHOWN)
    .reverse()
    .map(([id, token]) =>
      // To ask for a plain view would tell the server that the player has seen the deal, and start their timer.
      request("GET", `/api/tables/${id}?detail=1`, undefined, token).catch((error) => {
        if (["wrong_token", "no_such_table"].includes(error.reason)) keepSeat(id, null);
        else problem = error.message;
        return [];
      }),
    );
  /** @type {PlainView[]} */
  const views = (await Promise.all(looks)).flat();
  return { views: views.sort((a, b) => ORDER.indexOf(stateOf(a)) - ORDER.indexOf(stateOf(b))), problem };
}

/** @param {PlainView} view @param {AbortSignal} signal @param {() => void} forgotten */
function tableLine(view, signal, forgotten) {
  const others = view.seats.flatMap((_, at) => (at === view.you ? [] : seatName(view.seats, at))).join(", ");
  const badge = h("span", `badge ${stateOf(view)}`, t(`home.state_${stateOf(view)}`));
  const link = h("a", { href: `/t/${view.id}` }, h("b", "", t(`game.${view.game}`)), badge, h("small", "", others));
  const forget = async () => {
    if (view.status !== "finished") {
      if (!(await confirmLeaving(view, signal))) return;
      line.setAttribute("aria-busy", "true");
      await leaveMatch(view).finally(() => line.removeAttribute("aria-busy"));
    }
    keepSeat(view.id, null);
    line.remove();
    forgotten();
  };
  const line = h("li", "", link, iconButton("close", t("home.forget"), forget));
  return line;
}

/** @param {HTMLElement} panel @param {HTMLElement} below What moves when the panel grows or shrinks.
 * @param {AbortSignal} signal */
export async function listTables(panel, below, signal) {
  const { views, problem } = await lookAtTables();
  const moved = () => {
    const wasHidden = panel.hidden;
    panel.hidden = !list.children.length && !problem;
    if (!wasHidden || !panel.hidden) [panel, below].forEach((it) => holdTaps(it));
  };
  const list = h(
    "ul",
    "my-tables",
    views.map((view) => tableLine(view, signal, moved)),
  );
  const failure = problem && [
    h("p", { class: "problem", role: "alert" }, `${t("home.tables_failed")} ${problem}`),
    workingButton(t("load.retry"), t("load.waiting"), () => listTables(panel, below, signal)),
  ];
  fill(panel, h("h2", "", t("home.my_tables")), list, failure || null);
  moved();
}

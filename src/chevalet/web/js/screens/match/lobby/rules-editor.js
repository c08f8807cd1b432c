/** The host's dialog that changes the rules before the deal. */

import { h } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { dialog } from "../../../lib/widgets.js";
import { SetupForm } from "../../../parts/setup/setup-form.js";
import { workingButton } from "../../../parts/working-button.js";
import { games } from "../../../transport/api.js";

/** @param {import("../../../transport/connection.js").Connection} connection @param {AbortSignal} signal */
export async function editRules(connection, signal) {
  const known = await games();
  if (signal.aborted) return;
  const { setup, seats } = connection.view;
  const playable = Object.keys(known).filter((game) => known[game].seats.includes(seats.length));
  const form = new SetupForm(known, setup, seats.length, playable);
  const save = async () => {
    if (!form.check()) return;
    await connection.send("PUT", "/setup", form.setup);
    if (!connection.view.circle) form.remember();
    box.close();
  };
  const apply = workingButton(t("app.save"), t("load.working"), save, { class: "button primary" });
  const box = dialog(t("lobby.change"), form.element, h("div", "actions pinned", apply));
  signal.addEventListener("abort", () => box.close());
}

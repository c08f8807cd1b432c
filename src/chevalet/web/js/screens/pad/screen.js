/** The score pad, for a game with real pieces: the sheets that there are, and a new one. */

import { here } from "../../lib/address.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { page } from "../../lib/widgets.js";
import { savedSetup } from "../../parts/setup/saved-setup.js";
import { request } from "../../transport/api.js";
import { me } from "../../transport/player.js";
import { mySheets } from "./my-sheets.js";
import { knownGames, lastChoices, setupForm } from "./setup/setup.js";
import { entriesOf, send } from "./storage/outbox.js";

export { sheetScreen } from "./sheet.js";

/** The last choices. For a circle other than the last, its own game and rules, and nobody yet.
 * @param {Record<string, GameInfo>} known @param {string | null} circle */
async function choicesFor(known, circle) {
  const last = lastChoices(known);
  if (!circle || circle === last.circle) return last;
  /** @type {Circle | null} */
  const found = await request("GET", `/api/circles/${encodeURIComponent(circle)}`).catch(() => null);
  if (!found) return last;
  const { game, rules } = found.setup ? savedSetup(known, found.setup) : last;
  return { ...last, game, rules, circle, players: [] };
}

/** @type {ScreenFunction} */
export async function padScreen(root, signal) {
  send();
  const [known, query] = [await knownGames(), here().searchParams];
  const refused = entriesOf().find((it) => it.sheet === query.get("mend") && it.refused && it.edit.type === "create");
  const form = setupForm(known, refused?.edit.setup ?? (await choicesFor(known, query.get("circle"))), refused?.sheet);
  const sheets = mySheets(form.element, signal);
  const why = refused && h("p", { class: "panel problem", role: "alert" }, refused.refused?.message);
  fill(root, page(t("pad.title"), why || sheets.element, form.element)).firstElementChild?.classList.add("pad-start");
  // With no answer, the circle and members of the last sheet stay chosen.
  await me().then(
    (player) => form.players.offerCircles(player?.circles ?? []),
    () => {},
  );
  await sheets.fetch();
}

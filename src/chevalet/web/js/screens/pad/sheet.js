/** A sheet's page, for its keeper and for those who follow it. */

import { isOnDevice } from "../../lib/address.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { go, showFailure } from "../../lib/router.js";
import { backLink, button, iconButton } from "../../lib/widgets.js";
import { redrawer, steadily } from "../../parts/club/live-page.js";
import { lastKnownPlayer, me } from "../../transport/player.js";
import { againButton, movingOn, nextOf } from "./again.js";
import { countButton, countingPanel } from "./counting.js";
import { showLink, showMenu } from "./menu.js";
import { refusedPanel } from "./refused.js";
import { begunPanel } from "./round/begun.js";
import { begunRounds, draftsOf, newDraft, numberOf, takesAnotherRound } from "./round/draft.js";
import { RoundEditor } from "./round/editor.js";
import { roundsPanel } from "./rounds.js";
import { standingsPanel } from "./standings.js";
import { Following } from "./storage/following.js";
import { enqueue, entriesOf } from "./storage/outbox.js";
import { forget, secure } from "./storage/shelf.js";
import { turnTimer } from "./timer/timer.js";
import { titleOf } from "./words.js";

/** @typedef {import("./storage/pending.js").Shown} Shown */

/** The buttons that stay under the thumb. @param {Following} following @param {() => void} scoreRound */
function mainButtons(following, scoreRound) {
  const sheet = following.shown;
  const { id, may, finished, reached, unscored, lines } = sheet;
  const main = { class: "button primary large", "data-focus": "main" };
  if (finished || nextOf(sheet)) {
    const count = countButton(following, { ...main, "data-focus": "count" });
    return [againButton(following, count ? {} : { ...main, "data-focus": "again" }), count];
  }
  if (!may.write) return null;
  const [{ next }, takesMore] = [begunRounds(sheet), takesAnotherRound(sheet)];
  if (next) return button(t("pad.resume_round", { number: numberOf(sheet, next) }), scoreRound, main);
  if (takesMore && (!reached || unscored))
    return button([icon("plus"), t("pad.score_round", { number: lines.length + 1 })], scoreRound, main);
  const finish = button(t("pad.finish"), () => enqueue(id, { type: "finish" }), { ...main, "data-focus": "finish" });
  return [takesMore && button(t("pad.one_more"), scoreRound), finish];
}

/** @param {Following} following @param {Shown} sheet @param {ReturnType<typeof secure>} unsaved */
function statusOf({ id, gone, isReachable }, { waiting, may, why_not: whyNot }, unsaved) {
  const leave = () => {
    forget(id);
    return go("/pad", true);
  };
  if (gone) return [h("span", "", gone), button(t("pad.forget"), leave)];
  if (unsaved.entries) return h("b", { class: "waiting", role: "alert" }, t("pad.unsaved_entries"));
  // The server knows a keeper who is signed in without the secret.
  if (unsaved.key && !lastKnownPlayer()) return h("b", "", t("pad.unsaved_key"));
  if (waiting) return h("span", "waiting", t(isOnDevice ? "pad.adding" : "pad.waiting", { count: waiting }));
  if (whyNot.write === "sheet_full") return h("span", "", t("pad.worn"));
  if (!isReachable && !isOnDevice) return h("span", "", t(may.write ? "pad.offline" : "app.reconnecting"));
  return null;
}

/** @type {ScreenFunction} */
export async function sheetScreen(root, signal, id) {
  const following = new Following(id, signal);
  try {
    await following.start();
  } catch (error) {
    const { status, message } = /** @type {import("../../lib/refusal.js").Refusal} */ (error);
    if (status !== 404 || entriesOf(id).some((it) => it.edit.type === "create")) throw error;
    forget(id);
    return showFailure(root, message);
  }
  if (signal.aborted) return;
  /** @type {Me["circles"]} */
  let circles = [];
  const timer = turnTimer(id, signal);

  /** @param {import("./round/draft.js").Draft} draft */
  function edit(draft) {
    const editor = new RoundEditor(
      following.shown,
      draft,
      () => draft.kind === "new" && !draft.before && timer.reset(),
    );
    editor.box.addEventListener("close", show);
  }
  function scoreRound() {
    timer.hold();
    edit(begunRounds(following.shown).next ?? newDraft(following.shown));
  }

  const [refused, begun, arrival] = [refusedPanel(edit), begunPanel(edit, show), movingOn(following)];
  const counting = countingPanel(following, () => circles);
  const [standings, rounds] = [standingsPanel(), roundsPanel(edit)];
  const [title, remark] = [h("bdi", ""), h("small", "")];
  const [status, bar] = [h("div", { class: "pad-status", role: "status" }), h("div", "actions")];
  const [redrawStatus, redrawBar] = [redrawer(status), redrawer(bar)];
  const { tournament } = following.shown;
  const head = h(
    "header",
    "page-head",
    backLink(tournament && following.shown.may.write ? `/tournament/${tournament}` : "/pad"),
    h("h1", "", title, remark),
    !isOnDevice && button(t("app.share"), () => showLink(id), { class: "tool worded" }),
    iconButton("menu", t("pad.menu"), () => showMenu(following.shown, edit)),
  );

  function show() {
    if (signal.aborted) return;
    const sheet = following.shown;
    title.textContent = titleOf(sheet);
    remark.textContent = sheet.may.write || following.gone ? "" : t("pad.following");
    [refused, begun, timer, standings, counting, rounds].forEach((it) => it.show(sheet));
    const unsaved = secure(id);
    redrawStatus([following.gone, following.isReachable, sheet.waiting, sheet.may, unsaved], () =>
      statusOf(following, sheet, unsaved),
    );
    redrawBar([sheet, begunRounds(sheet).next?.round, nextOf(sheet)], () => mainButtons(following, scoreRound));
    arrival.show(sheet);
  }

  const first = h("div", "pad-column", refused.element, begun.element, arrival.element, timer.element);
  const second = h("div", "pad-column", standings.element, counting.element, rounds.element);
  fill(root, h("div", "page pad", head, h("div", "pad-columns", first, second), h("div", "pad-bar", status, bar)));
  following.onChange = () => steadily(root, show);
  show();
  const interrupted = draftsOf(id).find((it) => it.isOpen);
  if (interrupted && following.shown.may.correct) edit(interrupted);
  circles = (await me().catch(() => null))?.circles ?? [];
  following.onChange();
}

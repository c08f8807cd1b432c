/** A sheet's page, for its keeper and for those who follow it. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { go, showFailure } from "../../lib/router.js";
import { backLink, button, iconButton } from "../../lib/widgets.js";
import { redrawer, steadily } from "../../parts/club/live-page.js";
import { me } from "../../transport/player.js";
import { countButton, countingPanel } from "./counting.js";
import { showLink, showMenu } from "./menu.js";
import { refusedPanel } from "./refused.js";
import { begunRound, draftOf, newDraft, storedDraft } from "./round/draft.js";
import { RoundEditor } from "./round/editor.js";
import { roundsPanel } from "./rounds.js";
import { knownGames, startSheet } from "./setup/setup.js";
import { standingsPanel } from "./standings.js";
import { Following } from "./storage/following.js";
import { enqueue } from "./storage/outbox.js";
import { forget } from "./storage/shelf.js";
import { turnTimer } from "./timer/timer.js";
import { namesOf, titleOf } from "./words.js";

/** @typedef {import("./storage/pending.js").Shown} Shown */

/** @param {Shown} sheet */
async function playAgain(sheet) {
  const { game, rules, rounds_planned: rounds, target, turn_seconds, circle } = sheet;
  const players = namesOf(sheet).map((name, seat) => ({ name, player: sheet.players[seat].player }));
  await startSheet(await knownGames(), { game, rules, rounds, target, turn_seconds, circle, players });
}

/** The buttons that stay under the thumb. @param {Following} following @param {() => void} scoreRound */
function mainButtons(following, scoreRound) {
  const sheet = following.shown;
  const { id, may, finished, reached, unscored, lines, tournament } = sheet;
  const main = { class: "button primary large", "data-focus": "main" };
  if (!may.write) return null;
  if (finished) {
    const count = countButton(following, { ...main, "data-focus": "count" });
    return [!tournament && button(t("pad.again"), () => playAgain(sheet), count ? {} : main), count];
  }
  const begun = begunRound(sheet);
  if (begun) return button(t("pad.resume_round", { number: begun.number }), scoreRound, main);
  if (!reached || unscored)
    return button([icon("plus"), t("pad.score_round", { number: lines.length + 1 })], scoreRound, main);
  const finish = button(t("pad.finish"), () => enqueue(id, { type: "finish" }), { ...main, "data-focus": "finish" });
  return [!tournament && button(t("pad.one_more"), scoreRound), finish];
}

/** @param {Following} following @param {Shown} sheet */
function statusOf({ id, gone, isReachable }, { waiting, may }) {
  const leave = () => {
    forget(id);
    return go("/pad", true);
  };
  if (gone) return [h("span", "", gone), button(t("pad.forget"), leave)];
  if (waiting) return h("span", "waiting", t("pad.waiting", { count: waiting }));
  if (!isReachable) return h("span", "", t(may.write ? "pad.offline" : "app.reconnecting"));
  return null;
}

/** @type {ScreenFunction} */
export async function sheetScreen(root, signal, id) {
  const following = new Following(id, signal);
  try {
    await following.start();
  } catch (error) {
    const { status, message } = /** @type {import("../../lib/refusal.js").Refusal} */ (error);
    if (status !== 404) throw error;
    forget(id);
    return showFailure(root, message);
  }
  if (signal.aborted) return;
  /** @type {Me["circles"]} */
  let circles = [];
  const timer = turnTimer(id, signal);

  /** @param {import("./round/draft.js").Draft} draft */
  function edit(draft) {
    const editor = new RoundEditor(following.shown, draft, () => draft.kind === "new" && timer.reset());
    editor.box.addEventListener("close", show);
  }
  function scoreRound() {
    timer.hold();
    edit(begunRound(following.shown) ?? newDraft(following.shown));
  }

  const [refused, standings] = [refusedPanel(edit), standingsPanel()];
  const counting = countingPanel(following, () => circles);
  const rounds = roundsPanel((line) => edit(draftOf(following.shown, line)));
  const [title, remark] = [h("bdi", ""), h("small", "")];
  const [status, bar] = [h("div", { class: "pad-status", role: "status" }), h("div", "actions")];
  const [redrawStatus, redrawBar] = [redrawer(status), redrawer(bar)];
  const { tournament } = following.shown;
  const head = h(
    "header",
    "page-head",
    backLink(tournament && following.shown.may.write ? `/tournament/${tournament}` : "/pad"),
    h("h1", "", title, remark),
    button(t("app.share"), () => showLink(id), { class: "tool worded" }),
    iconButton("menu", t("pad.menu"), () => showMenu(following.shown)),
  );

  function show() {
    const sheet = following.shown;
    title.textContent = titleOf(sheet);
    remark.textContent = sheet.may.write || following.gone ? "" : t("pad.following");
    [refused, timer, standings, counting, rounds].forEach((it) => it.show(sheet));
    redrawStatus([following.gone, following.isReachable, sheet.waiting], () => statusOf(following, sheet));
    redrawBar([sheet, begunRound(sheet)?.number], () => mainButtons(following, scoreRound));
  }

  const first = h("div", "pad-column", refused.element, timer.element);
  const second = h("div", "pad-column", standings.element, counting.element, rounds.element);
  fill(root, h("div", "page pad", head, h("div", "pad-columns", first, second), h("div", "pad-bar", status, bar)));
  following.onChange = () => steadily(root, show);
  show();
  const interrupted = [storedDraft(id, "correction"), storedDraft(id, "new")].find((it) => it?.isOpen);
  if (interrupted && following.shown.may.write) edit(interrupted);
  circles = (await me().catch(() => null))?.circles ?? [];
  following.onChange();
}

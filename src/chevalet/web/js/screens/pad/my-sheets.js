/** The sheets of this browser, and those that the server knows to be its player's. */

import { isOnDevice } from "../../lib/address.js";
import { when } from "../../lib/dates.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { LongList } from "../../parts/club/long-list.js";
import { holdTaps } from "../../parts/hold-taps.js";
import { request } from "../../transport/api.js";
import { lastKnownPlayer } from "../../transport/player.js";
import { entriesOf, outbox } from "./storage/outbox.js";
import { ownSheets } from "./storage/shelf.js";
import { titleOf } from "./words.js";

const FIRST_SHOWN = 2;

/** @param {Wire["SheetSummary"]} summary */
function stateOf({ id, finished, counted }) {
  const entries = entriesOf(id);
  if (entries.some((it) => it.refused)) return t("pad.to_correct");
  if (entries.length) return t(isOnDevice ? "pad.not_added" : "pad.not_sent");
  if (counted) return t("pad.counted_badge");
  return t(finished ? "home.state_finished" : "home.state_playing");
}

/** @param {Wire["SheetSummary"] & {state: string}} summary */
function line(summary) {
  const { id, players, played, state, updated_at: at } = summary;
  const head = h("header", "", h("h3", "", h("bdi", "", titleOf(summary))), h("span", "badge", state));
  const names = players.map((it) => it ?? t("people.gone")).join(", ");
  const about = h("small", "", `${when(at)} · ${t("pad.rounds_played", { count: played })} · ${names}`);
  return h("li", "", h("a", { href: `/pad/${id}`, "data-focus": id }, head, about));
}

/** @param {HTMLElement} below What the list pushes down when it grows. @param {AbortSignal} signal */
export function mySheets(below, signal) {
  const list = new LongList({ name: "boxes", line, first: FIRST_SHOWN });
  const element = h("section", "panel my-sheets", h("h2", "", t("pad.my_sheets")), list.element);
  /** @type {Wire["SheetSummary"][]} */
  let ofPlayer = [];

  function show() {
    const all = new Map([...ownSheets().map((it) => it.summary), ...ofPlayer].map((it) => [it.id, it]));
    const sheets = [...all.values()].sort((a, b) => b.updated_at - a.updated_at);
    list.show(sheets.map((it) => ({ ...it, state: stateOf(it) })));
    element.hidden = !sheets.length;
  }

  /** @param {{sheets: Wire["SheetSummary"][]}} answer */
  function add({ sheets }) {
    const height = element.offsetHeight;
    ofPlayer = sheets;
    show();
    if (element.offsetHeight !== height) holdTaps(below);
  }

  show();
  outbox.addEventListener("change", show, { signal });
  return { element, fetch: () => lastKnownPlayer() && request("GET", "/api/me/sheets").then(add, () => {}) };
}

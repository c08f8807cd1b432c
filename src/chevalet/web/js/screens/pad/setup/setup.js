/** The form that starts a sheet. A sheet starts on this device, and does not wait for the server. */

import { SKINS } from "../../../games/index.js";
import { fill, h, pause } from "../../../lib/dom.js";
import { t } from "../../../lib/i18n.js";
import { go } from "../../../lib/router.js";
import { field, select } from "../../../lib/widgets.js";
import { HouseRules } from "../../../parts/setup/house-rules.js";
import { lastSetup } from "../../../parts/setup/saved-setup.js";
import { games } from "../../../transport/api.js";
import { newKey } from "../../../transport/once.js";
import { discard, enqueue, entriesOf, newId } from "../storage/outbox.js";
import { blankSheet } from "../storage/pending.js";
import { get, keep, keyOf, put } from "../storage/shelf.js";
import { goalFields, timerField } from "./goal-fields.js";
import { PlayersField } from "./players-field.js";

const USUAL_SECONDS = 60;
export const PATIENCE_MILLISECONDS = 1000;

/** @typedef {{game: string, rules: Rules, turn_seconds: number | null, circle: string | null}} Choices */
/** @typedef {Choices & import("./goal-fields.js").Goal & {players: import("./players-field.js").Sitter[]}} SheetSetup */

/** The games as the server describes them, or as it last did if it is slow or out of reach.
 * @returns {Promise<Record<string, GameInfo>>} */
export async function knownGames() {
  const asked = games().then((it) => put("games", it));
  if (get("games")) await Promise.race([asked.catch(() => {}), pause(PATIENCE_MILLISECONDS)]);
  else await asked;
  return get("games");
}

/** @param {Record<string, GameInfo>} known @returns {SheetSetup} */
export function lastChoices(known) {
  const game = Object.keys(known)[0];
  const usual = { rounds: null, target: null, turn_seconds: USUAL_SECONDS, circle: null, players: [] };
  return get("last") ?? { ...usual, game, rules: lastSetup(known, game).rules };
}

/** @param {Record<string, GameInfo>} known @param {SheetSetup} setup
 * @param {{id?: string, follows?: string}} which The `id` of a sheet that was refused, or the sheet that it `follows`,
 * whose secret it shares so that the server knows them for one keeper's. */
export function startSheet(known, setup, { id = newId(), follows }) {
  const { presets, by_seats: bySeats } = known[setup.game];
  const forSeats = bySeats.find((it) => it.seats === setup.players.length)?.rules;
  const rules = { ...Object.values(presets)[0], ...forSeats, ...setup.rules };
  const refused = entriesOf(id).find((it) => it.edit.type === "create");
  put(`key.${id}`, keyOf(follows ?? id) ?? newKey());
  put(`own.${id}`, { summary: {}, follows, ...get(`own.${id}`) });
  keep(blankSheet(id, setup, rules, SKINS[setup.game].scoresRacks(rules)));
  if (refused) discard(id, refused.edit.id);
  enqueue(id, { type: "create", setup });
  return go(`/pad/${id}`);
}

/** @param {Record<string, GameInfo>} known @param {SheetSetup} first @param {string} [id] Of a sheet that was refused. */
export function setupForm(known, first, id) {
  const players = new PlayersField(first.players, first.circle);
  const [goal, timer] = [goalFields(first), timerField(first.turn_seconds)];
  const [presetField, rulesFields] = [h("div", ""), h("div", "")];
  const problem = h("p", { class: "problem", role: "alert" });
  /** @type {HouseRules} */
  let rules;

  /** @param {string} game @param {Rules} chosen */
  function useGame(game, chosen = get(`rules_${game}`) ?? lastSetup(known, game).rules) {
    rules = new HouseRules(game, known[game], chosen, players.sitters.length);
    rules.onChange = () => rules.showPreset(presetField);
    fill(rulesFields, rules.element);
    players.setMost(Math.max(...known[game].seats));
  }

  players.onChange = () => {
    const most = Math.max(...rules.info.seats);
    rules.setSeats(Math.min(players.sitters.length, most));
    rules.showPreset(presetField);
    problem.hidden = players.sitters.length <= most;
    problem.textContent = t("pad.too_many_players", { count: most });
  };

  /** @param {Event} event */
  function start(event) {
    event.preventDefault();
    if (!problem.hidden) return problem.scrollIntoView({ block: "center" });
    if (!form.isConnected || !rules.check()) return;
    const { game, chosen } = rules;
    const setup = { game, rules: chosen, ...goal.value(), turn_seconds: timer.value(), circle: players.circle };
    put("last", { ...setup, players: players.sitters });
    put(`rules_${game}`, chosen);
    startSheet(known, { ...setup, players: players.players }, { id });
  }

  useGame(first.game, first.rules);
  const game = select(
    "game",
    Object.keys(known).map((it) => [it, t(`game.${it}`)]),
    first.game,
    (it) => useGame(it),
  );
  const form = h(
    "form",
    { class: "panel form", onsubmit: start },
    h("h2", "", t("pad.new_sheet")),
    field(t("setup.game"), game),
    players.circleField,
    h("h3", "", t("pad.players")),
    players.element,
    problem,
    h("div", "", presetField, rulesFields, goal.element, timer.element),
    h("button", { type: "submit", class: "button primary large" }, t("pad.start")),
  );
  return { element: form, players };
}

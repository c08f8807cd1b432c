/** Choosing whom to play against: the five faces, and under them who they are or which to try next. */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { button, iconButton } from "../../lib/widgets.js";
import { botFace } from "../../parts/people/avatar.js";
import { listOf } from "../../parts/people/names.js";
import { levelKinds, rememberBots, soloBots } from "../../parts/setup/solo-table.js";
import { advisedStep } from "./solo-results.js";

const QUIET_MILLISECONDS = 30 * 86_400_000;

/** @param {string} kind */
const levelOf = (kind) => kind.slice("bot:".length);

/** @param {GameInfo} info @param {string[]} kinds Those at the table, each once. */
function caption({ levels }, kinds) {
  const names = kinds.map((it) => t(`bot.${levelOf(it)}`));
  if (kinds.length > 1) return h("p", "", t("solo.mixed", { names: listOf(names) }));
  const [level] = levels.filter((it) => it.name === levelOf(kinds[0]));
  return h(
    "p",
    "",
    h("b", "", t("solo.rated", { level: levels.indexOf(level) + 1, name: names[0], rating: level.rating })),
    h("span", "", t(`character.${level.name}`)),
  );
}

/** The level that the results point to, unless the player has lately turned it down.
 * @param {MyTable[]} tables @param {string} game @param {string[]} ladder @param {string} kind */
function advice(tables, game, ladder, kind) {
  const step = advisedStep(tables, game, kind);
  const other = ladder[ladder.indexOf(kind) + step];
  const isDeclined = Date.now() - recall(`declined.${game}.${other}`, 0) < QUIET_MILLISECONDS;
  return step && other && !isDeclined ? { other, isUp: step > 0 } : null;
}

/** @param {Record<string, GameInfo>} known @param {string} game @param {string} kind */
const seatOnly = (known, game, kind) => rememberBots(game, Array(soloBots(known, game).length).fill(kind));

/** @param {Record<string, GameInfo>} known @param {string} game @param {() => void} changed */
export function levelButtons(known, game, changed) {
  return levelKinds(known[game]).map((kind) => {
    const choose = () => {
      seatOnly(known, game, kind);
      changed();
    };
    return button([botFace(kind), t(`bot.${levelOf(kind)}`)], choose, {
      class: "animal",
      "aria-pressed": String(soloBots(known, game).includes(kind)),
      "data-focus": kind,
    });
  });
}

/** Who the chosen level is, or else advice to try another.
 * @param {Record<string, GameInfo>} known @param {string} game @param {MyTable[]} tables @param {() => void} changed */
export function aboutLevel(known, game, tables, changed) {
  const ladder = levelKinds(known[game]);
  const seated = ladder.filter((it) => soloBots(known, game).includes(it));
  const advised = seated.length === 1 && advice(tables, game, ladder, seated[0]);
  if (!advised) return caption(known[game], seated);
  const accept = () => {
    seatOnly(known, game, advised.other);
    changed();
  };
  const decline = () => {
    remember(`declined.${game}.${advised.other}`, Date.now());
    changed();
  };
  return h(
    "div",
    "advice",
    h("p", "", t(advised.isUp ? "solo.move_up" : "solo.move_down")),
    button(t("solo.try", { name: t(`bot.${levelOf(advised.other)}`) }), accept),
    iconButton("close", t("solo.decline"), decline),
  );
}

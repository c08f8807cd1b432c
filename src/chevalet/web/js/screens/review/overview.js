/** What a coached review opens on: what went well, then the turns that cost the most. */

import { SKINS } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../lib/widgets.js";
import { percent, whatItCost, whyBetter } from "./words.js";

/** @typedef {import("./coaching.js").Coaching} Coaching */

/** The turn that laid the most, of those that nothing clearly beat. @param {Coaching} coaching */
function finestPlay({ verdicts, review }) {
  const sound = verdicts.filter((it) => it.grade === "sound");
  const plays = sound.map(({ last }) => ({ at: last, count: review.frames[last].move?.laid.length ?? 0 }));
  return plays.filter((it) => it.count).sort((one, other) => other.count - one.count)[0];
}

/** @param {Coaching} coaching @param {(frame: number) => void} jump */
function wentWell(coaching, jump) {
  const { review, seat, verdicts } = coaching;
  const count = verdicts.filter((it) => it.grade === "sound").length;
  const finest = finestPlay(coaching);
  const pieces = finest && t(`count.${review.game}`, { count: finest.count });
  const lines = [
    review.places[seat] === 1 && t("coach.won"),
    count > 0 && t("coach.sound_turns", { count }),
    finest && t("coach.finest", { pieces, turn: finest.at }),
  ].filter(Boolean);
  if (!lines.length && verdicts.length) {
    const hadChoice = verdicts.some((it) => it.grade !== "forced");
    const peak = percent(Math.max(...verdicts.map((it) => it.chance)));
    lines.push(hadChoice ? t("coach.peak", { peak }) : t("coach.no_choice"));
  }
  if (!lines.length) return null;
  return h(
    "section",
    "panel went-well",
    h("h2", { tabindex: -1 }, t("coach.went_well")),
    h(
      "ul",
      "",
      lines.map((line) => h("li", "", line)),
    ),
    finest && button(t("coach.see_finest"), () => jump(finest.at)),
  );
}

/** @param {Coaching} coaching @param {(frame: number) => void} jump */
function toLookAt({ costliest, review, missing, turns }, jump) {
  if (!costliest.length && (missing.length || !turns.length)) return null;
  const items = costliest.map(({ advice }, rank) =>
    h(
      "li",
      "",
      h("h3", "", t("coach.turn", { turn: advice.action })),
      h("p", "why", whyBetter(SKINS[review.game], advice)),
      h("small", "", whatItCost(advice)),
      button(t("coach.see_better"), () => jump(advice.action), { class: rank ? "button" : "button primary" }),
    ),
  );
  const content = items.length ? h("ol", "", items) : h("p", "", t("coach.no_costly"));
  return h("section", "panel costly", h("h2", "", t("coach.costly", { count: items.length || 2 })), content);
}

/** Which turns have no verdict, if any. @param {Coaching} coaching @param {() => unknown} retry */
function gaps({ missing, isPartial, turns }, retry) {
  if (!turns.length) return h("p", "panel", t("coach.no_turn"));
  if (!missing.length && !isPartial) return null;
  return h(
    "section",
    "panel gaps",
    isPartial && h("p", "", t("coach.partial", { count: turns.length })),
    missing.length > 0 && [
      h("p", { role: "alert" }, t("coach.dropped", { count: missing.length })),
      button(t("coach.retry"), retry, { class: "button primary" }),
    ],
  );
}

/** @param {Coaching} coaching @param {(frame: number) => void} jump @param {() => unknown} retry */
export function overview(coaching, jump, retry) {
  return [wentWell(coaching, jump), toLookAt(coaching, jump), gaps(coaching, retry)];
}

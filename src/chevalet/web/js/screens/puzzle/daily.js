/** The puzzle of a day. */

import { skinOr } from "../../games/index.js";
import { here } from "../../lib/address.js";
import { language, t } from "../../lib/i18n.js";
import { go, replaceAddress, showFailure } from "../../lib/router.js";
import { queued } from "../../transport/api.js";
import { attempts } from "./attempts.js";
import { dayAt, hasBegun, isDay, written } from "./days.js";
import { addressOf } from "./marks.js";
import { languageOf, showPuzzle } from "./play.js";
import { idOf } from "./results.js";

/** @type {ScreenFunction} */
export async function showDaily(root, signal) {
  const asked = here().searchParams;
  const [game, day] = [skinOr(asked.get("game")).name, asked.get("day") ?? dayAt()];
  if (!isDay(day)) return showFailure(root, t("load.unknown"));
  if (day > dayAt() && !hasBegun(day)) return showFailure(root, t("puzzle.not_yet"));
  const id = { kind: /** @type {const} */ ("daily"), game, key: day };
  const query = { game, day, language: languageOf(id) };
  // With its day in the address, a reload after midnight finds the same puzzle.
  replaceAddress(addressOf("daily", query));
  /** @type {Wire["DailyPuzzle"]} */
  const puzzle = await queued("GET", `/api/puzzle?${new URLSearchParams(query)}`, undefined, signal);
  if (signal.aborted) return;
  const year = day.slice(0, 4) === dayAt().slice(0, 4) ? undefined : "numeric";
  const isFromArchive = day < (attempts()[idOf(id)]?.begunOn ?? dayAt());
  const back = isFromArchive ? addressOf("archive", { game, month: day.slice(0, 7) }) : "/puzzle";
  showPuzzle(root, signal, {
    id,
    puzzle,
    title: `${written(day, language, { day: "numeric", month: "long", year })} · ${t(`puzzle.grade_${puzzle.name}`)}`,
    back,
    nextLabel: t("puzzle.more"),
    next: () => go(back),
  });
}

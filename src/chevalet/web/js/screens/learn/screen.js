/** A game's course: exercises and guided rounds, and at its end a real game. */

import { skinOr } from "../../games/index.js";
import { withPieces } from "../../games/mentions.js";
import { here } from "../../lib/address.js";
import { t } from "../../lib/i18n.js";
import { go } from "../../lib/router.js";
import { recall, remember } from "../../lib/storage.js";
import { backLink, guarded } from "../../lib/widgets.js";
import { showExercise } from "../../parts/play/exercise.js";
import { createMatch } from "../../parts/setup/create-match.js";
import { soloBots, soloSetup } from "../../parts/setup/solo-table.js";
import { games, request } from "../../transport/api.js";
import { GuidedRound } from "./guided-round.js";

/** Deal the table that "Play now" would. @param {string} game @param {AbortSignal} signal */
async function playNow(game, signal) {
  const known = await games();
  await createMatch(
    soloSetup(known, game),
    ["human", ...soloBots(known, game)],
    recall("name", "").trim() || undefined,
    signal,
  );
}

/** @type {ScreenFunction} */
export async function learnScreen(root, signal, parameter) {
  const skin = skinOr(parameter);
  const game = skin.name;
  /** @type {Wire["CourseStep"][]} */
  const course = await request("GET", `/api/course?game=${game}`);
  const asked = Number(here().searchParams.get("step"));
  const step = course[asked - 1] ? asked : 1;
  const { name, exercise, answer } = course[step - 1];
  const isLast = step === course.length;
  remember("game", game);
  const frame = {
    title: `${step}/${course.length} · ${t(`lesson.${game}_${name}_title`)}`,
    back: backLink(),
    nextLabel: t(isLast ? "exercise.ready" : "exercise.next"),
    next: guarded(() => (isLast ? playNow(game, signal) : go(`/learn/${game}?step=${step + 1}`))),
  };
  if (!exercise) return new GuidedRound(skin, name, frame, signal).showIn(root);
  showExercise(root, signal, {
    ...frame,
    query: exercise,
    lay: exercise.lay,
    task: withPieces(skin, t(`lesson.${game}_${name}`)),
    solve: answer ? async () => answer : undefined,
  });
}

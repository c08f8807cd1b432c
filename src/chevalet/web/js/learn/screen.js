/** The tutorials and the daily puzzle. */

import { skinOr } from "../games/index.js";
import { games, request } from "../lib/api.js";
import { language, t } from "../lib/i18n.js";
import { go } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { backLink } from "../lib/widgets.js";
import { showExercise } from "../parts/exercise.js";

/** @type {ScreenFunction} */
export async function learnScreen(root, signal, name) {
  const game = skinOr(name).name;
  const { lessons } = (await games())[game];
  const asked = Number(new URLSearchParams(location.search).get("step"));
  const step = lessons[asked - 1] ? asked : 1;
  const lesson = lessons[step - 1];
  const isLast = step === lessons.length;
  const rules = "language" in lesson.rules ? { ...lesson.rules, language } : lesson.rules;
  remember("game", game);
  await showExercise(root, signal, {
    query: { ...lesson, rules },
    lay: lesson.lay,
    title: `${step}/${lessons.length} · ${t(`lesson.${game}_${lesson.name}_title`)}`,
    task: t(`lesson.${game}_${lesson.name}`),
    back: backLink(),
    nextLabel: t(isLast ? "exercise.ready" : "exercise.next"),
    next: () => go(isLast ? "/" : `/learn/${game}?step=${step + 1}`),
  });
}

/** @type {ScreenFunction} */
export async function puzzleScreen(root, signal) {
  /** @type {Wire["Puzzle"]} */
  const puzzle = await request("GET", "/api/puzzle");
  const day = new Date(`${puzzle.day}T12:00`).toLocaleDateString(language, { day: "numeric", month: "long" });
  const done = recall("puzzle", "") === puzzle.day ? ` ${t("puzzle.done")}` : "";
  await showExercise(root, signal, {
    query: puzzle,
    lay: puzzle.lay,
    title: `${day} · ${t(`puzzle.${puzzle.name}`)}`,
    task: t("puzzle.task") + done,
    back: backLink(),
    nextLabel: t("app.home"),
    next: () => go("/"),
    solved: (helped) => helped || remember("puzzle", puzzle.day),
  });
}
